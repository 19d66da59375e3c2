import * as Num from "effect/Number"

/** The mean of one or more values. */
export const mean = (values: ReadonlyArray<number>): number => Num.sumAll(values) / values.length

/** The middle value; for an even count, the mean of the middle two. */
export const median = (values: ReadonlyArray<number>): number => {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}
