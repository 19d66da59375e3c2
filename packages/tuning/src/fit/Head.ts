import * as Num from "effect/Number"
import { blended, fitBlend, isClearlyLess, lossOf, type Weights } from "./blend.ts"
import {
  blendedWith,
  blendOf,
  fitEmbeddings,
  fitReadings,
  glance,
  Head,
  type Reading,
  type Seen,
  type Trial,
  validationOf,
  withUntaught
} from "./steps.ts"
import { type Vector } from "./vectors.ts"

export { Head, type Reading }

/** What a head sees of one row. */
export interface Features extends Seen {
  /** Reading is costly, so a fit may have it for only a sample of its rows. */
  readonly reading?: Reading | undefined
}

/** A row to learn from. */
export interface Example extends Features {
  /** An index into the question's labels. */
  readonly label: number
}

/** Under this many rows, validation cannot show that the model may be done without. */
const rowsToDropModel = 16

/** A fit on the embeddings alone, which tells whether any rows are worth reading. */
export interface Draft {
  readonly head: Head
  /** Finishes the fit, given a reading of some of the examples, each at its example's index. */
  readonly finish: (readings: ReadonlyArray<Reading | undefined>) => Head
}

/** The first half of `fit`. */
export const draft = (
  examples: ReadonlyArray<Example>,
  labelCount: number,
  labelTexts?: ReadonlyArray<Vector>
): Draft => {
  if (examples.length === 0) throw new Error("Head.fit: there are no examples.")
  const stray = examples.findIndex(({ label }) => !Number.isInteger(label) || label < 0 || label >= labelCount)
  if (stray >= 0) throw new Error(`Head.fit: the label of example ${stray + 1} is not one of the ${labelCount} labels.`)

  const { head, trials } = fitEmbeddings(examples, labelCount, { labelTexts })
  return { head, finish: (readings) => withReadings(head, trials, readings) }
}

const withReadings = (
  cheap: Head,
  trials: ReadonlyArray<Trial>,
  readings: ReadonlyArray<Reading | undefined>
): Head => {
  const read = trials.filter(({ index }) => readings[index] !== undefined)
  if (read.length === 0) return cheap
  const { heads, rows, sources } = fitReadings(cheap, read, read.map(({ index }) => readings[index]!))
  const weights = fitBlend(sources, rows)
  const lossesOf = (used: Weights): Array<number> =>
    rows.map(({ label, scores }) => lossOf(blended(used, scores), label))
  if (rows.length >= rowsToDropModel && !isClearlyLess(lossesOf(weights), lossesOf(cheap.weights))) return cheap
  const validation = validationOf(rows.map(({ scores }) => blended(weights, scores)), rows)
  return { ...cheap, ...blendOf(weights, heads), validation }
}

/**
 * Learns a question from one or more examples. It chooses by leave-one-out validation between a head on the embedding
 * alone, which needs no model, and a blend with the model's logprobs and heads on its hidden state and on the overlap
 * of the fields. A tie goes to the first. Time grows with the cube of the rows. `labelTexts` has the text of each label,
 * embedded as a row is, which is one more example of a label that has few.
 */
export const fit = (examples: ReadonlyArray<Example>, labelCount: number, labelTexts?: ReadonlyArray<Vector>): Head =>
  draft(examples, labelCount, labelTexts).finish(examples.map(({ reading }) => reading))

/** Whether `predict` needs a reading of the row. */
export const needsReading = ({ weights }: Head): boolean => weights.hidden > 0 || weights.model > 0

/** How like the examples a row is, from 0 (unlike any) to 1. */
export const familiarity = (head: Head, embedding: Vector): number => glance(head, { embedding }).familiarity

/** Whether `predict` needs a second opinion: the row is unfamiliar, or some label had no examples. */
export const needsSecondOpinion = (head: Head, embedding: Vector): boolean =>
  head.taught.length < head.labelCount || familiarity(head, embedding) < 1

/** How much of the second opinion is believed on a row unlike any example. The rest is spread evenly. */
const foreignTrust = 0.4

/**
 * Each label's probability for a row. `secondOpinion` is a model's own probabilities: it speaks for the labels that
 * had no examples, and leans the unsure answer that a row unlike any example gets.
 */
export const predict = (
  head: Head,
  { embedding, facts, reading }: Features,
  secondOpinion: ReadonlyArray<number> = Array.from({ length: head.labelCount }, () => 1 / head.labelCount)
): Array<number> => {
  const { hidden, taught } = head
  if (needsReading(head) && (reading === undefined || (hidden !== undefined && reading.hidden === undefined))) {
    throw new Error("Head.predict: this head needs a reading of the row, like those that it was fitted on.")
  }
  if (head.overlap !== undefined && facts === undefined) {
    throw new Error("Head.predict: this head compares the fields of a row, so it needs the facts.")
  }
  const seen = glance(head, { embedding, facts })
  const trust = seen.familiarity
  const taughtMass = Num.sumAll(taught.map((label) => secondOpinion[label]!)) + 1e-12
  const learned = blendedWith(head, taught, seen, reading).map((probability, at) => {
    const unsure = foreignTrust * secondOpinion[taught[at]!]! / taughtMass + (1 - foreignTrust) / taught.length
    return trust * probability + (1 - trust) * unsure
  })
  return withUntaught(taught, learned, secondOpinion, trust)
}

/** Raise it whenever fitting or predicting changes, so that kept heads are fitted again. */
export const version = 4
