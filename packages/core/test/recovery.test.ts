import { describe, expect, it } from "@effect/vitest"
import {
  choice,
  evaluate,
  Evaluator,
  EvaluatorError,
  Graph,
  Journal,
  noul,
  Runner,
  Runs,
  score,
  Verdict,
  Wrap
} from "decigraph"
import { Embedded } from "decigraph/embedded"
import { cascade } from "decigraph/patterns"
import { harness, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import * as Schema from "effect/Schema"
import * as TestClock from "effect/testing/TestClock"
import { bank, handoff, pay, review, route, Support, support } from "./support.ts"

const Shop = Graph.define("shop", {
  state: Schema.Struct({ items: Schema.Array(Schema.String) }),
  initial: { items: [] },
  output: Schema.Json,
  start: "first",
  nodes: { first: { to: ["first", "check"] }, check: { input: Schema.Json, verdict: Verdict, to: ["first"] } }
})
const shopWith = (first) => Shop.build({ first, check: Shop.step("check", ({ finish, input }) => finish(input)) })

const patternOf = (run) =>
  shopWith(Shop.pattern("first", {
    run,
    handle: ({ finish }) => finish("handled"),
    fallback: ({ finish }) => finish("fell back")
  }))

describe("an author's mistake", () => {
  const badExamples = new EvaluatorError({ reason: "InvalidRequest", part: "examples", message: "Row 3 is wrong." })
  const questions = { ok: noul("Is it?") }

  it.effect("in the examples fails the turn, which goes on once they are mended", () =>
    Effect.gen(function*() {
      const run = yield* harness(support)
      expect((yield* Effect.flip(run.send("hi"))).message).toBe(`Node "route" failed. Row 3 is wrong.`)
      expect((yield* run.resume).path).toEqual(["route", "handoff"])
    }).pipe(bank(), Effect.provide(scripted([badExamples, { intent: "other" }]).layer)))

  it.effect("such as an unknown label in the examples is found by the embedded evaluator", () =>
    Effect.gen(function*() {
      const examples = [{ message: "Money back", intent: "refnud" }]
      const careless = Support.decision("route", { ...route.definition, examples })
      const run = yield* harness(Support.build({ route: careless, review, pay, handoff }))
      expect((yield* Effect.flip(run.send("hi"))).message).toContain(`has the label "refnud"`)
    }).pipe(bank(), Effect.provide(Embedded.layer())))

  it.effect("is not passed on to another model", () =>
    Effect.gen(function*() {
      const model = Wrap.fallback(scripted({ ok: true }))(Wrap.retry()(scripted(badExamples)))
      const asked = Effect.provide(evaluate({ facts: "x", questions }), Evaluator.layer(model))
      expect((yield* Effect.flip(asked)).part).toBe("examples")
    }))

  it.effect.each([
    () => evaluate({ facts: "x", questions, guidance: "{{missing}}" }),
    () => cascade({ facts: "x", question: choice({ a: null, b: null }), stages: [{ atLeast: 0, guidance: "{{#if" }] }),
    () => Effect.ignore(evaluate({ facts: "x", questions }))
  ])("is not hidden by a pattern's fallback, case %#", (run) =>
    Effect.gen(function*() {
      expect((yield* Effect.flip((yield* harness(patternOf(run))).start)).reason).toBe("NodeFailed")
    }).pipe(Effect.provide(scripted(badExamples).layer)))

  it.effect("is not a server's refusal of a request, which a user's text can cause", () =>
    Effect.gen(function*() {
      expect((yield* (yield* harness(support)).send("hi")).reply).toBe("Sorry.")
    }).pipe(bank(), Effect.provide(scripted(new EvaluatorError({ reason: "InvalidRequest", message: "400" })).layer)))
})

it.effect("a deadline counts from when its wait begins, even if the node before was stuck for days", () =>
  Effect.gen(function*() {
    let isDown = true
    const run = yield* harness(shopWith(Shop.action("first", {
      run: () => isDown ? Effect.fail("down") : Effect.void,
      handle: ({ approve, go }) => approve("check", "lamp").orAfter("2 days", go("first"))
    })))
    yield* Effect.flip(run.start)
    yield* TestClock.adjust("3 days")
    isDown = false
    expect((yield* run.resume).wait).toMatchObject({ id: "test:1", deadline: 5 * 86_400_000 })
    expect((yield* run.decide({ approved: true })).output).toBe("lamp")
  }))

it.effect("nothing runs in a subgraph when the stored state of its parent does not fit", () =>
  Effect.gen(function*() {
    const parent = (state, initial) => {
      const Parent = Graph.define("parent", { state, initial, start: "child", nodes: { child: { to: [] } } })
      return Parent.build({ child: Parent.subgraph("child", { graph: support, handle: ({ finish }) => finish() }) })
    }
    const before = yield* Runner.make(parent(Schema.Struct({}), {}))
    const after = yield* Runner.make(parent(Schema.Struct({ name: Schema.String }), { name: "" }))
    const { run, wait } = yield* before.start({ message: "refund" })
    const refusal = yield* Effect.flip(after.decide(run, { wait: wait.id, verdict: { approved: true } }))
    expect(refusal).toMatchObject({ reason: "Corrupt", message: expect.stringContaining("name") })
    expect((yield* Runs.inspect(run)).wait).toEqual(wait)
  }).pipe(bank(), Effect.provide([scripted({ intent: "refund" }).layer, Journal.layerMemory])))

it.effect("an answer is not paid for again when its turn is cut off during a shadow", () =>
  Effect.gen(function*() {
    const real = scripted({ intent: "other" })
    const shadowStarted = Latch.makeUnsafe()
    let shadow = Effect.andThen(shadowStarted.open, Effect.never)
    const model = { ...real, weigh: (request) => request.model === "next" ? shadow : real.weigh(request) }
    const tried = Support.decision("route", {
      ...route.definition,
      trial: { name: "t", share: "shadow", model: "next" }
    })
    const graph = Support.build({ route: tried, review, pay, handoff })
    const run = yield* Effect.provide(harness(graph), Evaluator.layer(model))
    const turn = yield* Effect.forkChild(run.send("hi"))
    yield* shadowStarted.await
    yield* Fiber.interrupt(turn)
    shadow = Effect.succeed({ weights: { intent: [0, 1] }, model: "next", usage: {} })
    expect((yield* run.resume).output).toBe("person")
    expect(real.requests).toHaveLength(1)
  }).pipe(bank()))

describe("a value that is changed in place", () => {
  it.effect("does not change a stored proposal", () =>
    Effect.gen(function*() {
      const order = { price: 10 }
      const runner = yield* Runner.make(shopWith(Shop.step("first", ({ approve }) => approve("check", order))))
      const { run, wait } = yield* runner.start()
      order.price = 1
      wait.proposal.price = 2
      for (const listed of yield* Runs.list()) listed.wait.proposal.price = 3
      for (const { move } of (yield* Runs.inspect(run)).entries.slice(1)) move.input.price = 4
      expect((yield* Runs.list())[0].wait.proposal).toEqual({ price: 10 })
      expect((yield* runner.decide(run, { wait: wait.id, verdict: { approved: true } })).output).toEqual({ price: 10 })
    }).pipe(Effect.provide(Journal.layerMemory)))

  it.effect("is stored when a copy of its list is set, and does not change the history", () =>
    Effect.gen(function*() {
      const run = yield* harness(shopWith(Shop.step("first", ({ ask, history, state }) => {
        state.items.push(history.reverse()[0].text)
        const heard = history.filter(({ role }) => role === "user").map(({ text }) => text)
        return ask("first", "More?").set({ items: [...state.items] }).say(heard.join())
      })))
      const turns = yield* run.play(Array.from({ length: 20 }, (_, index) => `${index}`))
      expect((yield* run.inspect).state.items).toHaveLength(20)
      expect(turns.at(-1).reply).toMatch(/^19,18,17,.*,2,1,0\n/)
    }))

  it.effect("does not change a cached answer", () =>
    Effect.gen(function*() {
      const ask = evaluate({ facts: "x", questions: { tone: score(["Calm", "Cross"]) } })
      ;(yield* ask).answers.tone.probabilities.reverse()
      expect((yield* ask).answers.tone.level).toBe(1)
    }).pipe(Effect.provide(Evaluator.layer(Wrap.cache()(scripted({ tone: 1 }))))))
})
