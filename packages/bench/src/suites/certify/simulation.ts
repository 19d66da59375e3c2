import { choice } from "decigraph"
import { certify, Report, type SampledRow } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import * as Random from "effect/Random"

/** A model whose true error is known. It takes a case's rank in difficulty, from 0 to 1. */
export type Source = (difficulty: number) => { readonly top: number; readonly errorRate: number }

const calibratedRate = (difficulty: number): number => 0.002 + 0.45 * difficulty ** 3

/** The last two are the hardest for a search: no threshold is safe but each nearly is, and error that is not ordered. */
export const sources: Readonly<Record<string, Source>> = {
  "calibrated": (difficulty) => ({ top: 1 - calibratedRate(difficulty), errorRate: calibratedRate(difficulty) }),
  "overconfident": (difficulty) => ({ top: 1 - difficulty ** 2 / 1000, errorRate: calibratedRate(difficulty) }),
  "heavily tied": (difficulty) =>
    difficulty < 0.56
      ? { top: 1, errorRate: 0.015 }
      : difficulty < 0.85
      ? { top: 0.99, errorRate: 0.12 }
      : { top: 0.9, errorRate: 0.4 },
  "always just over the limit": (difficulty) => ({ top: 1 - difficulty / 3, errorRate: 0.052 }),
  "wrong when surest": (difficulty) => ({
    top: 1 - difficulty / 3,
    errorRate: difficulty < 0.02 ? 0.3 : 0.5 * difficulty ** 6
  })
}

/** What came of many samples from a source. */
export interface Outcome {
  /** The draws whose certified threshold has a true error above the limit. */
  readonly broken: number
  /** The same for a plain sweep, which takes the lowest threshold whose error in the sample is within the limit. */
  readonly brokenBySweep: number
  /** The mean true coverage of the certified threshold, and that of the best safe one. */
  readonly coverage: number
  readonly bestCoverage: number
}

const question = choice({ right: null, wrong: null })
const maxError = 0.05
/** A source has this many kinds of case, equally likely, so that its true error can be summed exactly. */
const kinds = 1000

/** Certifies 5% error with 95% confidence on `draws` seeded samples, and holds each result against the truth. */
export const simulate = Effect.fnUntraced(function*(
  source: Source,
  { draws, rows }: { readonly draws: number; readonly rows: number }
): Effect.fn.Return<Outcome> {
  const cases = Array.from({ length: kinds }, (_, index) => source((index + 0.5) / kinds))
  const truthAt = (threshold: number | null = null): { readonly coverage: number; readonly isBroken: boolean } => {
    const acted = cases.filter(({ top }) => threshold !== null && top >= threshold)
    const mistakes = Num.sumAll(acted.map(({ errorRate }) => errorRate))
    return { coverage: acted.length / kinds, isBroken: mistakes > maxError * acted.length }
  }
  const random = yield* Random.Random
  const drawRow = (): SampledRow => {
    const { errorRate, top } = cases[Math.floor(random.nextDoubleUnsafe() * kinds)]!
    return { probabilities: [top, 1 - top], label: random.nextDoubleUnsafe() < errorRate ? 1 : 0 }
  }
  const results = Array.from({ length: draws }, () => {
    const sample = Array.from({ length: rows }, drawRow)
    return {
      certified: truthAt(certify(question, sample, { maxError }).threshold),
      swept: truthAt(Report.coverageCurve(sample).findLast(({ error }) => error <= maxError)?.threshold)
    }
  })
  const safe = cases.map(({ top }) => truthAt(top)).filter(({ isBroken }) => !isBroken)
  return {
    broken: results.filter(({ certified }) => certified.isBroken).length,
    brokenBySweep: results.filter(({ swept }) => swept.isBroken).length,
    coverage: Num.sumAll(results.map(({ certified }) => certified.coverage)) / draws,
    bestCoverage: Math.max(0, ...safe.map(({ coverage }) => coverage))
  }
}, Random.withSeed(1))
