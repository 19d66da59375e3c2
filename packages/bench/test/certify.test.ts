import { expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import { simulate, sources } from "../src/suites/certify/simulation.ts"

it.effect.each(Object.keys(sources))(
  "a certified bound breaks in at most 50 of 1,000 draws, where a sweep's breaks in more: %s",
  Effect.fnUntraced(function*(name) {
    const { bestCoverage, broken, brokenBySweep, coverage } = yield* simulate(sources[name]!, {
      draws: 1000,
      rows: 500
    })
    expect(broken).toBeLessThanOrEqual(50)
    expect(brokenBySweep).toBeGreaterThan(50)
    // Certifying nothing would never break a bound either.
    expect(coverage).toBeGreaterThanOrEqual(bestCoverage / 3)
  })
)
