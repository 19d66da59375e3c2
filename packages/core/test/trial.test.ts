import { it } from "@effect/vitest"
import { Evaluator, type EvaluatorService, Journal, Ledger, Runner, Runs, type Trial } from "decigraph"
import { modelDown, scripted } from "decigraph/testing"
import { WhatIf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { expect } from "vitest"
import { bank, handoff, pay, review, route, Support } from "./support.ts"

const withTrial = (trial?: Trial) =>
  Support.build({ route: Support.decision("route", { ...route.definition, trial } as never), review, pay, handoff })

const ids = (count: number) => Array.from({ length: count }, (_, index) => `run-${index}`)

/** Unsure under the node's guidance, and sure under any other. */
const model = () => scripted(({ guidance }) => ({ intent: { refund: guidance!.startsWith("They") ? 0.6 : 0.9 } }))

const play = (
  trial: Parameters<typeof withTrial>[0],
  runs: ReadonlyArray<string>,
  evaluator: EvaluatorService = model(),
  turns = 1
) =>
  Effect.gen(function*() {
    const runner = yield* Runner.make(withTrial(trial))
    return yield* Effect.forEach(runs, (run) => Effect.replicateEffect(runner.send(run, "Hm", { orStart: {} }), turns))
  }).pipe(bank(), Effect.provideService(Evaluator, evaluator), Effect.map((played) => played.flat()))

const stored = Effect.provide(Journal.layerMemory)

it.effect("a share is stable for a run, and a larger one only adds runs", () =>
  Effect.gen(function*() {
    const inShare = (share: number) =>
      stored(Effect.gen(function*() {
        const trial = { name: "kind", share, guidance: "Be kind." }
        const turns = yield* play(trial, ids(300))
        expect(yield* WhatIf.compare(withTrial(trial))).toMatchObject({ changed: 0, unknown: 0 })
        return turns.filter(({ node }) => node === "review").map(({ run }) => run)
      }))
    const [none, few, half, all] = yield* Effect.forEach([0, 0.2, 0.5, 1], inShare)
    expect([none!.length, all!.length]).toEqual([0, 300])
    expect(Math.abs(few!.length - 60)).toBeLessThan(20)
    expect(Math.abs(half!.length - 150)).toBeLessThan(25)
    expect(half).toEqual(expect.arrayContaining(few!))
  }))

it.effect("totals compare the variants, and many turns of one run are not many cases", () =>
  stored(Effect.gen(function*() {
    yield* play({ name: "strict", share: 0.5, thresholds: { intent: 0.9 } }, ids(20), model(), 5)
    const { groups } = yield* Ledger.totals({ groupBy: "variant" })
    expect(groups.map(({ key }) => key)).toEqual(["route strict control", "route strict variant"])
    for (const { calls, rates, runs } of groups) {
      expect(calls).toBe(5 * runs!)
      expect(rates!.unsure!.interval[0]).toBeCloseTo(runs! / (runs! + 1.96 ** 2), 3)
    }
  })))

it.effect("a shadow is totalled and paid for, shares the labels, and is no decision", () =>
  stored(Effect.gen(function*() {
    yield* play({ name: "kind", share: "shadow", guidance: "Be kind." }, ids(4))
    yield* Ledger.label({ decision: "run-0@1", label: "other", by: "test" })
    expect((yield* Ledger.totals({ groupBy: "variant" })).groups).toMatchObject([
      { key: "route kind control", unsure: 4, rates: { wrong: null, disagrees: null } },
      { key: "route kind shadow", unsure: 0, rates: { wrong: { count: 1, of: 1 }, disagrees: { count: 4, of: 4 } } }
    ])
    expect((yield* Ledger.totals()).groups).toMatchObject([{ calls: 8, unsure: 4 }])
    expect(yield* Ledger.sample(10)).toHaveLength(4)
  })))

it.effect("a shadow of thresholds alone calls no model", () =>
  stored(Effect.gen(function*() {
    const evaluator = model()
    yield* play({ name: "loose", share: "shadow", thresholds: { intent: 0.5 } }, ["r"], evaluator)
    expect(evaluator.requests).toHaveLength(1)
    expect(yield* Ledger.get("r@1")).toMatchObject({
      unsure: true,
      shadow: { unsure: false, trial: { agrees: false } }
    })
  })))

const troubles: Record<string, readonly [Partial<Trial>, Effect.Effect<never, typeof modelDown>?]> = {
  "is down": [{ model: "other" }, Effect.fail(modelDown)],
  "dies": [{ model: "other" }, Effect.die(new Error("lost"))],
  "never answers": [{ model: "other", timeout: "10 millis" }, Effect.never],
  "has guidance that cannot be filled": [{ guidance: "{{nothing}}" }],
  "makes the handler throw": [{ thresholds: { intent: 7 } }]
}

it.live.each(Object.keys(troubles))(
  "a shadow that %s changes nothing, and is recorded as failed",
  (trouble) =>
    Effect.gen(function*() {
      const [change, other] = troubles[trouble]!
      const main = model()
      const evaluator: EvaluatorService = { ...main, weigh: (request) => request.model ? other! : main.weigh(request) }
      const plain = yield* stored(play(undefined, ["r"], evaluator, 2))
      yield* stored(Effect.gen(function*() {
        expect(yield* play({ name: "t", share: "shadow", ...change }, ["r"], evaluator, 2)).toEqual(plain)
        expect((yield* Runs.inspect("r")).version).toBe(6)
        expect((yield* Ledger.totals({ groupBy: "variant" })).groups).toMatchObject([{ failed: 0 }, { failed: 2 }])
      }))
    })
)

it("a trial with no share or with another node's threshold is refused where it is written", () => {
  expect(() => withTrial({ name: "t", share: 10 })).toThrow(/from 0 to 1, not 10/)
  expect(() => withTrial({ name: "t", share: 0.1, thresholds: { tone: 0.5 } })).toThrow(/"tone"/)
})
