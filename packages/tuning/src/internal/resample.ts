/** Rows are pooled into at most this many random groups, so memory stays flat however many there are. */
const maxGroups = 256
const resamples = 400

/** Draws whole numbers below a bound, the same ones every time (Park and Miller's generator). */
const seededDraw = (seed: number): (bound: number) => number => {
  let state = seed
  return (bound) => Math.floor((state = state * 48_271 % 2_147_483_647) / 2_147_483_647 * bound)
}

/** Running sums over rows, which can be resampled without keeping the rows. */
export interface GroupedSums {
  /** The sums to which the next row should be added. */
  readonly next: () => Float64Array
  readonly total: () => Float64Array
  /** The totals of bootstrap samples of the groups. */
  readonly resampled: () => ReadonlyArray<Float64Array>
}

/** Keeps `width` sums. */
export const groupedSums = (width: number): GroupedSums => {
  const groups: Array<Float64Array> = []
  const drawGroup = seededDraw(20_011)
  const sumOf = (picked: ReadonlyArray<Float64Array>): Float64Array => {
    const total = new Float64Array(width)
    for (const group of picked) for (let index = 0; index < width; index++) total[index]! += group[index]!
    return total
  }
  return {
    next: () => groups[groups.length < maxGroups ? groups.push(new Float64Array(width)) - 1 : drawGroup(maxGroups)]!,
    total: () => sumOf(groups),
    resampled: () => {
      // With the seed that made the groups, each sample would follow the order of the rows.
      const draw = seededDraw(987_654_321)
      return Array.from({ length: resamples }, () => sumOf(groups.map(() => groups[draw(groups.length)]!)))
    }
  }
}
