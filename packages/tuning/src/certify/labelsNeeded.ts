import { allowanceFor } from "./allowance.ts"
import type { Cutoff } from "./cutoffs.ts"
import { exactInterval } from "./statistics.ts"

/** Past this many more labels, the advice is to improve the model. */
const mostLabelsNeeded = 32_768

/** A few right answers at the top are luck, and nothing to project from. */
const fewestToProject = 10

/** The error rate to expect of more cases; undefined where the sample shows that it is too high. */
const expectedRate = ({ counted, mistakes }: Cutoff, maxError: number): number | undefined => {
  if (mistakes < maxError * counted) return mistakes / counted
  // A high rate in a few rows may be bad luck, which more rows would show.
  return counted * maxError < 2 && exactInterval(mistakes, counted)[0] < maxError ? maxError / 2 : undefined
}

/**
 * About how many more rows would let some threshold pass, if they are like those so far; null if no practical number
 * would. `cutoffs` are over `eligible` of the `rows`, such as those that lean to yes.
 */
export const labelsNeededFor = (
  cutoffs: ReadonlyArray<Cutoff>,
  { eligible, maxError, risk, rows }: Readonly<Record<"eligible" | "maxError" | "risk" | "rows", number>>
): number | null => {
  // With nothing to go on, give the fewest that could ever do.
  if (rows === 0) return Math.ceil(Math.log(risk) / Math.log1p(-maxError))
  const hopeful = cutoffs.flatMap((cutoff) => {
    const rate = cutoff.acted >= Math.min(fewestToProject, eligible) ? expectedRate(cutoff, maxError) : undefined
    return rate === undefined ? [] : [{ ...cutoff, rate }]
  })
  if (hopeful.length === 0) return null

  const isEnough = (more: number): boolean => {
    const allowance = allowanceFor(eligible + Math.floor(eligible * more / rows), maxError, risk)
    return hopeful.some(({ acted, counted, mistakes, rate }) => {
      const added = Math.floor(acted * more / rows)
      return mistakes + Math.round(rate * added) <= allowance[counted + added]!
    })
  }
  let [tooFew, enough] = [0, 1]
  while (!isEnough(enough)) {
    if (enough >= mostLabelsNeeded) return null
    tooFew = enough
    enough *= 2
  }
  while (enough - tooFew > Math.max(1, enough / 50)) {
    const middle = Math.ceil((tooFew + enough) / 2)
    if (isEnough(middle)) enough = middle
    else tooFew = middle
  }
  return enough
}
