import * as Schema from "effect/Schema"
import { mean, unit, type Vector } from "./vectors.ts"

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
export const scaled = ({ means, spreads }: Scaling, vector: Vector): Float32Array =>
  unit(Array.from(vector, (value, at) => (value - means[at]!) / spreads[at]!))
