import { it } from "@effect/vitest"
import { evaluate, Evaluator, Graph, Journal, Ledger, noul, Runner, Runs } from "decigraph"
import { modelDown, scripted } from "decigraph/testing"
import { WhatIf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import * as TestClock from "effect/testing/TestClock"
import * as fc from "fast-check"
import { describe, expect } from "vitest"
import { bank, handoff, pay, review, route, Support, support } from "../../core/test/support.ts"
import { Hotel, rooms, script } from "../../store/test/rooms.ts"

/** Its messages are the probability of "refund". */
const model = () =>
  scripted(({ facts }) => {
    const { message } = facts as { message: string }
    return message === "down" ? modelDown : { intent: { refund: Number(message) } }
  })

const withRuns = <A, E>(runs: Record<string, Array<string>>, test: Effect.Effect<A, E, Journal>) =>
  Effect.gen(function*() {
    const runner = yield* Runner.make(support)
    for (const [run, messages] of Object.entries(runs)) {
      for (const message of messages) yield* runner.send(run, message, { orStart: {} })
    }
  }).pipe(bank(), Effect.provide(model().layer), Effect.andThen(test), Effect.provide(Journal.layerMemory))

const supportWith = (change: object) =>
  Support.build({ route: { ...route, definition: { ...route.definition, ...change } }, review, pay, handoff })

const runs = { a: ["0.6", "0.7", "0.9"], b: ["0.85"], c: ["0.05"], d: ["down"] }

describe("unchanged code", () => {
  const input = fc.oneof(
    fc.constantFrom("hello", "maybe", "down", "book single", "book double suite", "book nothing", "goodbye"),
    fc.constantFrom("#yes", "#yes", "#no", "#edit", "#wait", "#break", "#mend", "#resume", "#cancel", "#upgrade")
  )
  const upgraded: typeof rooms = {
    ...rooms,
    version: 2,
    definition: { ...rooms.definition, version: 2, migrate: (place) => place }
  }

  it("changes no run, whatever happened in it", async () => {
    const seen = new Set<string>()
    const play = Effect.fnUntraced(function*(inputs: ReadonlyArray<string>) {
      let [isBroken, graph] = [false, rooms]
      const book = () => Effect.suspend(() => isBroken ? Effect.fail(new Error("no line")) : Effect.void)
      for (const next of ["hello", ...inputs]) {
        if (next === "#upgrade") graph = upgraded
        if (next === "#break" || next === "#mend") isBroken = next === "#break"
        if (next === "#wait") yield* TestClock.adjust("3 days")
        const runner = yield* Effect.provideService(Runner.make(graph), Hotel, { book })
        const decide = (verdict: object) =>
          Effect.flatMap(runner.get("r"), ({ wait }) => runner.decide("r", { wait: wait?.id ?? "none", verdict }))
        const special: Record<string, Effect.Effect<unknown, unknown, Journal>> = {
          "#yes": decide({ approved: true }),
          "#no": decide({ approved: false }),
          "#edit": decide({ approved: true, edit: { room: "attic" } }),
          "#cancel": Runs.cancel("r")
        }
        yield* Effect.ignore(
          special[next] ?? (next[0] === "#" ? runner.resume("r") : runner.send("r", next, { orStart: {} }))
        )
      }
      const { entries } = yield* Runs.inspect("r")
      for (const entry of entries) {
        seen.add(entry.type === "step" ? entry.fellBack ? "fallback" : entry.kind : entry.type)
      }
      expect(yield* WhatIf.compare(graph)).toMatchObject({ runs: 1, divergences: [], unknowns: [], calls: 0 })
      expect((yield* Runs.inspect("r")).entries).toEqual(entries)
    })
    const layers = Layer.mergeAll(Journal.layerMemory, scripted(script).layer, TestClock.layer())
    await fc.assert(
      fc.asyncProperty(
        fc.array(input, { minLength: 4, maxLength: 16 }),
        (inputs) => Effect.runPromise(Effect.provide(play(inputs), layers))
      ),
      { seed: 17, numRuns: 150 }
    )
    expect([...seen].sort().join(" ")).toBe(
      "action cancelled decision evaluated expired failed fallback message migrated pattern received started step subgraph"
    )
  })

  const Odd = Graph.define("odd", {
    state: Schema.Struct({ drawn: Schema.Finite }),
    initial: { drawn: 0 },
    start: "race",
    nodes: {
      race: { to: ["call"] },
      call: { to: ["hear"] },
      hear: { event: Schema.Int, to: ["spin"] },
      spin: { to: ["spin"] }
    }
  })
  const odd = Odd.build({
    race: Odd.pattern("race", {
      run: () =>
        Effect.forEach(["slow", "down"], (facts) => evaluate({ facts, questions: { ok: noul("Is it fine?") } }), {
          concurrency: 2
        }),
      handle: ({ go }) => go("call"),
      fallback: ({ go, now, seed }) => go("call").set({ drawn: seed + now })
    }),
    call: Odd.action("call", {
      run: () => Effect.fail("busy"),
      handle: ({ finish }) => finish(),
      onFailure: ({ error, waitFor }) => waitFor("hear").say(error.message)
    }),
    hear: Odd.step("hear", ({ event, go }) => go("spin").set({ drawn: event })),
    spin: Odd.step("spin", ({ go }) => go("spin"))
  })

  it.live("changes no run with a call that was cut short, a failure edge, an event or too many steps", () =>
    Effect.gen(function*() {
      const runner = yield* Runner.make(odd, { maxSteps: 5 })
      yield* runner.start({ run: "r" })
      expect((yield* Effect.flip(runner.signal("r", { event: 3 }))).reason).toBe("TooManySteps")
      expect(yield* WhatIf.compare(odd)).toMatchObject({ runs: 1, changed: 0, unknown: 0, steps: 7 })
    }).pipe(
      Effect.provide(Journal.layerMemory),
      Effect.provide(Evaluator.layer({
        ...scripted({}),
        weigh: ({ facts }) => facts === "slow" ? Effect.never : Effect.fail(modelDown)
      }))
    ))

  it.effect("changes no run that is stored under an older version, after a rename", () => {
    const [before, after] = (["count", "total"] as const).map((field, index) => {
      const Tally = Graph.define("tally", {
        state: Schema.Struct({ [field]: Schema.Int }),
        initial: { [field]: 0 },
        start: field,
        nodes: { [field]: { to: [field] } },
        version: index + 1,
        migrate: ({ state }) => ({ node: "total", state: { total: (state as { count: number }).count } })
      })
      const add = Tally.step(
        field,
        ({ ask, state }) => (ask as Function)(field, "More?").set({ [field]: state[field]! + 1 })
      )
      return Tally.build({ [field]: add }) as Graph.Graph<undefined, unknown, unknown, never, never>
    })
    return Effect.gen(function*() {
      const runner = yield* Runner.make(before!)
      for (const message of ["one", "two"]) yield* runner.send("r", message, { orStart: {} })
      expect(yield* WhatIf.compare(after!)).toMatchObject({ changed: 0, unknown: 0, steps: 2 })
      yield* (yield* Runner.make(after!)).send("r", "three")
      expect((yield* WhatIf.compare(before!)).unknowns).toEqual([
        expect.objectContaining({ step: 2, reason: expect.stringContaining("Use the newer code") })
      ])
    }).pipe(Effect.provide(Journal.layerMemory))
  })
})

it.effect("a threshold changes each run at its first different transition, and no later one", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      const report = yield* WhatIf.compare(support, { set: { route: { intent: 0.55 } } })
      expect(report).toMatchObject({ runs: 4, changed: 1, unknown: 0 })
      expect(report.ways).toEqual([{ node: "route", from: "ask route", to: "approve review", runs: 1 }])
      expect(report.divergences).toMatchObject([{ run: "a", step: 0, message: "0.6" }])
      expect(report.divergences[0]!.differences).toContainEqual({ path: "input", was: undefined, now: { amount: 20 } })
      expect(yield* WhatIf.compare(support, { set: { route: { intent: 0.99 } }, limit: 1 }))
        .toMatchObject({ changed: 3, divergences: [{ run: "c" }] })
    })
  ))

