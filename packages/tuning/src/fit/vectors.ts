/** A list of numbers, typed or plain. */
export type Vector = Float32Array | ReadonlyArray<number>

/** The dot product of two vectors of one length. */
export const dot = (left: Vector, right: Vector): number => {
  let total = 0
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!
  return total
}

/** The sum of some numbers. */
export const sum = (values: ReadonlyArray<number>): number => values.reduce((total, value) => total + value, 0)

/** The mean of one or more numbers. */
export const mean = (values: ReadonlyArray<number>): number => sum(values) / values.length

/** Probabilities in proportion to the exponentials of the logits. */
export const softmax = (logits: ReadonlyArray<number>): Array<number> => {
  const top = Math.max(...logits)
  const weights = logits.map((logit) => Math.exp(logit - top))
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

/** A vector to four decimals, which keeps a head's file small. */
export const rounded = (vector: Vector): Array<number> => Array.from(vector, (value) => Math.round(value * 1e4) / 1e4)

/** The dot product of each pair of vectors. */
export const pairwise = (vectors: ReadonlyArray<Vector>): Array<Float64Array> => {
  const table = vectors.map(() => new Float64Array(vectors.length))
  for (const [row, vector] of vectors.entries()) {
    for (let column = 0; column <= row; column++) {
      table[row]![column] = table[column]![row] = dot(vector, vectors[column]!)
    }
  }
  return table
}
