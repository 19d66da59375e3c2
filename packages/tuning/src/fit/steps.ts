// The steps of a fit, which a node's examples and `Learned.fit` share.
import type { JsonObject } from "decigraph"
import * as Num from "effect/Number"
import * as Schema from "effect/Schema"
import {
  blended,
  fitBlend,
  type HeldOutRow,
  isClearlyLess,
  lossOf,
  type Scores,
  type Source,
  sources,
  Weights
} from "./blend.ts"
import { Familiar, familiarityAt, familiarRange, nearestOf } from "./familiarity.ts"
import { applyOverlap, fitOverlap, Overlap } from "./overlap.ts"
import { applyRidge, asLogits, fitRidge, type HeldOut, Ridge } from "./ridge.ts"
import { scaled, Scaling, scalingOf } from "./scaling.ts"
import { Spans, withSpans } from "./spans.ts"
import { mean, topOf, type Vector } from "./vectors.ts"

/** What a head sees of one row without asking a model. */
export interface Seen {
  /** The facts as a unit vector. */
  readonly embedding: Vector
  /** The facts themselves, so that a blend can compare their fields. */
  readonly facts?: JsonObject | undefined
}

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
  overlap: Schema.optional(Overlap),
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
  spans: Schema.optional(Spans),
  ...Blend.fields,
  familiar: Familiar,
  /** The few weights of the blend were chosen on these same rows. */
  validation: Validation
})

/** A question as it was learned from examples. */
export type Head = typeof Head.Type

/** What a head makes of a row without asking a model. */
export interface Glance {
  readonly facts: JsonObject
  readonly scores: Scores
  /** How like the examples the row is, from 0 (unlike any) to 1. */
  readonly familiarity: number
}

/** An example as the head sees it when it is left out. Its label is an index into `taught`. */
export interface Trial extends Glance, HeldOutRow {
  /** The example's index. */
  readonly index: number
}

/** What else a head on the embeddings is given. */
export interface EmbeddingOptions {
  /** The text of each label, embedded as a row is. It is one more example of a label that has few. */
  readonly labelTexts?: ReadonlyArray<Vector> | undefined
  /** Past this many examples, which should be shuffled, only some are trials. */
  readonly mostLandmarks?: number | undefined
}

/** A label with this many examples has nothing to learn from its own text. */
const rowsToDropText = 24

/** It takes many rows to show that spans help, and a span of many examples is near to everything. */
const spanRows = { least: 200, mostEach: 64 }

/** Fits a head on the embeddings alone. */
export const fitEmbeddings = (
  examples: ReadonlyArray<Seen & { readonly label: number }>,
  labelCount: number,
  { labelTexts, mostLandmarks }: EmbeddingOptions = {}
): { readonly head: Head; readonly trials: ReadonlyArray<Trial> } => {
  const taught = [...new Set(examples.map(({ label }) => label))].sort((a, b) => a - b)
  const texts = taught.flatMap((label) =>
    labelTexts !== undefined && examples.filter((example) => example.label === label).length < rowsToDropText
      ? [{ embedding: labelTexts[label]!, label }]
      : []
  )
  const labels = [...examples, ...texts].map(({ label }) => taught.indexOf(label))
  const vectors = [...examples, ...texts].map(({ embedding }) => new Float32Array(embedding))
  const { heldOut: all, ridge } = fitRidge({ vectors, labels, labelCount: taught.length }, mostLandmarks)
  const heldOut = all.filter(({ index }) => index < examples.length)
  const familiar = familiarRange(heldOut.map(({ cosines }) => cosines))

  const fitWith = (spans: Spans | undefined): ReturnType<typeof fitEmbeddings> => {
    const parts = { embedding: ridge, ...(spans && { spans }), familiar }
    const trials = heldOut.map((row) => ({
      ...glanceOf(parts, examples[row.index]!, row),
      index: row.index,
      label: labels[row.index]!
    }))
    const weights = fitBlend(["embedding"], trials)
    const validation = validationOf(trials.map(({ scores }) => blended(weights, scores)), trials)
    return { head: { labelCount, taught, ...parts, weights, validation }, trials }
  }
  const plain = fitWith(undefined)
  const spans = taught.map((_, own) => labels.flatMap((label, index) => label === own ? [index] : []))
  const canSpan = heldOut.length === examples.length && examples.length >= spanRows.least &&
    spans.every(({ length }) => length <= spanRows.mostEach)
  const spanned = canSpan ? fitWith(spans) : plain
  return spanned.head.validation.logLoss < plain.head.validation.logLoss ? spanned : plain
}