it.effect("a new reply, a handler that throws and a new initial state are changes", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      const reworded = yield* WhatIf.compare(supportWith({ fallback: ({ go }) => go("handoff").say("One moment.") }))
      expect(reworded.divergences).toMatchObject([
        {
          run: "d",
          from: "go handoff",
          to: "go handoff",
          differences: [{ path: "reply", was: "Sorry.", now: "One moment." }]
        }
      ])
      const broken = yield* WhatIf.compare(supportWith({ fallback: ({ go }) => go("pay") }))
      expect(broken.ways).toEqual([{ node: "route", from: "go handoff", to: "fail", runs: 1 }])
      const definition = { ...support.definition, initial: { refunds: 1, notes: [] } }
      expect((yield* WhatIf.compare({ ...support, definition }, { run: "b" })).divergences)
        .toMatchObject([{ step: 0, differences: [{ path: "state.refunds", was: 0, now: 1 }] }])
    })
  ))

it.effect("new guidance is unknown until a model may be asked, and then it is asked only that", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      const graph = supportWith({ guidance: "Be generous." })
      expect(yield* WhatIf.compare(graph)).toMatchObject({ changed: 0, unknown: 4, calls: 0 })

      const evaluator = scripted({ intent: "refund" })
      expect(yield* WhatIf.compare(support, { ask: { evaluator, what: "missing" } })).toMatchObject({
        changed: 0,
        calls: 0
      })
      expect(yield* WhatIf.compare(graph, { ask: { evaluator, what: "missing" } })).toMatchObject({
        changed: 3,
        unknown: 0
      })
      expect(evaluator.requests.map(({ guidance }) => guidance)).toEqual(Array(4).fill("Be generous."))
      expect(yield* WhatIf.compare(support, { ask: { evaluator, what: "all" } })).toMatchObject({
        changed: 3,
        calls: 4
      })
      expect(yield* WhatIf.compare(support, { ask: { evaluator: scripted(modelDown), what: "all" } }))
        .toMatchObject({ changed: 0, unknown: 4 })
    })
  ))

