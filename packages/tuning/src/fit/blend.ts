import { dot, mean, softmax, sum } from "./vectors.ts"

/** What can score the labels: a head on the embedding, a head on the hidden state, or the model's own logprobs. */
export type Source = "embedding" | "hidden" | "model"

/** A score per label from each of some sources. */
export type Scores = { readonly [S in Source]?: ReadonlyArray<number> | undefined }

/** What each source's scores are multiplied by before they are added: one over its temperature. */
export type Weights = { readonly [S in Source]: number }

/** A row's true label, and its scores from heads that were fitted without it. */
export interface HeldOutRow {
  readonly label: number
  readonly scores: Scores
}

const sources = ["embedding", "hidden", "model"] as const

/** With little evidence, the model is taken at its word and a head is not. `pull` is the inverse of a variance. */
const priors = { embedding: { at: 0, pull: 0.02 }, hidden: { at: 0, pull: 0.02 }, model: { at: 1, pull: 1 } }

const sweeps = 30

/** The probabilities that a blend gives. */
export const blended = (weights: Weights, scores: Scores): Array<number> => {
  const [first] = Object.values(scores)
  return softmax(
    first!.map((_, label) => sum(sources.map((source) => weights[source] * (scores[source]?.[label] ?? 0))))
  )
}

/** Each row's log loss under a blend. */
export const lossesOf = (weights: Weights, rows: ReadonlyArray<HeldOutRow>): Array<number> =>
  rows.map(({ label, scores }) => -Math.log(blended(weights, scores)[label]! + 1e-12))

/** The weights of some sources that give the least log loss, by Newton steps on one weight at a time. */
export const fitBlend = (used: ReadonlyArray<Source>, rows: ReadonlyArray<HeldOutRow>): Weights => {
  const weights = { embedding: 0, hidden: 0, model: 0 }
  // As if one more row had gone wrong, so that a few rows that all go right do not prove certainty.
  const doubt = 1 / (rows.length + 2)
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const source of used) {
      const { at, pull } = priors[source]
      let slope = pull * (weights[source] - at)
      let curvature = pull
      for (const { label, scores } of rows) {
        const own = scores[source]!
        const probabilities = blended(weights, scores)
        const expected = dot(probabilities, own)
        slope += expected - (1 - doubt) * own[label]! - doubt * mean(own)
        curvature += dot(probabilities, own.map((score) => (score - expected) ** 2))
      }
      const longestStep = source === "model" ? 0.25 : 2
      const step = Math.max(-longestStep, Math.min(longestStep, slope / curvature))
      weights[source] = Math.max(0, weights[source] - step)
    }
  }
  return weights
}

/** The smallest gain in mean log loss that is worth a costlier blend. */
const leastGain = 0.02

/** Whether one blend beats another on the same rows by more than chance would explain. */
export const isClearlyBetter = (blend: Weights, other: Weights, rows: ReadonlyArray<HeldOutRow>): boolean => {
  const losses = lossesOf(blend, rows)
  const gains = lossesOf(other, rows).map((loss, row) => loss - losses[row]!)
  const gain = mean(gains)
  const standardError = Math.sqrt(mean(gains.map((value) => (value - gain) ** 2)) / gains.length)
  return gain > Math.max(leastGain, standardError)
}
