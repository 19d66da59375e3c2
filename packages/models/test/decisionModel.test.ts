import { assert, it } from "@effect/vitest"
import { EvaluatorError, noul } from "decigraph"
import { fromDecisionModel, toDecisionModel } from "decigraph/models"
import { scripted } from "decigraph/testing"
import * as Decision from "effect/ai/Decision"
import * as DecisionModel from "effect/ai/DecisionModel"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

const request = { facts: "Facts", questions: { q: noul("Is it so?") } }

it.effect("Effect's decisions are answered by an evaluator, under their own level names", () =>
  Effect.gen(function*() {
    const model = yield* Effect.provide(toDecisionModel, scripted({ tone: { 1: 0.75 } }).layer)
    const decisions = { tone: Decision.rate({ instructions: "How angry?", criteria: ["calm", "angry"] }) }
    const { answers } = yield* model.decide(Decision.make({ input: Schema.String, decisions }), { input: "Grr" })
    assert.deepInclude(answers.tone, { label: "angry", rating: 0.75 })
    assert.deepStrictEqual({ ...answers.tone.probabilities }, { calm: 0.25, angry: 0.75 })
  }))

it.effect("a failure keeps its reason and its hint in both directions", () =>
  Effect.gen(function*() {
    for (
      const failure of [
        { reason: "RateLimited", retryAfterMs: 5 },
        { reason: "Refused" },
        { reason: "Unavailable" }
      ] as const
    ) {
      const model = yield* Effect.provide(
        toDecisionModel,
        scripted(new EvaluatorError({ ...failure, message: "No." })).layer
      )
      assert.deepInclude(yield* Effect.flip(fromDecisionModel(model, "effect").weigh(request)), failure)
    }
  }))

it.effect("a decision model's refusal names the question, and keeps the usage", () =>
  Effect.gen(function*() {
    const usage = { inputTokens: 9, outputTokens: 0 }
    const model = yield* DecisionModel.make({
      decide: () => Effect.succeed({ answers: { q: { _tag: "Refusal" } }, usage })
    })
    assert.deepInclude(yield* Effect.flip(fromDecisionModel(model, "effect").weigh(request)), {
      reason: "Refused",
      question: "q",
      usage
    })
  }))