it.effect("rounding in a number is no change", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      const paying = (amount: number) => ({
        handle: ({ approve, go }) =>
          approve("review", { amount }).orAfter("2 days", go("handoff").say("Nobody answered."))
      })
      expect((yield* WhatIf.compare(supportWith(paying(20 + 4e-15)), { run: "b" })).changed).toBe(0)
      expect((yield* WhatIf.compare(supportWith(paying(20.000001)), { run: "b" })).changed).toBe(1)
    })
  ))

it.effect("labels say whether a change helps", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      yield* Ledger.label({ decision: "b@1", label: "other", by: "test" })
      yield* Ledger.label({ decision: "c@1", label: "other", by: "test" })
      expect(yield* WhatIf.compare(support, { set: { route: { intent: 0.88 } } })).toMatchObject({
        helped: 1,
        hurt: 0,
        labels: { before: { right: 1, wrong: 1, held: 0 }, after: { right: 1, wrong: 0, held: 1 } }
      })
      const evaluator = scripted({ intent: "refund" })
      expect(yield* WhatIf.compare(support, { ask: { evaluator, what: "all" } })).toMatchObject({ helped: 0, hurt: 1 })
    })
  ))

it.effect("a sweep counts at each value what a comparison does", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      yield* Ledger.label({ decision: "b@1", label: "other", by: "test" })
      const { changes, points } = yield* WhatIf.sweep(support, { node: "route", threshold: "intent" })
      for (const { value, ...counts } of points) {
        const report = yield* WhatIf.compare(support, { set: { route: { intent: value } } })
        expect(report).toMatchObject(counts)
        expect(changes.filter(({ values }) => values.includes(value)).map(({ run }) => run))
          .toEqual(report.divergences.map(({ run }) => run))
      }
      expect(points.map(({ changed }) => changed).join("")).toBe("111111111111111000123")
    })
  ))

it.effect("a threshold, node or run that does not exist is refused", () =>
  withRuns(
    runs,
    Effect.gen(function*() {
      const refusal = (options: Parameters<typeof WhatIf.compare>[1]) =>
        Effect.map(Effect.flip(WhatIf.compare(support, options)), ({ message }) => message)
      expect(yield* refusal({ set: { route: { constructor: 1 } } })).toContain("It has: route.intent.")
      expect(yield* refusal({ set: { route: { intent: NaN } } })).toContain("must be a number")
      expect(yield* refusal({ run: "z" })).toContain(`no run "z"`)
      expect(yield* refusal({ ask: { evaluator: model(), what: "all", node: "pay" } })).toContain("route")
    })
  ))
