import { describe, expect, it } from "@effect/vitest"
import { DryRun, Graph, Journal, Runner, Runs, Schema, Verdict } from "decigraph"
import { harness } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/testing/TestClock"

const Shop = Graph.define("shop", {
  state: Schema.Struct({ heard: Schema.Array(Schema.String) }),
  initial: { heard: [] },
  start: "listen",
  nodes: {
    listen: { to: ["listen", "act", "answer", "check"] },
    act: { to: ["answer"] },
    answer: { to: ["listen"] },
    check: { verdict: Verdict, to: [] }
  }
})

/** It throws on seeing "poison" anywhere, one step after it has put that in its state. "act" runs the action first. */
const shop = ({ isMended = () => false, ...action } = {}) =>
  Shop.build({
    listen: Shop.step("listen", ({ approve, go, message, state }) =>
      (message === "check"
        ? approve("check")
        : go(message === "loop" ? "listen" : /act/.test(message) ? "act" : "answer"))
        .set({ heard: [...state.heard, message] }).say("Let me see.")),
    act: Shop.action("act", { run: async () => {}, handle: ({ go }) => go("answer"), ...action }),
    answer: Shop.step("answer", ({ ask, history, state }) => {
      if (!isMended() && /poison/.test(JSON.stringify([history, state]))) {
        throw new Error("Cannot read that.")
      }
      return ask("listen", `${history.length} so far.`)
    }),
    check: Shop.step("check", () => JSON.parse("{"))
  })

const test = (title, graph, play) =>
  it.live(title, () =>
    Effect.gen(function*() {
      const runner = yield* Runner.make(graph, { maxSteps: 50 })
      yield* play((text, options) => runner.send("r", text, { orStart: {}, ...options }), runner)
    }).pipe(Effect.provide(Journal.layerMemory)))

describe("a message whose turn keeps failing", () => {
  test("gives way to the next, and stays in the journal", shop(), function*(send) {
    const { wait } = yield* send("one")
    expect((yield* Effect.flip(send("poison", { id: "2" }))).reason).toBe("NodeFailed")
    expect((yield* Effect.flip(send("more poison"))).reason).toBe("NodeFailed")
    expect((yield* Effect.flip(send("two", { wait: "r:0" }))).reason).toBe("Conflict")
    expect(yield* send("two"))
      .toMatchObject({ status: "waiting", state: { heard: ["one", "two"] }, reply: "Let me see.\n\n5 so far." })
    expect((yield* Effect.flip(send("poison", { id: "2" }))).message).toContain("set it aside")
    expect((yield* Effect.flip(send("three", { wait: wait.id }))).reason).toBe("Conflict")

    const { entries } = yield* Runs.inspect("r")
    expect(entries.flatMap(({ text }) => text ?? [])).toEqual(["poison", "more poison", "two"])
    const steps = Array.from(DryRun.storedSteps("r", entries), ({ entry }) => entry.step)
    expect(new Set(steps).size).toBe(steps.length)
  })

  test("gives back the wait that it had answered, however often", shop(), function*(send) {
    const { wait } = yield* send("one")
    for (const text of ["poison", "poison"]) yield* Effect.flip(send(text, { wait: wait.id }))
    expect((yield* send("two", { wait: wait.id })).state.heard).toEqual(["one", "two"])
  })

  test("gives way if it was the first, or if it loops", shop(), function*(send) {
    yield* Effect.flip(send("poison"))
    expect((yield* Effect.flip(send("loop"))).reason).toBe("TooManySteps")
    expect(yield* send("one")).toMatchObject({ state: { heard: ["one"] }, reply: "Let me see.\n\n2 so far." })
  })

  test("gives way past an action that only reads", shop({ readOnly: true }), function*(send) {
    yield* Effect.flip(send("act on poison"))
    expect((yield* send("one")).state.heard).toEqual(["one"])
  })

  let isMended = false
  const keys = []
  const paying = shop({ isMended: () => isMended, run: async ({ key }) => void keys.push(key) })
  test("is kept once it has had a side effect, and is finished when mended", paying, function*(send) {
    yield* Effect.flip(send("act on poison"))
    expect((yield* Effect.flip(send("act again"))).message).toMatch(/not taken.*Cannot read that.*action "act"/)
    isMended = true
    expect((yield* send("one")).state.heard).toEqual(["act on poison", "one"])
    expect(keys).toEqual(["r:1"])
  })

  test(
    "is kept if its action failed, which may have had its effect",
    shop({ run: () => Effect.fail("lost") }),
    function*(send) {
      yield* Effect.flip(send("act"))
      expect(yield* Effect.flip(send("one"))).toMatchObject({ reason: "NodeFailed", node: "act", cause: "lost" })
    }
  )
})

describe("a wait with a deadline, whose answer keeps failing,", () => {
  const Offer = Graph.define("offer", {
    state: Schema.Struct({}),
    initial: {},
    start: "offer",
    nodes: { offer: { to: ["read", "lapse"] }, read: { to: ["sell"] }, sell: { to: [] }, lapse: { to: ["offer"] } }
  })
  const offer = Offer.build({
    offer: Offer.step("offer", ({ ask, go }) => ask("read", "Buy it?").orAfter("1 hour", go("lapse").say("Too late."))),
    read: Offer.step("read", ({ go }) => go("sell")),
    sell: Offer.step("sell", ({ finish, message }) => message === "poison" ? JSON.parse("{") : finish()),
    lapse: Offer.step("lapse", ({ ask }) => ask("offer", "Start again?"))
  })
  const answerAfter = Effect.fn(function*(delay) {
    const run = yield* harness(offer)
    yield* run.start
    yield* Effect.flip(run.send("poison"))
    yield* TestClock.adjust(delay)
    return yield* run.send("yes")
  })

  it.effect("takes another answer in time", () =>
    Effect.map(answerAfter("59 minutes"), (turn) => {
      expect(turn).toMatchObject({ status: "finished", path: ["read", "sell"] })
    }))

  it.effect("still expires", () =>
    Effect.map(answerAfter("1 hour"), (turn) => {
      expect(turn).toMatchObject({ status: "waiting", reply: "Buy it?", path: ["lapse", "offer"] })
    }))
})

test("a verdict whose turn keeps failing is never set aside", shop(), function*(send, runner) {
  const { wait } = yield* send("check")
  yield* Effect.flip(runner.decide("r", { wait: wait.id, verdict: { approved: true } }))
  expect((yield* Effect.flip(send("one"))).message).toContain("did not begin with a message")
})

describe("an async action", () => {
  const signals = []
  const slow = shop({
    run: ({ signal }) => signals.push(signal) === 1 ? Promise.reject(new Error("Busy.")) : new Promise(() => {}),
    timeout: 5,
    retries: 1,
    onFailure: ({ error, go }) => go("answer").say(error.tag)
  })
  test("is retried when it rejects, and aborted when it times out", slow, function*(send) {
    expect((yield* send("act")).reply).toContain("TimeoutError")
    expect(signals.map(({ aborted }) => aborted)).toEqual([false, true])
  })

  const cause = new Error("Declined.")
  test(
    "with no failure edge fails its turn, naming the node",
    shop({ run: () => Promise.reject(cause) }),
    function*(send) {
      expect(yield* Effect.flip(send("act"))).toMatchObject({ reason: "NodeFailed", node: "act", cause })
    }
  )
})
