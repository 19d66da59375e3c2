import * as Schema from "effect/Schema"
import { mean, softmax, standardError } from "./vectors.ts"

/** All that can score the labels. */
export const sources = ["embedding", "model", "hidden", "overlap"] as const

/** What can score the labels: a head on the embedding, the hidden state or the fields' overlap, or the model's logprobs. */
export type Source = typeof sources[number]

/** A score per label from each of some sources. */
export type Scores = { readonly [S in Source]?: ReadonlyArray<number> | undefined }

/** What each source's scores are multiplied by before they are added: one over its temperature, or 0 if it is unused. */
export const Weights = Schema.Struct({
  embedding: Schema.Finite,
  hidden: Schema.Finite,
  overlap: Schema.Finite,
  model: Schema.Finite,
  /** What is then added for each label. */
  bias: Schema.optional(Schema.Array(Schema.Finite))
})

/** What each source's scores are multiplied by before they are added. */
export type Weights = typeof Weights.Type

/** What a blend is free to fit. */
export type Term = Source | "bias"

/** A row's true label, and its scores from heads that were fitted without it. */
export interface HeldOutRow {
  readonly label: number
  readonly scores: Scores
}

/** Where a weight is expected to lie. `pull` is the inverse of a variance. */
type Prior = Readonly<Record<"at" | "pull" | "longestStep" | "least", number>>

/** Heads are trusted in full from this many rows, if there are also enough for each label. */
const rowsToTrust = { all: 24, eachLabel: 6 }

/**
 * A few dozen rows can fit a head, and are too few to weigh it well. So each head starts at its usual weight, and takes
 * a part of the model's, whose evidence it shares. With fewer rows still, the model is taken at its word.
 */
const priorsFor = (terms: ReadonlyArray<Term>, rows: number, labels: number): Record<Term, Prior> => {
  const trust = Math.min(1, rows / Math.max(rowsToTrust.all, rowsToTrust.eachLabel * labels))
  const heads = terms.filter((term) => term === "hidden" || term === "overlap").length
  return {
    embedding: { at: 0, pull: 0.02, longestStep: 2, least: 0 },
    hidden: { at: 2 * trust * Math.log(labels), pull: 1, longestStep: 2, least: 0 },
    overlap: { at: 1.5 * trust, pull: 8, longestStep: 0.25, least: 0 },
    model: { at: 1 - 0.45 * trust * heads, pull: heads === 0 ? 1 : 4, longestStep: 0.25, least: 0 },
    bias: { at: 0, pull: 1, longestStep: 1, least: -Infinity }
  }
}

const mostSweeps = 40

const widthOf = ({ embedding, model }: Scores): number => (embedding ?? model)!.length

/** The probabilities that a blend gives. */
export const blended = (weights: Weights, scores: Scores): Array<number> => {
  const logits = Array.from({ length: widthOf(scores) }, (_, label) => weights.bias?.[label] ?? 0)
  for (const source of sources) {
    scores[source]?.forEach((score, label) => logits[label]! += weights[source] * score)
  }
  return softmax(logits)
}

/** The log loss of some probabilities, given the right label. */
export const lossOf = (probabilities: ReadonlyArray<number>, label: number): number =>
  -Math.log(probabilities[label]! + 1e-12)

/** One number of a blend, and what it multiplies in each row. */
interface Parameter {
  readonly term: Term
  readonly scores: ReadonlyArray<ReadonlyArray<number>>
  value: number
}

/** The weights that give the least log loss, by Newton steps on one at a time. */
export const fitBlend = (terms: ReadonlyArray<Term>, rows: ReadonlyArray<HeldOutRow>): Weights => {
  const width = widthOf(rows[0]!.scores)
  const parameters = terms.flatMap((term): Array<Parameter> =>
    term !== "bias"
      ? [{ term, scores: rows.map(({ scores }) => scores[term]!), value: 0 }]
      : Array.from({ length: width }, (_, label) => {
        const only = Array.from({ length: width }, (_, at) => +(at === label))
        return { term, scores: rows.map(() => only), value: 0 }
      })
  )
  const priors = priorsFor(terms, rows.length, width)
  const logits = rows.map(() => Array.from({ length: width }, () => 0))
  // As if one more row had gone wrong, so that a few rows that all go right do not prove certainty.
  const doubt = 1 / (rows.length + 2)

  const improve = (parameter: Parameter): number => {
    const { at, least, longestStep, pull } = priors[parameter.term]
    let slope = pull * (parameter.value - at)
    let curvature = pull
    for (const [row, own] of parameter.scores.entries()) {
      const probabilities = softmax(logits[row]!)
      let expected = 0
      let squares = 0
      for (let label = 0; label < width; label++) {
        expected += probabilities[label]! * own[label]!
        squares += probabilities[label]! * own[label]! ** 2
      }
      slope += expected - (1 - doubt) * own[rows[row]!.label]! - doubt * mean(own)
      curvature += squares - expected ** 2
    }
    const step = Math.max(-longestStep, least - parameter.value, Math.min(longestStep, -slope / curvature))
    parameter.value += step
    parameter.scores.forEach((own, row) => own.forEach((score, label) => logits[row]![label]! += step * score))
    return Math.abs(step)
  }
  for (let sweep = 0; sweep < mostSweeps; sweep++) if (Math.max(...parameters.map(improve)) < 1e-3) break

  const valuesOf = (wanted: Term): Array<number> =>
    parameters.filter(({ term }) => term === wanted).map(({ value }) => value)
  return {
    embedding: valuesOf("embedding")[0] ?? 0,
    hidden: valuesOf("hidden")[0] ?? 0,
    overlap: valuesOf("overlap")[0] ?? 0,
    model: valuesOf("model")[0] ?? 0,
    ...(terms.includes("bias") && { bias: valuesOf("bias") })
  }
}

/** Weights that go only a share of the way from the model's own answer. */
export const partOf = ({ bias, embedding, hidden, model, overlap }: Weights, share: number): Weights => ({
  embedding: share * embedding,
  hidden: share * hidden,
  overlap: share * overlap,
  model: share * model + (1 - share),
  ...(bias && { bias: bias.map((value) => share * value) })
})

const folds = 5

/** For each of two or more rows, weights that were fitted without it. */
export const fitWithoutEach = (terms: ReadonlyArray<Term>, rows: ReadonlyArray<HeldOutRow>): Array<Weights> => {
  const fits = rows.slice(0, folds).map((_, fold) => fitBlend(terms, rows.filter((_, row) => row % folds !== fold)))
  return rows.map((_, row) => fits[row % folds]!)
}

/** The smallest gain in mean log loss that is worth a costlier way to answer. */
export const leastGain = 0.02

/** Whether some losses are less than others on the same rows, by more than some standard errors. */
export const isClearlyLess = (losses: ReadonlyArray<number>, others: ReadonlyArray<number>, errors = 1): boolean => {
  const gains = others.map((loss, row) => loss - losses[row]!)
  return mean(gains) > Math.max(leastGain, errors * standardError(gains))
}
