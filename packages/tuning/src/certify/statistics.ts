// @ts-expect-error jstat ships no types, and none are published for it.
import untyped from "jstat"
import type { Interval } from "../Metrics.ts"

const jStat = untyped as {
  readonly beta: { readonly inv: (probability: number, alpha: number, beta: number) => number }
  readonly chisquare: { readonly cdf: (value: number, degrees: number) => number }
}

/** Clopper and Pearson's 95% interval for a share. */
export const exactInterval = (hits: number, rows: number): Interval => [
  hits === 0 ? 0 : jStat.beta.inv(0.025, hits, rows - hits + 1),
  hits === rows ? 1 : jStat.beta.inv(0.975, hits + 1, rows - hits)
]

/** The chance of a chi-square statistic at least this large. */
export const chiSquareTail = (value: number, degrees: number): number => 1 - jStat.chisquare.cdf(value, degrees)
