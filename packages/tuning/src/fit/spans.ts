// A label's examples span a flat, and a row's distance from it shows whether the row is a mix of them. That tells close
// labels apart better than closeness to single examples, as long as the labels have about as many examples.
import * as Schema from "effect/Schema"
import { inverse, Matrix } from "ml-matrix"
import { type Packed, unpack } from "./packed.ts"
import { dot, mean, pairwise } from "./vectors.ts"

/** For each label, which of a regression's landmarks are its examples. */
export const Spans = Schema.Array(Schema.Array(Schema.Int))

/** For each label, which of a regression's landmarks are its examples. */
export type Spans = typeof Spans.Type

const penalty = 0.05

/** How much of an estimate comes from the spans. */
const share = 0.3

type Square = ReadonlyArray<ReadonlyArray<number>>

const inverses = new WeakMap<Spans, ReadonlyArray<Square>>()

/** Adding 1 to every cosine frees the flat from passing through the origin. */
const inversesOf = (spans: Spans, landmarks: Packed): ReadonlyArray<Square> => {
  if (!inverses.has(spans)) {
    const vectors = unpack(landmarks)
    const grams = spans.map((members) => new Matrix(pairwise(members.map((member) => vectors[member]!))).add(1))
    inverses.set(spans, grams.map((gram) => inverse(Matrix.eye(gram.rows, gram.rows, penalty).add(gram)).to2DArray()))
  }
  return inverses.get(spans)!
}

/**
 * A regression's estimates, moved towards the labels whose spans a row is near. If the row is itself a landmark,
 * `leftOut` says which: its span is then taken without it, and `cosines` lacks it.
 */
export const withSpans = (
  spans: Spans,
  landmarks: Packed,
  { cosines, estimates }: { readonly cosines: Float64Array; readonly estimates: ReadonlyArray<number> },
  leftOut = Infinity
): Array<number> => {
  const nearness = inversesOf(spans, landmarks).map((square, label) => {
    const members = spans[label]!
    const own = members.indexOf(leftOut)
    if (own >= 0) return nearnessAt(1 / square[own]![own]! - penalty)
    const products = members.map((member) => 1 + cosines[member < leftOut ? member : member - 1]!)
    return nearnessAt(2 - dot(products, square.map((row) => dot(row, products))))
  })
  const centre = mean(nearness)
  return estimates.map((estimate, label) => (1 - share) * estimate + share * (nearness[label]! - centre))
}

const nearnessAt = (squaredDistance: number): number => -Math.log(Math.max(squaredDistance, 1e-3))
