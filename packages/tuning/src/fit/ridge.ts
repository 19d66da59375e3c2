import * as Schema from "effect/Schema"
import { CholeskyDecomposition, Matrix } from "ml-matrix"
import { dot, mean, pairwise, rounded, sum, type Vector } from "./vectors.ts"

const Rows = Schema.Array(Schema.Array(Schema.Finite))

/** Kernel ridge regression from unit vectors to a score per label. Far from every example, all scores fade alike. */
export const Ridge = Schema.Struct({ examples: Rows, coefficients: Rows })

/** Kernel ridge regression from unit vectors to a score per label. */
export type Ridge = typeof Ridge.Type

/** A fitted regression, with what each example scores when it is left out of the fit. */
export interface RidgeFit {
  readonly ridge: Ridge
  readonly heldOut: ReadonlyArray<ReadonlyArray<number>>
  /** The cosine of each pair of examples. */
  readonly cosines: ReadonlyArray<Float64Array>
}

const penalties = [0.05, 0.5]

const kernel = (cosine: number): number => Math.exp(2 * (cosine - 1))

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

/** Fits the labels of some unit vectors. Leave-one-out scores have a closed form, so validating costs no second fit. */
export const fitRidge = (
  vectors: ReadonlyArray<Vector>,
  labels: ReadonlyArray<number>,
  labelCount: number
): RidgeFit => {
  const examples = vectors.map(rounded)
  const cosines = pairwise(examples)
  const gram = new Matrix(cosines.map((row) => row.map(kernel)))
  const targets = labels.map((label) => Array.from({ length: labelCount }, (_, at) => +(at === label) - 1 / labelCount))
  const fits = penalties.map((penalty) => {
    const factored = new CholeskyDecomposition(Matrix.eye(labels.length, labels.length, penalty).add(gram))
    const coefficients = factored.solve(new Matrix(targets)).to2DArray()
    const diagonal = inverseDiagonal(factored.lowerTriangularMatrix.to2DArray())
    const misses = coefficients.map((row, at) => row.map((coefficient) => coefficient / diagonal[at]!))
    return { coefficients, misses, error: sum(misses.map((miss) => dot(miss, miss))) }
  })
  const { coefficients, misses } = fits.reduce((best, fit) => fit.error < best.error ? fit : best)
  return {
    ridge: { examples, coefficients: coefficients.map(rounded) },
    heldOut: targets.map((target, row) => target.map((value, label) => value - misses[row]![label]!)),
    cosines
  }
}

/** Each label's score for a unit vector. */
export const ridgeScores = ({ coefficients, examples }: Ridge, vector: Vector): Array<number> => {
  const scores = coefficients[0]!.map(() => 0)
  for (const [row, example] of examples.entries()) {
    const closeness = kernel(dot(example, vector))
    for (const [label, coefficient] of coefficients[row]!.entries()) scores[label]! += closeness * coefficient
  }
  return scores
}

/** The mean and spread of each dimension. A hidden state needs them: a few of its dimensions dwarf the rest. */
export const Scaling = Schema.Struct({ means: Schema.Array(Schema.Finite), spreads: Schema.Array(Schema.Finite) })

/** The mean and spread of each dimension. */
export type Scaling = typeof Scaling.Type

/** Measures the scaling of some vectors. */
export const scalingOf = (vectors: ReadonlyArray<Vector>): Scaling => {
  const columns = Array.from(vectors[0]!, (_, at) => vectors.map((vector) => vector[at]!))
  const means = columns.map(mean)
  const variances = columns.map((column, at) => mean(column.map((value) => (value - means[at]!) ** 2)))
  // A dimension that barely varied among few examples must not be blown up.
  const floor = mean(variances) / 10 + 1e-12
  return { means, spreads: variances.map((variance) => Math.sqrt(variance + floor)) }
}

/** A vector in standard units, at unit length. */
export const scaled = ({ means, spreads }: Scaling, vector: Vector): Array<number> => {
  const standard = Array.from(vector, (value, at) => (value - means[at]!) / spreads[at]!)
  const length = Math.hypot(...standard) || 1
  return standard.map((value) => value / length)
}
