import * as Num from "effect/Number"

/** A list of numbers, typed or plain. */
export type Vector = Float32Array | ReadonlyArray<number>

/** The dot product of two vectors of one length. */
export const dot = (left: Vector, right: Vector): number => {
  let total = 0
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!
  return total
}

/** The mean of one or more numbers. */
export const mean = (values: ReadonlyArray<number>): number => Num.sumAll(values) / values.length

/** Probabilities in proportion to the exponentials of the logits. */
export const softmax = (logits: ReadonlyArray<number>): Array<number> => {
  const top = Math.max(...logits)
  const weights = logits.map((logit) => Math.exp(logit - top))
  const total = Num.sumAll(weights)
  return weights.map((weight) => weight / total)
}

/** The index of the largest number. The first wins a tie. */
export const topOf = (values: ReadonlyArray<number>): number => values.indexOf(Math.max(...values))

/** A vector at unit length. */
export const unit = (vector: Vector): Float32Array => {
  const length = Math.sqrt(dot(vector, vector)) || 1
  return Float32Array.from(vector).map((value) => value / length)
}

/**
 * The dot product of each row with a vector. Nearly all of a large fit is spent here. Taking four rows at once is about
 * three times as fast as taking one, or as ml-matrix's product.
 */
export const products = (rows: ReadonlyArray<Float32Array>, vector: Float32Array): Float64Array => {
  const totals = new Float64Array(rows.length)
  let row = 0
  for (; row + 4 <= rows.length; row += 4) {
    const a = rows[row]!, b = rows[row + 1]!, c = rows[row + 2]!, d = rows[row + 3]!
    let ofA = 0, ofB = 0, ofC = 0, ofD = 0
    for (let at = 0; at < vector.length; at++) {
      const value = vector[at]!
      ofA += a[at]! * value
      ofB += b[at]! * value
      ofC += c[at]! * value
      ofD += d[at]! * value
    }
    totals[row] = ofA
    totals[row + 1] = ofB
    totals[row + 2] = ofC
    totals[row + 3] = ofD
  }
  for (; row < rows.length; row++) totals[row] = dot(rows[row]!, vector)
  return totals
}

/** The dot product of each pair of vectors. */
export const pairwise = (vectors: ReadonlyArray<Float32Array>): Array<Float64Array> => {
  const table = vectors.map(() => new Float64Array(vectors.length))
  for (const [row, vector] of vectors.entries()) {
    table[row]!.set(products(vectors.slice(0, row + 1), vector))
    for (let column = 0; column < row; column++) table[column]![row] = table[row]![column]!
  }
  return table
}

/** The columns of some rows. */
export const transposed = (rows: ReadonlyArray<ArrayLike<number>>): Array<Float32Array> => {
  const columns = Array.from({ length: rows[0]!.length }, () => new Float32Array(rows.length))
  for (const [at, row] of rows.entries()) {
    for (let column = 0; column < row.length; column++) columns[column]![at] = row[column]!
  }
  return columns
}

/** The standard error of the mean of some numbers. */
export const standardError = (values: ReadonlyArray<number>): number => {
  const centre = mean(values)
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length)
}
