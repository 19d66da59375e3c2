import { describe, expect, it } from "@effect/vitest"
import {
  choice,
  evaluate,
  Evaluator,
  type EvaluatorService,
  generateText,
  Graph,
  Journal,
  Ledger,
  noul,
  Runner,
  score
} from "decigraph"
import { modelDown, scripted, scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import * as TestClock from "effect/testing/TestClock"

const Desk = Graph.define("desk", {
  state: Schema.Struct({}),
  initial: {},
  start: "route",
  nodes: { route: { to: ["route", "check", "write"] }, check: { to: ["route"] }, write: { to: ["route"] } }
})

const isRude = (text: string) => evaluate({ facts: { text }, questions: { rude: noul("Is it rude?") } })

const deskThatFails = (failures: number) =>
  Desk.build({
    route: Desk.decision("route", {
      questions: {
        intent: choice({ chat: null, check: null, write: null }),
        tone: score(["Calm", "Upset"])
      },
      facts: { schema: Schema.Struct({ text: Schema.String }), select: ({ message }) => ({ text: message }) },
      thresholds: { intent: 0.8 },
      handle: ({ answers: { intent }, ask, go }) => intent.choice === "chat" ? ask("route", "Yes?") : go(intent.choice),
      fallback: ({ ask }) => ask("route", "Later.")
    }),
    check: Desk.pattern("check", {
      run: () => Effect.forEach(["maybe", "down"], isRude),
      thresholds: { rude: 0.9 },
      handle: ({ ask }) => ask("route", "Checked."),
      fallback: ({ ask }) => ask("route", "Later.")
    }),
    write: Desk.action("write", {
      run: () =>
        isRude("draft").pipe(
          Effect.andThen(() => failures-- > 0 ? Effect.fail("the printer jammed") : generateText({ prompt: "Reply" })),
          Effect.asVoid
        ),
      handle: ({ ask }) => ask("route", "Written.")
    })
  })

const model = scripted(({ facts: { text } }) =>
  text === "down"
    ? modelDown
    : { intent: text === "maybe" ? { chat: 0.6 } : text === "draft" ? "chat" : text, tone: 0, rude: 0.3 }
)

/** Reports tokens, and a cost only for "chat". */
const metered: EvaluatorService = {
  ...model,
  weigh: (request) =>
    Effect.map(model.weigh(request), (reply) => ({
      ...reply,
      model: "scripted-2027",
      attempts: 2,
      usage: { inputTokens: 10, outputTokens: 1, ...(request.facts.text === "chat" && { cost: 0.25 }) }
    }))
}

const test = (title: string, body: (send) => Generator<Effect.Effect<unknown, unknown, Journal>>, failures = 0) =>
  it.effect(title, () =>
    Effect.gen(function*() {
      const runner = yield* Runner.make(deskThatFails(failures))
      yield* body((run: string, ...texts: Array<string>) =>
        Effect.forEach(texts, (text) => Effect.result(runner.send(run, text, { orStart: {} })))
      )
    }).pipe(Effect.provide([Journal.layerMemory, Evaluator.layer(metered), scriptedGenerator("Dear guest").layer])))

const decisions = (filter?: Ledger.Filter) => Stream.runCollect(Ledger.decisions(filter))
const idsOf = (filter: Ledger.Filter) => Effect.map(decisions(filter), (found) => found.map(({ id }) => id))

describe("the ledger", () => {
  test("records what a decision saw, said and led to", function*(send) {
    yield* send("r", "maybe")
    expect(yield* decisions()).toMatchObject([{
      id: "r@1",
      graph: "desk",
      node: "route",
      facts: { text: "maybe" },
      answers: { intent: { choice: "chat", probabilities: { chat: 0.6 } }, tone: { level: 0 } },
      thresholds: { intent: 0.8 },
      gates: { intent: "unsure" },
      transition: { type: "ask", to: "route" },
      unsure: true,
      fellBack: false,
      failed: false,
      model: "scripted",
      reportedModel: "scripted-2027",
      attempts: 2,
      usage: { inputTokens: 10 }
    }])
  })

  test("counts a pattern's fallback once, and gates its questions by their names", function*(send) {
    yield* send("r", "check")
    expect(yield* decisions({ node: "check" })).toMatchObject([
      { unsure: true, fellBack: false, failed: false },
      { unsure: false, fellBack: true, failed: true, error: "The model is down." }
    ])
  })

  test("counts an action's evaluation once though the action is retried, and its generation too", function*(send) {
    yield* send("r", "write", "chat")
    expect((yield* decisions({ node: "write" })).map(({ type }) => type)).toEqual(["evaluation", "generation"])
  }, 1)

  test("totals by each key, and never takes unknown for zero", function*(send) {
    expect((yield* Ledger.totals()).groups).toMatchObject([{ key: "all", calls: 0, cost: null, meanProbability: null }])
    yield* send("a", "chat", "maybe")
    yield* TestClock.adjust("1 day")
    yield* send("b", "down")
    expect((yield* Ledger.totals({ groupBy: "run" })).groups).toMatchObject([
      { key: "a", calls: 2, unsure: 1, fallbacks: 0, meanProbability: 0.9, inputTokens: 20, tokensComplete: true },
      { key: "b", calls: 1, unsure: 0, fallbacks: 1, failed: 1, meanProbability: null, inputTokens: null, cost: null }
    ])
    expect((yield* Ledger.totals()).groups).toMatchObject([{ calls: 3, attempts: 5, cost: 0.25, costComplete: false }])
    const keysBy = (groupBy) => Effect.map(Ledger.totals({ groupBy }), ({ groups }) => groups.map(({ key }) => key))
    expect(yield* Effect.forEach(["node", "model", "day"], keysBy))
      .toEqual([["route"], ["scripted"], ["1970-01-01", "1970-01-02"]])
  })

  test("finds the weak decisions of a run that went well", function*(send) {
    yield* send("r", "chat", "maybe")
    yield* TestClock.adjust(5)
    yield* send("r", "down", "chat")
    expect(yield* idsOf({ weak: true })).toEqual(["r@4", "r@7"])
    expect(yield* idsOf({ below: 0.7 })).toEqual(["r@4"])
    expect(yield* idsOf({ since: 5, model: "scripted-2027" })).toEqual(["r@10"])
    expect(yield* idsOf({ until: 5, run: "r" })).toEqual(["r@1", "r@4"])
    expect(yield* idsOf({ graph: "other" })).toEqual([])
    expect((yield* Effect.flip(idsOf({ run: "other" }))).reason).toBe("NotFound")
  })

  test("gives every decision the same chance of being sampled", function*(send) {
    yield* send("r", "chat", "chat", "chat", "chat")
    const draws = yield* Random.withSeed(Effect.replicateEffect(Ledger.sample(2), 400), 1)
    const counts = Object.values(Object.groupBy(draws.flat(), ({ id }) => id)).map(({ length }) => length)
    expect(counts.filter((count) => Math.abs(count - 200) < 35)).toHaveLength(4)
  })
})

describe("labels", () => {
  test("are appended late, with who gave them and how the decision was sampled", function*(send) {
    yield* send("a@b", "chat")
    yield* Stream.runDrain(Ledger.draw(1, { question: "intent", by: "qa" }))
    yield* Ledger.label({ decision: "a@b@1", question: "intent", label: "Write", by: "qa" })
    yield* Ledger.label({ decision: "a@b@1", question: "tone", label: "upset", by: "lead", note: "See the call" })
    expect(yield* decisions({ labelled: true })).toMatchObject([{
      labels: [
        { question: "intent", label: "write", by: "qa", sampling: "random" },
        { question: "tone", label: "1", by: "lead", sampling: "picked", note: "See the call" }
      ]
    }])
  })

  test("are drawn one at a time, and one that is left open comes back first", function*(send) {
    yield* send("r", "chat", "chat", "chat", "chat")
    const draw = (size: number) => Ledger.draw(size, { by: "qa" })
    const [first] = yield* Stream.runCollect(Stream.take(draw(4), 1))
    expect((yield* decisions({})).filter(({ drawn }) => drawn.length > 0)).toHaveLength(1)
    expect(yield* idsOf({ labelled: true })).toEqual([])

    yield* Ledger.label({ decision: first!.decision.id, question: "intent", label: "chat", by: "qa" })
    const again = yield* Stream.runCollect(draw(9))
    expect(again[0]).toMatchObject({ decision: { id: first!.decision.id }, open: ["tone"] })
    expect(again).toHaveLength(4)
    expect(new Set(again.map(({ decision }) => decision.id)).size).toBe(4)
  })

  test("are refused for a decision, question or label that does not exist", function*(send) {
    yield* send("r", "chat")
    const refusal = (options) =>
      Ledger.label({ decision: "r@1", question: "intent", label: "chat", by: "qa", ...options })
        .pipe(Effect.flip, Effect.map(({ message }) => message))
    expect(yield* refusal({ decision: "r@2" })).toMatch(/no decision "r@2"/)
    expect(yield* refusal({ question: undefined })).toMatch(/one of the questions .*: intent, tone/)
    expect(yield* refusal({ question: "constructor" })).toMatch(/one of the questions/)
    expect(yield* refusal({ label: "refund" })).toMatch(/Use one of: chat, check, write/)
    expect(yield* refusal({ by: "" })).toMatch(/\["by"\]/)
    expect(yield* idsOf({ labelled: true })).toEqual([])
  })
})
