import * as Schema from "effect/Schema"
import { blended, fitBlend, type HeldOutRow, isClearlyBetter, lossesOf, type Source, type Weights } from "./blend.ts"
import { Familiar, familiarityAt, familiarRange } from "./familiarity.ts"
import { fitRidge, Ridge, ridgeScores, scaled, Scaling, scalingOf } from "./ridge.ts"
import { dot, mean, sum, type Vector } from "./vectors.ts"

/** What a model made of one row. */
export interface Reading {
  /** Its own probability for each label. */
  readonly probabilities: ReadonlyArray<number>
  /** Its last hidden state, if it shows one. */
  readonly hidden?: Vector | undefined
}

/** What a head sees of one row. */
export interface Features {
  /** The facts as a unit vector. */
  readonly embedding: Vector
  /** Reading is costly, so a fit may have it for only a sample of its rows. */
  readonly reading?: Reading | undefined
}

/** A row to learn from. */
export interface Example extends Features {
  /** An index into the question's labels. */
  readonly label: number
}

/** A question as it was learned from examples. It is plain JSON. */
export const Head = Schema.Struct({
  labelCount: Schema.Int,
  /** The labels that had examples, which are the ones that the head tells apart. */
  taught: Schema.Array(Schema.Int),
  embedding: Ridge,
  hidden: Schema.optional(Schema.Struct({ scaling: Scaling, ridge: Ridge })),
  /** One over the temperature of each source of scores; 0 for a source that is not used. */
  weights: Schema.Struct({ embedding: Schema.Finite, hidden: Schema.Finite, model: Schema.Finite }),
  familiar: Familiar,
  /** Leave-one-out figures. The few weights of the blend were chosen on these same rows. */
  validation: Schema.Struct({ rows: Schema.Int, accuracy: Schema.Finite, logLoss: Schema.Finite })
})

/** A question as it was learned from examples. */
export type Head = typeof Head.Type

const logprobsOf = ({ probabilities }: Reading, taught: ReadonlyArray<number>): Array<number> =>
  taught.map((label) => Math.log(probabilities[label]! + 1e-6))

const validate = (weights: Weights, rows: ReadonlyArray<HeldOutRow>): Head["validation"] => ({
  rows: rows.length,
  accuracy: mean(rows.map(({ label, scores }) => {
    const probabilities = blended(weights, scores)
    return +(probabilities.indexOf(Math.max(...probabilities)) === label)
  })),
  logLoss: mean(lossesOf(weights, rows))
})

/** Under this many rows, validation cannot show that the model may be done without. */
const rowsToDropModel = 16

/** A fit on the embeddings alone, which tells whether any rows are worth reading. */
export interface Draft {
  readonly head: Head
  /** Finishes the fit, given a reading of some of the examples, each at its example's index. */
  readonly finish: (readings: ReadonlyArray<Reading | undefined>) => Head
}

/** The first half of `fit`. */
export const draft = (examples: ReadonlyArray<Example>, labelCount: number): Draft => {
  if (examples.length === 0) throw new Error("Head.fit: there are no examples.")
  const stray = examples.findIndex(({ label }) => !Number.isInteger(label) || label < 0 || label >= labelCount)
  if (stray >= 0) throw new Error(`Head.fit: the label of example ${stray + 1} is not one of the ${labelCount} labels.`)

  const taught = [...new Set(examples.map(({ label }) => label))].sort((a, b) => a - b)
  const labels = examples.map(({ label }) => taught.indexOf(label))
  const byEmbedding = fitRidge(examples.map(({ embedding }) => embedding), labels, taught.length)
  const rows = labels.map((label, row) => ({ label, scores: { embedding: byEmbedding.heldOut[row]! } }))
  const alone = fitBlend(["embedding"], rows)
  const cheap: Head = {
    labelCount,
    taught,
    embedding: byEmbedding.ridge,
    weights: alone,
    familiar: familiarRange(byEmbedding.cosines),
    validation: validate(alone, rows)
  }
  return { head: cheap, finish: (readings) => withReadings(cheap, rows, readings) }
}

