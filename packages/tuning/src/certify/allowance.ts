import { LRUCache } from "lru-cache"

// docs/tuning.md has the proof that this table is safe for every threshold at once.

/** For each number of cases acted on, from 0, the most mistakes that pass. -1 where not even none would. */
export type Allowance = Int32Array

/** A chance too small to be worth following. It is charged to the risk, so dropping it errs on the safe side. */
const negligible = 1e-20

/**
 * Follows a source that errs at exactly `maxError`, case by case, and raises the allowance whenever the exact chance
 * that this source has passed at any count so far stays within the risk. The risk is released with the square of the
 * share of cases, which keeps most of it for the thresholds that act on most.
 */
const compute = (rows: number, maxError: number, risk: number): Allowance => {
  const allowance = new Int32Array(rows + 1).fill(-1)
  // chances[k] is the chance of k mistakes so far, and no pass yet. It is zero outside fewest..most.
  const chances = new Float64Array(rows + 2)
  chances[0] = 1
  let [fewest, most, spent] = [0, 0, 0]
  for (let count = 1; count <= rows; count++) {
    for (let mistakes = ++most; mistakes > fewest; mistakes--) {
      chances[mistakes] = chances[mistakes]! * (1 - maxError) + chances[mistakes - 1]! * maxError
    }
    chances[fewest]! *= 1 - maxError
    if (most > fewest && chances[most]! < negligible) {
      spent += chances[most]!
      chances[most--] = 0
    }
    // The proof needs an allowance that grows by at most one a case.
    if (spent + chances[fewest]! <= risk * (count / rows) ** 2) spent += chances[fewest++]!
    allowance[count] = fewest - 1
  }
  return allowance
}

const tables = new LRUCache<string, Allowance>({ maxSize: 4_000_000, sizeCalculation: ({ length }) => length })

/**
 * The allowance for a sample of `rows`. Whatever the source, the chance that any threshold passes it with a true error
 * above `maxError` is at most `risk`.
 */
export const allowanceFor = (rows: number, maxError: number, risk: number): Allowance => {
  const key = `${rows} ${maxError} ${risk}`
  const allowance = tables.get(key) ?? compute(rows, maxError, risk)
  tables.set(key, allowance)
  return allowance
}
