import { type Evaluator, type EvaluatorService, Graph } from "decigraph"
import { type Account, bisect, cascade, clarify, descend, verifyRepair } from "decigraph/patterns"
import { harness } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import { erratic, runOn, team } from "./support.ts"

const setups = fc.record({
  seed: fc.nat(),
  failures: fc.constantFrom(0, 0, 0.2),
  atLeast: fc.constantFrom(0, 0.3, 0.6, 1),
  bound: fc.integer({ min: 1, max: 4 }),
  width: fc.integer({ min: 1, max: 4 }),
  maxEvaluations: fc.oneof(fc.nat(12), fc.constant(1000))
})
type Setup = typeof setups extends fc.Arbitrary<infer A> ? A : never

const upTo = (length: number) => Array.from({ length }, (_, index) => index)
const field = (name: string, count: number) => ({
  question: name,
  candidates: upTo(count),
  verify: (n: number) => `${n}?`
})

/** Each pattern, and the most evaluations that the docs say it makes. */
const patterns: Record<string, (setup: Setup) => readonly [Effect.Effect<Account, Account, Evaluator>, number]> = {
  descend: ({ bound, seed, width, ...common }) => [
    descend({
      ...common,
      facts: "x",
      question: "Where?",
      root: 0,
      // A ragged tree that may have no bottom.
      children: (node) => upTo(node === 0 ? 3 : (node + seed) % 4).map((index) => node * 4 + index + 1),
      maxDepth: bound,
      beam: width,
      preview: seed % 3
    }),
    bound
  ],
  bisect: ({ bound, width, ...common }) => [
    bisect({ ...common, input: upTo(bound * 6), question: "Here?", size: 1, concurrency: width }),
    2 * bound * 6
  ],
  verifyRepair: ({ bound, width, ...common }) => [
    verifyRepair({ ...common, facts: "x", fields: { a: field("a", width), b: field("b", 5) }, maxRounds: bound }),
    2 * bound
  ],
  cascade: ({ atLeast, bound, maxEvaluations }) => [
    cascade({
      facts: "x",
      question: team,
      stages: upTo(bound).map((index) => ({ atLeast, keep: index === 0 ? undefined : 2, instructions: `${index}?` })),
      maxEvaluations
    }),
    bound
  ],
  clarify: ({ bound, ...common }) => [
    clarify({ ...common, facts: "x", question: team, maxTurns: bound, ask: () => Effect.succeed("Hm") }),
    bound + 1
  ]
}

/** A result or an error, as text. */
const summary = (ended: Account): string => JSON.stringify({ ...ended, cause: undefined })
const either = (effect: Effect.Effect<Account, Account, Evaluator>) => Effect.catch(effect, Effect.succeed)
const check = (numRuns: number, property: (setup: Setup) => Promise<void>) =>
  fc.assert(fc.asyncProperty(setups, property), { seed: 15, numRuns })

describe.each(Object.entries(patterns))("%s", (_, make) => {
  it("ends within its bound and its budget, whatever the model answers", () =>
    check(100, async (setup) => {
      const [effect, bound] = make(setup)
      const model = erratic(setup.seed, setup)
      const { trace, usage } = await runOn(model, either(effect))
      expect(usage.evaluations).toBe(model.calls)
      expect(model.calls).toBeLessThanOrEqual(Math.min(bound, setup.maxEvaluations))
      expect(trace.every(({ parent = -1 }, index) => parent < index)).toBe(true)
    }))

  it("resumes after a crash with the same result, in any order of return, and pays for no answer twice", () =>
    check(30, async (setup) => {
      const [effect] = make(setup)
      const undisturbed = erratic(setup.seed, setup)
      const expected = await runOn(undisturbed, either(effect))

      const model = erratic(setup.seed, { ...setup, timing: 1 })
      const crashAt = setup.seed % (undisturbed.calls + 1)
      let [started, answered] = [0, 0]
      const crashing: EvaluatorService = {
        ...model,
        weigh: (request) =>
          Effect.suspend(() =>
            started++ === crashAt
              ? Effect.andThen(Effect.yieldNow, Effect.die("crash"))
              : Effect.flatMap(Effect.result(model.weigh(request)), (result) => (answered++, Effect.fromResult(result)))
          )
      }
      const Job = Graph.define("job", {
        state: Schema.Struct({}),
        initial: {},
        output: Schema.String,
        start: "work",
        nodes: { work: { to: [] } }
      })
      const work = Job.pattern("work", {
        run: () => effect,
        handle: ({ finish, result }) => finish(summary(result)),
        fallback: ({ error, finish }) => finish(summary(error))
      })
      const { output } = await runOn(
        crashing,
        Effect.flatMap(harness(Job.build({ work })), (run) => Effect.catch(run.start, () => run.resume))
      )
      expect(output).toBe(summary(expected))
      expect(answered).toBe(undisturbed.calls)
    }))
})
