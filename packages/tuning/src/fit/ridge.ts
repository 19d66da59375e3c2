import * as Num from "effect/Number"
import * as Schema from "effect/Schema"
import { CholeskyDecomposition, Matrix } from "ml-matrix"
import { landmarksOf } from "./landmarks.ts"
import { pack, Packed, unpack } from "./packed.ts"
import { dot, pairwise, products, transposed } from "./vectors.ts"

/** Kernel ridge regression from unit vectors to a score per label. Far from every landmark, all scores fade alike. */
export const Ridge = Schema.Struct({
  /** The examples themselves, or the centres of their clusters when there are too many to keep. */
  landmarks: Packed,
  /** A row for each label, with a column for each landmark. */
  coefficients: Packed
})

/** Kernel ridge regression from unit vectors to a score per label. */
export type Ridge = typeof Ridge.Type

/** What a regression that was fitted without an example makes of it. */
export interface HeldOut {
  /** The example's index. */
  readonly index: number
  /** How far each label's probability is above an even share, roughly. */
  readonly estimates: ReadonlyArray<number>
  /** Its cosine with each landmark but itself. */
  readonly cosines: Float64Array
}

/** A fitted regression, and its validation. */
export interface RidgeFit {
  readonly ridge: Ridge
  /** Every example if all are landmarks, and otherwise a part of them. In the examples' order. */
  readonly heldOut: ReadonlyArray<HeldOut>
}

/** Unit vectors, each with the index of its label. */
export interface Labelled {
  readonly vectors: ReadonlyArray<Float32Array>
  readonly labels: ReadonlyArray<number>
  readonly labelCount: number
}

const penalty = { light: 0.05, heavy: 0.5 }

/** With more examples than this, trying the heavy penalty as well costs many seconds. */
const rowsToTryBoth = 1000

const kernel = (cosine: number): number => Math.exp(2 * (cosine - 1))

/**
 * Regression estimates probabilities, and a blend adds logits. Among many labels the two differ: a step up from 0 says
 * far more than the same step near 1. This curve is straight for two labels, and close to a logarithm for 80.
 */
export const asLogits = (estimates: ReadonlyArray<number>): Array<number> => {
  const bend = Math.min(10, estimates.length / 8)
  return estimates.map((estimate) => Math.asinh(bend * estimate) / Math.asinh(bend))
}

const targetsOf = ({ labelCount, labels }: Labelled): Array<Array<number>> =>
  labels.map((label) => Array.from({ length: labelCount }, (_, at) => +(at === label) - 1 / labelCount))

/** The diagonal of a matrix's inverse, from its Cholesky factor, at a sixth of the cost of the whole inverse. */
const inverseDiagonal = (lower: ReadonlyArray<ReadonlyArray<number>>): Array<number> => {
  const solved = new Float64Array(lower.length)
  return lower.map((_, column) => {
    let squares = 0
    for (let row = column; row < lower.length; row++) {
      const factors = lower[row]!
      let rest = row === column ? 1 : 0
      for (let at = column; at < row; at++) rest -= factors[at]! * solved[at]!
      solved[row] = rest / factors[row]!
      squares += solved[row]! ** 2
    }
    return squares
  })
}

/** Every example is a landmark. Leave-one-out scores have a closed form, so validating costs no second fit. */
const fitExactly = (examples: Labelled): RidgeFit => {
  const count = examples.labels.length
  const landmarks = pack(examples.vectors, 8)
  const cosines = pairwise(unpack(landmarks))
  const gram = new Matrix(cosines.map((row) => row.map(kernel)))
  const targets = targetsOf(examples)
  const fits = (count > rowsToTryBoth ? [penalty.light] : [penalty.light, penalty.heavy]).map((amount) => {
    const factored = new CholeskyDecomposition(Matrix.eye(count, count, amount).add(gram))
    const coefficients = factored.solve(new Matrix(targets)).to2DArray()
    const diagonal = inverseDiagonal(factored.lowerTriangularMatrix.to2DArray())
    const misses = coefficients.map((row, at) => row.map((coefficient) => coefficient / diagonal[at]!))
    return { coefficients, misses, error: Num.sumAll(misses.map((miss) => dot(miss, miss))) }
  })
  const { coefficients, misses } = fits.reduce((best, fit) => fit.error < best.error ? fit : best)
  return {
    ridge: { landmarks, coefficients: pack(transposed(coefficients), 16) },
    heldOut: targets.map((target, index) => ({
      index,
      estimates: target.map((value, label) => value - misses[index]![label]!),
      cosines: cosines[index]!.filter((_, other) => other !== index)
    }))
  }
}

/** Few enough rows that a batch of kernel values stays in the processor's cache. */
const batchRows = 256

/** Keeps the equations solvable when two landmarks coincide. */
const jitter = 1e-3

/**
 * Regresses on the closeness to a few landmarks (Nyström's method). A tenth of each label's examples, or about 1,000 in
 * all, shape no landmark and validate a first solution. They then join the second.
 */
const fitOnLandmarks = (examples: Labelled, count: number): RidgeFit => {
  const { labelCount, labels, vectors } = examples
  const every = Math.max(10, Math.round(labels.length / 1000))
  const seen = new Uint32Array(labelCount)
  const isHeld = labels.map((label) => ++seen[label]! % every === 0)
  const { held = [], kept = [] } = Object.groupBy(labels.keys(), (index) => isHeld[index] ? "held" : "kept")
  const groups = [...Map.groupBy(kept, (index) => labels[index]).values()]
  const landmarks = pack(landmarksOf(groups.map((group) => group.map((index) => vectors[index]!)), count), 8)
  const centres = unpack(landmarks)

  const targets = targetsOf(examples)
  const normal = new Matrix(pairwise(centres).map((row) => row.map((cosine) => penalty.light * kernel(cosine))))
    .add(Matrix.eye(centres.length, centres.length, jitter))
  const moments = Matrix.zeros(centres.length, labelCount)
  const solveWith = (added: ReadonlyArray<number>): Ridge => {
    for (let start = 0; start < added.length; start += batchRows) {
      const batch = added.slice(start, start + batchRows)
      const features = transposed(batch.map((index) => products(centres, vectors[index]!).map(kernel)))
      const wanted = transposed(batch.map((index) => targets[index]!))
      normal.add(new Matrix(pairwise(features)))
      moments.add(new Matrix(features.map((feature) => products(wanted, feature))))
    }
    return {
      landmarks,
      coefficients: pack(transposed(new CholeskyDecomposition(normal).solve(moments).to2DArray()), 16)
    }
  }
  const first = solveWith(kept)
  return { heldOut: held.map((index) => ({ index, ...applyRidge(first, vectors[index]!) })), ridge: solveWith(held) }
}

/** Fits the labels of some unit vectors, keeping at most about `mostLandmarks` vectors. */
export const fitRidge = (examples: Labelled, mostLandmarks = Infinity): RidgeFit =>
  examples.labels.length <= Math.max(mostLandmarks, 10 * examples.labelCount)
    ? fitExactly(examples)
    // A centre stands for several examples, so fewer do as well.
    : fitOnLandmarks(examples, 0.7 * mostLandmarks)

/** Each label's estimate for a unit vector, and its cosine with each landmark. */
export const applyRidge = ({ coefficients, landmarks }: Ridge, vector: Float32Array): Omit<HeldOut, "index"> => {
  const cosines = products(unpack(landmarks), vector)
  return { cosines, estimates: [...products(unpack(coefficients), new Float32Array(cosines.map(kernel)))] }
}
