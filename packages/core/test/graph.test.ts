import { describe, expect, it } from "@effect/vitest"
import { evaluate, EvaluatorError, Graph, Journal, noul, Runner, Runs, streamTurn } from "decigraph"
import { harness, modelDown, scripted } from "decigraph/testing"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import * as TestClock from "effect/testing/TestClock"
import { bank, handoff, pay, review, route, Support, support } from "./support.ts"

const answering = (script) => Effect.provide(scripted(script).layer)

/** A graph of one node, `only`, which may loop. */
const single = (implement, shape = {}) => {
  const Single = Graph.define("single", {
    state: Schema.Struct({ count: Schema.Int }),
    initial: { count: 0 },
    output: Schema.Json,
    start: "only",
    nodes: { only: { to: ["only"], ...shape } }
  })
  return Single.build({ only: implement(Single) })
}

describe("a decision", () => {
  it.effect("asks when unsure, waits for approval, then acts", () =>
    Effect.gen(function*() {
      const run = yield* harness(support)
      expect(yield* run.send("hm")).toMatchObject({ reply: "refund or other?", state: { notes: ["hm"] } })
      expect((yield* run.send("refund")).wait).toMatchObject({ kind: "approval", proposal: { amount: 20 } })
      expect(yield* run.decide({ approved: true }, "desk")).toMatchObject({
        status: "finished",
        reply: "Approved by desk.",
        path: ["review", "pay"],
        state: { refunds: 1 },
        output: "test:3"
      })
      const gates = (yield* run.inspect).entries.flatMap((entry) => entry.gates ?? [])
      expect(gates).toEqual([{ intent: "unsure" }, { intent: "sure" }])
    }).pipe(bank(), answering([{ intent: { refund: 0.6 } }, { intent: "refund" }])))

  it.effect("falls back when the model is down, and records why", () =>
    Effect.gen(function*() {
      const run = yield* harness(support)
      expect(yield* run.send("hello")).toMatchObject({ reply: "Sorry.", output: "person" })
      expect((yield* run.inspect).entries.slice(1, 3))
        .toMatchObject([{ type: "evaluated", error: { reason: "Unavailable" } }, { type: "step", fellBack: true }])
    }).pipe(bank(), answering(modelDown)))

  it.effect("sends its own model, its filled guidance and questions made from state", () =>
    Effect.gen(function*() {
      const model = scripted({ more: true })
      const graph = single((Single) =>
        Single.decision("only", {
          questions: ({ state }) => ({ more: noul(`More than ${state.count}?`) }),
          facts: { schema: Schema.String, select: ({ message }) => message },
          guidance: "For {{desk}}.",
          variables: () => ({ desk: "sales" }),
          model: "strong",
          handle: ({ finish }) => finish(null),
          fallback: ({ finish }) => finish(null)
        })
      )
      yield* (yield* Effect.provide(harness(graph), model.layer)).send("three")
      expect(model.requests).toMatchObject([
        {
          facts: "three",
          questions: { more: { instructions: "More than 0?" } },
          guidance: "For sales.",
          model: "strong",
          node: "only"
        }
      ])
    }))

  it.effect("an author's mistake fails the turn, and is not hidden by the fallback", () =>
    Effect.gen(function*() {
      const careless = Support.decision("route", { ...route.definition, guidance: "{{missing}}" })
      const run = yield* harness(Support.build({ route: careless, review, pay, handoff }))
      expect((yield* Effect.flip(run.send("hi"))).message).toMatch(/^Node "route" failed.*"missing"/)
    }).pipe(bank(), answering({})))
})

describe("a turn", () => {
  it.effect("sees the message, the question that it answers, and a bounded history", () =>
    Effect.gen(function*() {
      const run = yield* harness(
        single((Single) =>
          Single.step(
            "only",
            ({ ask, asked, finish, history, message }) =>
              message === "end" ? finish({ asked, history }) : ask("only", `After ${message}?`).say("Noted.")
          )
        )
      )
      const { output } = (yield* run.play([...Array.from({ length: 30 }, (_, index) => `${index}`), "end"])).at(-1)
      expect(output.asked).toBe("After 29?")
      expect(output.history).toHaveLength(40)
      expect(output.history.slice(-2))
        .toEqual([{ role: "assistant", text: "Noted.\n\nAfter 29?" }, { role: "user", text: "end" }])
    }))

  it.effect("stops at the step bound", () =>
    Effect.gen(function*() {
      const run = yield* harness(single((Single) => Single.step("only", ({ go }) => go("only"))), { maxSteps: 5 })
      expect(yield* Effect.flip(run.start)).toMatchObject({ reason: "TooManySteps", node: "only" })
      expect((yield* run.inspect).status).toBe("failed")
    }))

  it.effect.each([
    [({ go }) => go("elsewhere"), `no edge to "elsewhere"`],
    [({ approve }) => approve("only"), "only by go() or ask()"],
    [({ finish }) => finish(null).set({ count: 0.5 }), "The new state does not fit"],
    [({ finish }) => finish(null).set({ cuont: 1 }), `no field "cuont"`],
    [() => undefined, "must return go()"]
  ])("refuses a transition that breaks the shape, case %#", ([handle, message]) =>
    Effect.gen(function*() {
      const run = yield* harness(single((Single) => Single.step("only", handle)))
      expect(yield* Effect.flip(run.start)).toMatchObject({
        reason: "NodeFailed",
        message: expect.stringContaining(message)
      })
    }))

  it.effect("streams its entries, then itself", () =>
    Effect.gen(function*() {
      const runner = yield* Runner.make(support)
      const events = yield* Stream.runCollect(streamTurn(runner.start({ message: "hi" })))
      expect(events.map(({ type }) => type)).toEqual(["started", "evaluated", "step", "step", "turn"])
      expect((yield* Effect.flip(Stream.runDrain(streamTurn(runner.send("nobody", "hi"))))).reason).toBe("NotFound")
    }).pipe(bank(), answering({ intent: "other" }), Effect.provide(Journal.layerMemory)))

  it.effect("refuses a malformed input, and stores nothing", () =>
    Effect.gen(function*() {
      const runner = yield* Runner.make(support)
      for (const options of [{ run: "" }, { run: "a\nb" }, { message: "x".repeat(100_001) }]) {
        expect((yield* Effect.flip(runner.start(options))).reason).toBe("InvalidInput")
      }
      expect(yield* Runs.list()).toEqual([])
    }).pipe(bank(), answering({}), Effect.provide(Journal.layerMemory)))
})

