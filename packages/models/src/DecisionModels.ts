import {
  type Answer,
  type Description,
  evaluate,
  Evaluator,
  EvaluatorError,
  type EvaluatorService,
  type Question
} from "decigraph"
import type * as AiError from "effect/ai/AiError"
import type * as Decision from "effect/ai/Decision"
import type * as DecisionModel from "effect/ai/DecisionModel"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { replyFromStated, type StatedAnswer } from "./internal/distribution.ts"
import { guidedInstructionsOf } from "./internal/wording.ts"

type Closed = Exclude<Decision.Any, Decision.Locate>

/** Loaded on demand: few programs use these adapters, and every command imports this package. */
const loadEffectAi = Effect.promise(() =>
  Promise.all([import("effect/ai/AiError"), import("effect/ai/Decision"), import("effect/ai/DecisionModel")])
)

const decisionOf = (question: Question, guidance: string | undefined): Closed => {
  const instructions = guidedInstructionsOf(question, guidance)
  if (question.type === "choice") return { _tag: "Classify", instructions, criteria: question.criteria }
  if (question.type === "score") {
    const criteria = question.criteria.map((description, index) => ({ label: String(index), description }))
    return { _tag: "Rate", instructions, criteria }
  }
  const [yes, no] = [question.criteria?.true, question.criteria?.false]
  // Effect takes both sides or neither.
  const otherwise: Description = "Anything else"
  return {
    _tag: "Probability",
    instructions,
    criteria: yes || no ? { true: yes || otherwise, false: no || otherwise } : undefined
  }
}

const statedIn = (decision: Closed, outcome: Decision.Outcome<Closed> | undefined): StatedAnswer | undefined => {
  if (outcome === undefined) return undefined
  if (Result.isFailure(outcome)) return outcome.failure.reason === "Refused" ? { type: "refusal" } : undefined
  const answer = outcome.success
  if ("probability" in answer) return { type: "noul", noul: answer.probability }
  const probabilities = Object.entries(answer.probabilities)
  return decision._tag === "Rate"
    ? { type: "score", probabilities }
    : { type: "choice", choice: answer.label, probabilities }
}

const reasons: Partial<Record<AiError.AiErrorReason["_tag"], EvaluatorError["reason"]>> = {
  RateLimitError: "RateLimited",
  ContentPolicyError: "Refused",
  AuthenticationError: "Misconfigured",
  QuotaExhaustedError: "Misconfigured",
  InvalidRequestError: "InvalidRequest",
  InvalidUserInputError: "InvalidRequest",
  InvalidOutputError: "InvalidReply",
  InvalidResponseError: "InvalidReply"
}

const evaluatorErrorOf = ({ isRetryable, message, reason }: AiError.AiError, model: string): EvaluatorError =>
  new EvaluatorError({
    reason: reasons[reason._tag] ?? (isRetryable ? "Unavailable" : "Misconfigured"),
    message: `${model} failed: ${message}`,
    model,
    retryAfterMs: reason._tag === "RateLimitError" && reason.retryAfter
      ? Duration.toMillis(reason.retryAfter)
      : undefined
  })

/** Makes an evaluator of one of Effect's decision models. `model` names it in fingerprints and in the journal. */
export const fromDecisionModel = (decisionModel: DecisionModel.DecisionModel, model: string): EvaluatorService =>
  Evaluator.backend({
    model,
    weigh: Effect.fnUntraced(function*({ facts, guidance, questions }) {
      const [, Decision] = yield* loadEffectAi
      const decisions = Object.fromEntries(
        Object.entries(questions).map(([name, question]) => [name, decisionOf(question, guidance)])
      )
      const { modelId = model, outcomes, usage: { inputTokens, outputTokens } } = yield* Effect.mapError(
        decisionModel.decideSettled(Decision.make({ input: Schema.Json, decisions }), { input: facts }),
        (error) => evaluatorErrorOf(error, model)
      )
      return yield* replyFromStated(questions, (name) => statedIn(decisions[name]!, outcomes[name]), {
        model: modelId,
        usage: { inputTokens, outputTokens }
      })
    })
  })

const questionOf = (decision: Closed): Question => {
  const { instructions } = decision
  if (decision._tag === "Classify") return { type: "choice", instructions, criteria: decision.criteria }
  if (decision._tag === "Probability") return { type: "noul", instructions, criteria: decision.criteria ?? null }
  return { type: "score", instructions, criteria: decision.criteria.map(({ description }) => description) }
}

const providerAnswerOf = (decision: Closed, answer: Answer): DecisionModel.ProviderAnswer => {
  if (answer.type === "noul") return { _tag: "Probability", probability: answer.noul }
  const { confidence } = answer
  if (answer.type === "choice") {
    return { _tag: "Classify", label: answer.choice, probabilities: answer.probabilities, confidence }
  }
  const levels = (decision as Decision.Rate<string>).criteria
  const probabilities = Object.fromEntries(levels.map(({ label }, index) => [label, answer.probabilities[index]!]))
  // Rounding can take the mean a hair past the top level, which Effect refuses.
  return { _tag: "Rate", rating: Math.min(answer.score, levels.length - 1), probabilities, confidence }
}

const aiReasonOf = (errors: typeof AiError, error: EvaluatorError): AiError.AiErrorReason => {
  const { message: description, reason, retryAfterMs } = error
  if (reason === "RateLimited") {
    return new errors.RateLimitError({
      retryAfter: retryAfterMs === undefined ? undefined : Duration.millis(retryAfterMs)
    })
  }
  if (reason === "Refused") return new errors.ContentPolicyError({ description })
  if (reason === "NoEvidence" || reason === "InvalidReply") return new errors.InvalidResponseError({ description })
  return error.isRetryable
    ? new errors.InternalProviderError({ description })
    : new errors.InvalidRequestError({ description })
}

/** One of Effect's decision models, on the Evaluator: `Layer.effect(DecisionModel.DecisionModel, toDecisionModel)`. */
export const toDecisionModel: Effect.Effect<DecisionModel.DecisionModel, never, Evaluator> = Effect.gen(function*() {
  const evaluator = yield* Evaluator
  const [errors, , { make }] = yield* loadEffectAi
  const decide = ({ decisions, state }: DecisionModel.ProviderOptions<Closed>) => {
    const asked = Object.entries(decisions)
    const questions = Object.fromEntries(asked.map(([name, decision]) => [name, questionOf(decision)]))
    return evaluate({ facts: state as unknown, questions }).pipe(
      Effect.provideService(Evaluator, evaluator),
      Effect.map(({ answers, model, usage }): DecisionModel.ProviderResponse => ({
        answers: Object.fromEntries(
          asked.map(([name, decision]) => [name, providerAnswerOf(decision, answers[name]!)])
        ),
        usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens },
        modelId: model
      })),
      Effect.mapError((error) =>
        errors.make({ module: "decigraph", method: "decide", reason: aiReasonOf(errors, error) })
      )
    )
  }
  return yield* make({ decide })
})