const withReadings = (
  cheap: Head,
  rows: ReadonlyArray<HeldOutRow>,
  readings: ReadonlyArray<Reading | undefined>
): Head => {
  const { taught, weights: alone } = cheap
  const read = readings.flatMap((reading, row) => reading === undefined ? [] : [{ ...rows[row]!, reading }])
  if (read.length === 0) return cheap
  const states = read.flatMap(({ reading }) => reading.hidden === undefined ? [] : [reading.hidden])
  const scaling = states.length === read.length ? scalingOf(states) : undefined
  const byHidden = scaling &&
    fitRidge(states.map((state) => scaled(scaling, state)), read.map(({ label }) => label), taught.length)
  const sample = read.map(({ label, reading, scores }, row) => ({
    label,
    scores: { ...scores, model: logprobsOf(reading, taught), hidden: byHidden?.heldOut[row] }
  }))
  const sources: Array<Source> = byHidden ? ["embedding", "model", "hidden"] : ["embedding", "model"]
  const weights = fitBlend(sources, sample)
  if (sample.length >= rowsToDropModel && !isClearlyBetter(weights, alone, sample)) return cheap
  return {
    ...cheap,
    ...(scaling && byHidden && weights.hidden > 0 && { hidden: { scaling, ridge: byHidden.ridge } }),
    weights,
    validation: validate(weights, sample)
  }
}

/**
 * Learns a question from one or more examples. It chooses by leave-one-out validation between a head on the embedding
 * alone, which needs no model, and a blend with the model's logprobs and a head on its hidden state. A tie goes to the
 * first. Time grows with the cube of the rows.
 */
export const fit = (examples: ReadonlyArray<Example>, labelCount: number): Head =>
  draft(examples, labelCount).finish(examples.map(({ reading }) => reading))

/** Whether `predict` needs a reading of the row. */
export const needsReading = ({ weights }: Head): boolean => weights.hidden > 0 || weights.model > 0

/** How like the examples a row is, from 0 (unlike any) to 1. */
export const familiarity = (head: Head, embedding: Vector): number =>
  familiarityAt(head.familiar, Math.max(...head.embedding.examples.map((example) => dot(example, embedding))))

/** Whether `predict` needs a second opinion: the row is unfamiliar, or some label had no examples. */
export const needsSecondOpinion = (head: Head, embedding: Vector): boolean =>
  head.taught.length < head.labelCount || familiarity(head, embedding) < 1

/** How much of the second opinion is believed on a row unlike any example. The rest is spread evenly. */
const foreignTrust = 0.4

/** What the odds of the labels without examples are divided by, on a row that is like the examples of the others. */
const familiarOdds = 3

/**
 * Each label's probability for a row. `secondOpinion` is a model's own probabilities: it speaks for the labels that
 * had no examples, and leans the unsure answer that a row unlike any example gets.
 */
export const predict = (
  head: Head,
  { embedding, reading }: Features,
  secondOpinion: ReadonlyArray<number> = Array.from({ length: head.labelCount }, () => 1 / head.labelCount)
): Array<number> => {
  const { hidden, taught } = head
  if (needsReading(head) && (reading === undefined || (hidden !== undefined && reading.hidden === undefined))) {
    throw new Error("Head.predict: this head needs a reading of the row, like those that it was fitted on.")
  }
  const learned = blended(head.weights, {
    embedding: ridgeScores(head.embedding, embedding),
    model: reading && logprobsOf(reading, taught),
    hidden: hidden && ridgeScores(hidden.ridge, scaled(hidden.scaling, reading!.hidden!))
  })
  const trust = familiarity(head, embedding)
  const taughtMass = sum(taught.map((label) => secondOpinion[label]!)) + 1e-12
  const weights = secondOpinion.map((probability, label) => {
    const at = taught.indexOf(label)
    if (at < 0) return probability / familiarOdds ** trust
    const unsure = foreignTrust * probability / taughtMass + (1 - foreignTrust) / taught.length
    return taughtMass * (trust * learned[at]! + (1 - trust) * unsure)
  })
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

/** Raise it whenever fitting or predicting changes, so that kept heads are fitted again. */
export const version = 1
