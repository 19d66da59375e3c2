import * as Schema from "effect/Schema"

/** Cosines with the nearest example: at `unlike` or below a text is foreign, and at `like` or above it is familiar. */
export const Familiar = Schema.Struct({ unlike: Schema.Finite, like: Schema.Finite })

/** Cosines with the nearest example that part foreign texts from familiar ones. */
export type Familiar = typeof Familiar.Type

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value))

const lowestTenth = (values: ReadonlyArray<number>): number =>
  Float64Array.from(values).sort()[Math.floor(values.length / 10)] ?? 0

/** The cosine with the nearest example, or 0 if none is nearer than that. */
export const nearestOf = (cosines: Float64Array): number => cosines.reduce((best, cosine) => Math.max(best, cosine), 0)

/** This many rows show what unrelated texts score. */
const sampleRows = 300

/**
 * Takes as familiar what lies about as near to an example as most examples lie to another. `others` has each example's
 * cosines with the rest.
 */
export const familiarRange = (others: ReadonlyArray<Float64Array>): Familiar => {
  const sample = others.filter((_, row) => row % Math.ceil(others.length / sampleRows) === 0)
  // Texts that share field names have a high cosine even when they are unrelated.
  const unrelated = clamp(lowestTenth(sample.flatMap((row) => [...row])), 0, 0.6)
  const neighbour = lowestTenth(others.map(nearestOf))
  // The bounds keep examples that are all paraphrases, or all strangers, from making every text foreign or familiar.
  const reach = clamp(neighbour - unrelated, 0.25 * (1 - unrelated), 0.4 * (1 - unrelated))
  return { unlike: unrelated + reach / 2, like: unrelated + reach }
}

/** From 0, for a text unlike any example, to 1. */
export const familiarityAt = ({ like, unlike }: Familiar, nearest: number): number =>
  clamp((nearest - unlike) / (like - unlike), 0, 1)