describe("an action", () => {
  it.live("is retried under one key, and takes its failure edge when it keeps timing out", () =>
    Effect.gen(function*() {
      const keys = []
      const run = yield* harness(single((Single) =>
        Single.action("only", {
          run: ({ key }) => Effect.andThen(Effect.sync(() => keys.push(key)), Effect.never),
          timeout: 1,
          retries: 1,
          handle: ({ finish }) => finish("done"),
          onFailure: ({ error, finish }) => finish(error.tag)
        })
      ))
      expect((yield* run.start).output).toBe("TimeoutError")
      expect(keys).toEqual(["test:0", "test:0"])
    }))

  it.effect("does not run again when only its handler threw", () =>
    Effect.gen(function*() {
      let runs = 0
      let isMended = false
      const run = yield* harness(single((Single) =>
        Single.action("only", {
          run: () => Effect.sync(() => ++runs),
          handle: ({ finish, result }) => isMended ? finish(result) : JSON.parse("{")
        }), { result: Schema.Int }))
      expect((yield* Effect.flip(run.start)).reason).toBe("NodeFailed")
      isMended = true
      expect([(yield* run.resume).output, runs]).toEqual([1, 1])
    }))
})

it.effect("a pattern that is run again gets the same time, chances and answers, and pays only for what failed", () =>
  Effect.gen(function*() {
    const model = scripted([{ ok: 0.9 }, new EvaluatorError({ reason: "Timeout", message: "Slow." }), { ok: 0.2 }])
    const ask = (facts) =>
      Effect.map(evaluate({ facts, questions: { ok: noul("Is it?") } }), ({ answers }) => answers.ok.noul)
    const graph = single((Single) =>
      Single.pattern("only", {
        run: () =>
          Effect.gen(function*() {
            const first = yield* ask({ time: yield* Clock.currentTimeMillis, chance: yield* Random.next })
            return [first, yield* ask("second")]
          }),
        handle: ({ finish, result }) => finish(result),
        fallback: ({ error }) => {
          throw error
        }
      })
    )
    const run = yield* Effect.provide(harness(graph), model.layer)
    yield* Effect.flip(run.start)
    yield* TestClock.adjust("1 hour")
    expect((yield* run.resume).output).toEqual([0.9, 0.2])
    expect(model.requests).toHaveLength(3)
  }))

it.effect("a subgraph keeps its own state, waits, and hands its output to the parent", () =>
  Effect.gen(function*() {
    const run = yield* harness(single((Single) =>
      Single.subgraph("only", {
        graph: support,
        handle: ({ finish, output, state }) => finish(output).set({ count: state.count + 1 })
      })
    ))
    expect(yield* run.send("refund")).toMatchObject({ node: "only/review", state: { count: 0 } })
    expect(yield* run.decide({ approved: true }))
      .toMatchObject({ path: ["only/review", "only/pay", "only"], output: "paid", state: { count: 1 } })
  }).pipe(bank(() => Effect.succeed("paid")), answering({ intent: "refund" })))

describe("a definition", () => {
  const shape = { state: Schema.Struct({}), initial: {}, start: "a" }

  it("is refused with the name of the mistake", () => {
    expect(() => Graph.define("g", { ...shape, nodes: { a: { to: [], inptu: Schema.String } } })).toThrow(`"inptu"`)
    expect(() => Graph.define("g", { ...shape, nodes: { a: { to: ["b"] } } })).toThrow(`edge to "b"`)
    expect(() => Support.build({ route, review, pay })).toThrow(`"handoff" was never implemented`)
    expect(() => Support.build({ route, review, pay, handoff, extra: handoff })).toThrow(`node "extra"`)
    expect(() => Support.decision("route", { ...route.definition, questions: { ok: noul("") } }))
      .toThrow(`Node "support.route": Question "ok"`)
  })

  it("is drawn in Mermaid", () => {
    expect(Graph.toMermaid(support).split("\n  ")).toEqual(expect.arrayContaining([
      "flowchart TD",
      `n0_route{"route"}`,
      `n2_pay[["pay"]]`,
      "n0_route -. approval .-> n1_review"
    ]))
  })
})
