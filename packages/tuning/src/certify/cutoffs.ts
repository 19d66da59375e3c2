/** A case as a threshold sees it. It is acted on when its `value` is at or above the threshold. */
export interface Case {
  readonly value: number
  readonly isWrong: boolean
  /** It counts if it is wrong, but is no evidence if it is right. */
  readonly isRepeat: boolean
}

/** What one threshold does to a sample. */
export interface Cutoff {
  readonly threshold: number
  /** The cases acted on. */
  readonly acted: number
  readonly mistakes: number
  /** The cases acted on, less the repeats that are right. */
  readonly counted: number
}

/** Values this close are tied. It is wider than the slack that `isSure` allows for rounding. */
const tie = 4e-12
const mostDecimals = 12

/** The roundest number, of two decimals or more, that `lowest` reaches and `next` does not. */
const thresholdBetween = (next: number, lowest: number): number => {
  for (let decimals = 2; decimals < mostDecimals; decimals++) {
    const scale = 10 ** decimals
    const nearest = Math.round(lowest * scale)
    // The sum turns -0 into 0.
    const threshold = (nearest / scale <= lowest ? nearest : nearest - 1) / scale + 0
    if (threshold - next > tie / 2) return threshold
  }
  return lowest
}

/** Each distinct way to cut the cases with a threshold above `floor`, the strictest first. Ties are never split. */
export const cutoffsOf = (cases: ReadonlyArray<Case>, floor = -Infinity): ReadonlyArray<Cutoff> => {
  const sorted = cases.toSorted((a, b) => b.value - a.value)
  const cutoffs: Array<Cutoff> = []
  let [mistakes, counted] = [0, 0]
  for (const [index, { isRepeat, isWrong, value }] of sorted.entries()) {
    if (isWrong) mistakes++
    if (isWrong || !isRepeat) counted++
    const next = sorted[index + 1]?.value ?? floor
    if (value - next <= tie) continue
    cutoffs.push({ threshold: thresholdBetween(next, value), acted: index + 1, mistakes, counted })
  }
  return cutoffs
}