const logprobsOf = ({ probabilities }: Reading, taught: ReadonlyArray<number>): Array<number> =>
  taught.map((label) => Math.log(probabilities[label]! + 1e-6))

/** A head on the embedding that is no better than a guess on this many rows would only add noise to a blend. */
const rowsToDropEmbedding = 24

/** The heads that a blend may use, and what they and the model make of each trial. */
export interface ReadingsFit {
  readonly heads: Omit<Blend, "weights">
  /** The sources that are worth blending. */
  readonly sources: ReadonlyArray<Source>
  readonly rows: ReadonlyArray<HeldOutRow>
}

/**
 * Adds to each of one or more trials the scores of its reading, of a head on the hidden states if all have one, and of
 * one on the overlap of their fields if that tells the labels apart.
 */
export const fitReadings = (
  { taught, weights }: Head,
  trials: ReadonlyArray<Trial>,
  readings: ReadonlyArray<Reading>
): ReadingsFit => {
  const states = readings.flatMap(({ hidden }) => hidden === undefined ? [] : [hidden])
  const scaling = states.length === readings.length ? scalingOf(states) : undefined
  const byHidden = scaling && fitRidge({
    vectors: states.map((state) => scaled(scaling, state)),
    labels: trials.map(({ label }) => label),
    labelCount: taught.length
  })
  const byOverlap = fitOverlap(trials, taught.length)
  const rows = trials.map(({ label, scores }, row) => ({
    label,
    scores: {
      ...scores,
      model: logprobsOf(readings[row]!, taught),
      hidden: byHidden && asLogits(byHidden.heldOut[row]!.estimates),
      overlap: byOverlap?.heldOut[row]
    }
  }))
  const losses = trials.map(({ label, scores }) => lossOf(blended(weights, scores), label))
  const isGuessing = trials.length >= rowsToDropEmbedding &&
    !isClearlyLess(losses, losses.map(() => Math.log(taught.length)), 0.5)
  return {
    heads: { hidden: scaling && byHidden && { scaling, ridge: byHidden.ridge }, overlap: byOverlap?.overlap },
    sources: sources.filter((source) =>
      rows[0]!.scores[source] !== undefined && !(isGuessing && source === "embedding")
    ),
    rows
  }
}

/** A blend that keeps only the heads that it has a use for. */
export const blendOf = (weights: Weights, { hidden, overlap }: ReadingsFit["heads"]): Blend => ({
  weights,
  ...(weights.hidden > 0 && { hidden }),
  ...(weights.overlap > 0 && { overlap })
})

const glanceOf = (
  { embedding, familiar, spans }: Pick<Head, "embedding" | "familiar" | "spans">,
  { facts = {} }: Seen,
  row: Omit<HeldOut, "index"> & Partial<HeldOut>
): Glance => ({
  facts,
  scores: { embedding: asLogits(spans ? withSpans(spans, embedding.landmarks, row, row.index) : row.estimates) },
  familiarity: familiarityAt(familiar, nearestOf(row.cosines))
})

/** Applies a head to a row. */
export const glance = (head: Head, seen: Seen): Glance =>
  glanceOf(head, seen, applyRidge(head.embedding, new Float32Array(seen.embedding)))

/** The probability of each taught label under a blend. */
export const blendedWith = (
  { hidden, overlap, weights }: Blend,
  taught: ReadonlyArray<number>,
  { facts, scores }: Glance,
  reading: Reading | undefined
): Array<number> =>
  blended(weights, {
    ...scores,
    model: reading && logprobsOf(reading, taught),
    hidden: hidden && asLogits(applyRidge(hidden.ridge, scaled(hidden.scaling, reading!.hidden!)).estimates),
    overlap: overlap && applyOverlap(overlap, facts, taught.length)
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
  const taughtMass = Num.sumAll(taught.map((label) => opinion[label]!)) + 1e-12
  const weights = opinion.map((probability) => probability / familiarOdds ** familiarity)
  for (const [at, label] of taught.entries()) weights[label] = taughtMass * learned[at]!
  const total = Num.sumAll(weights)
  return weights.map((weight) => weight / total)
}
