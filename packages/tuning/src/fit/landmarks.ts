import * as Num from "effect/Number"
import { products, topOf, unit } from "./vectors.ts"

const rounds = 4

/** More vectors than this for each centre would cost time and barely move it. */
const mostPerCentre = 10

/** The centres of some clusters of unit vectors, by k-means from the first few. */
const centresOf = (vectors: ReadonlyArray<Float32Array>, count: number): Array<Float32Array> => {
  const sample = vectors.slice(0, mostPerCentre * count)
  let centres = sample.slice(0, count)
  for (let round = 0; round < rounds; round++) {
    const current = centres
    const clusters = Map.groupBy(sample, (vector) => topOf([...products(current, vector)]))
    centres = [...clusters.values()].map((members) =>
      unit(members.reduce((total, member) => total.map((value, at) => value + member[at]!)))
    )
  }
  return centres
}

/** About `count` unit vectors that stand for many. Each group, in random order, gets its share and at least one. */
export const landmarksOf = (groups: ReadonlyArray<ReadonlyArray<Float32Array>>, count: number): Array<Float32Array> => {
  const total = Num.sumAll(groups.map(({ length }) => length))
  return groups.flatMap((group) => centresOf(group, Math.max(1, Math.round(count * group.length / total))))
}
