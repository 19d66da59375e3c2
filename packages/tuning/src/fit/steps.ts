// The steps of a fit, which a node's examples and `Learned.fit` share.
import * as Schema from "effect/Schema"
import { blended, fitBlend, type HeldOutRow, lossOf, type Scores, Weights } from "./blend.ts"
import { Familiar, familiarityAt, familiarRange, nearestOf } from "./familiarity.ts"
import { applyRidge, fitRidge, Ridge } from "./ridge.ts"
import { scaled, Scaling, scalingOf } from "./scaling.ts"
import { mean, sum, topOf, type Vector } from "./vectors.ts"

/** What a model made of one row. */
export interface Reading {
  /** Its own probability for each label. */
  readonly probabilities: ReadonlyArray<number>
  /** Its last hidden state, if it shows one. */
  readonly hidden?: Vector | undefined
}

/** How well held-out rows were answered. */
export const Validation = Schema.Struct({ rows: Schema.Int, accuracy: Schema.Finite, logLoss: Schema.Finite })

/** How well held-out rows were answered. */
export type Validation = typeof Validation.Type

/** Measures each row's probabilities against its label. */
export const validationOf = (
  answers: ReadonlyArray<ReadonlyArray<number>>,
  rows: ReadonlyArray<{ readonly label: number }>
): Validation => ({
  rows: rows.length,
  accuracy: mean(rows.map(({ label }, row) => +(topOf(answers[row]!) === label))),
  logLoss: mean(rows.map(({ label }, row) => lossOf(answers[row]!, label)))
})

/** How the sources of scores are combined. */
export const Blend = Schema.Struct({
  hidden: Schema.optional(Schema.Struct({ scaling: Scaling, ridge: Ridge })),
  weights: Weights
})

/** How the sources of scores are combined. */
export type Blend = typeof Blend.Type

/** A question as it was learned from examples. It is plain JSON. */
export const Head = Schema.Struct({
  labelCount: Schema.Int,
  /** The labels that had examples, which are the ones that the head tells apart. */
  taught: Schema.Array(Schema.Int),
  embedding: Ridge,
  ...Blend.fields,
  familiar: Familiar,
  /** The few weights of the blend were chosen on these same rows. */
  validation: Validation
})

/** A question as it was learned from examples. */
export type Head = typeof Head.Type

/** What a head makes of a row's embedding. */
export interface Glance {
  readonly scores: Scores
  /** How like the examples the row is, from 0 (unlike any) to 1. */
  readonly familiarity: number
}

/** An example as the head sees it when it is left out. Its label is an index into `taught`. */
export interface Trial extends Glance, HeldOutRow {
  /** The example's index. */
  readonly index: number
}

/** Fits a head on the embeddings alone. Past `mostLandmarks` examples, which should be shuffled, only some are trials. */
export const fitEmbeddings = (
  examples: ReadonlyArray<{ readonly embedding: Vector; readonly label: number }>,
  labelCount: number,
  mostLandmarks?: number
): { readonly head: Head; readonly trials: ReadonlyArray<Trial> } => {
  const taught = [...new Set(examples.map(({ label }) => label))].sort((a, b) => a - b)
  const labels = examples.map(({ label }) => taught.indexOf(label))
  const vectors = examples.map(({ embedding }) => new Float32Array(embedding))
  const { heldOut, ridge } = fitRidge({ vectors, labels, labelCount: taught.length }, mostLandmarks)
  const familiar = familiarRange(heldOut.map(({ cosines }) => cosines))
  const trials = heldOut.map(({ cosines, index, scores }) => ({
    index,
    label: labels[index]!,
    scores: { embedding: scores },
    familiarity: familiarityAt(familiar, nearestOf(cosines))
  }))
  const weights = fitBlend(["embedding"], trials)
  const validation = validationOf(trials.map(({ scores }) => blended(weights, scores)), trials)
  return { head: { labelCount, taught, embedding: ridge, weights, familiar, validation }, trials }
}

const logprobsOf = ({ probabilities }: Reading, taught: ReadonlyArray<number>): Array<number> =>
  taught.map((label) => Math.log(probabilities[label]! + 1e-6))

/** Adds to each of one or more trials the scores of its reading, and of a head on the hidden states if all have one. */
export const fitReadings = (
  { taught }: Head,
  trials: ReadonlyArray<Trial>,
  readings: ReadonlyArray<Reading>
): { readonly hidden: Blend["hidden"]; readonly rows: ReadonlyArray<HeldOutRow> } => {
  const states = readings.flatMap(({ hidden }) => hidden === undefined ? [] : [hidden])
  const scaling = states.length === readings.length ? scalingOf(states) : undefined
  const byHidden = scaling && fitRidge({
    vectors: states.map((state) => scaled(scaling, state)),
    labels: trials.map(({ label }) => label),
    labelCount: taught.length
  })
  return {
    hidden: scaling && byHidden && { scaling, ridge: byHidden.ridge },
    rows: trials.map(({ label, scores }, row) => ({
      label,
      scores: { ...scores, model: logprobsOf(readings[row]!, taught), hidden: byHidden?.heldOut[row]!.scores }
    }))
  }
}

/** A blend that keeps the head on the hidden state only if it has a use for it. */
export const blendOf = (weights: Weights, hidden: Blend["hidden"]): Blend =>
  weights.hidden > 0 ? { weights, hidden } : { weights }

/** Applies a head to a row's embedding. */
export const glance = (head: Head, embedding: Vector): Glance => {
  const { cosines, scores } = applyRidge(head.embedding, new Float32Array(embedding))
  return { scores: { embedding: scores }, familiarity: familiarityAt(head.familiar, nearestOf(cosines)) }
}

/** The probability of each taught label under a blend. */
export const blendedWith = (
  { hidden, weights }: Blend,
  taught: ReadonlyArray<number>,
  { scores }: Glance,
  reading: Reading | undefined
): Array<number> =>
  blended(weights, {
    ...scores,
    model: reading && logprobsOf(reading, taught),
    hidden: hidden && applyRidge(hidden.ridge, scaled(hidden.scaling, reading!.hidden!)).scores
  })

/** What the odds of the labels without examples are divided by, on a row that is like the examples of the others. */
const familiarOdds = 3

/** Every label's probability, from those of the taught labels and an opinion that speaks for the rest. */
export const withUntaught = (
  taught: ReadonlyArray<number>,
  learned: ReadonlyArray<number>,
  opinion: ReadonlyArray<number>,
  familiarity: number
): Array<number> => {
  const taughtMass = sum(taught.map((label) => opinion[label]!)) + 1e-12
  const weights = opinion.map((probability) => probability / familiarOdds ** familiarity)
  for (const [at, label] of taught.entries()) weights[label] = taughtMass * learned[at]!
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}
