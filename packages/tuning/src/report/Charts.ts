import * as Num from "effect/Number"
import { type SampledRow, topCases } from "../certify/Certify.ts"
import { cutoffsOf } from "../certify/cutoffs.ts"
import { exactInterval } from "../certify/statistics.ts"
import type { Interval } from "../Metrics.ts"

/** What a threshold on the top probability did to the sample. It is a measurement, and proves nothing by itself. */
export interface CoveragePoint {
  readonly threshold: number
  readonly coverage: number
  /** The share of mistakes among the rows acted on. */
  readonly error: number
}

/** The rows whose top probability is in one tenth of the range. */
export interface ReliabilityBin {
  readonly from: number
  readonly to: number
  readonly rows: number
  /** The mean top probability. */
  readonly probability: number
  readonly accuracy: number
  /** An exact 95% interval for the accuracy. */
  readonly interval: Interval
}

const mostPoints = 200
const binCount = 10

/** Coverage against error, the strictest threshold first, thinned to a point for each half percent of coverage. */
export const coverageCurve = (rows: ReadonlyArray<SampledRow>, unanswered = 0): ReadonlyArray<CoveragePoint> => {
  const cutoffs = cutoffsOf(topCases(rows))
  const stepOf = (acted = Infinity): number => Math.ceil(mostPoints * acted / rows.length)
  return cutoffs.filter(({ acted }, index) => stepOf(acted) < stepOf(cutoffs[index + 1]?.acted))
    .map(({ acted, mistakes, threshold }) => ({
      threshold,
      coverage: acted / (rows.length + unanswered),
      error: mistakes / acted
    }))
}

/** How often the model is right at each level of its top probability, over the rows with a label. No bin is empty. */
export const reliability = (rows: ReadonlyArray<SampledRow>): ReadonlyArray<ReliabilityBin> => {
  const cases = topCases(rows.filter(({ label }) => label !== null))
  return [...Map.groupBy(cases, ({ value }) => Math.min(binCount - 1, Math.floor(value * binCount)))]
    .sort(([a], [b]) => a - b)
    .map(([bin, held]) => {
      const right = held.filter(({ isWrong }) => !isWrong).length
      return {
        from: bin / binCount,
        to: (bin + 1) / binCount,
        rows: held.length,
        probability: Num.sumAll(held.map(({ value }) => value)) / held.length,
        accuracy: right / held.length,
        interval: exactInterval(right, held.length)
      }
    })
}
