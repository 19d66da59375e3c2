import { answerFrom, labelsOf, type Question } from "decigraph"
import * as Schema from "effect/Schema"
import { allowanceFor } from "./allowance.ts"
import { type Case, cutoffsOf } from "./cutoffs.ts"
import { labelsNeededFor } from "./labelsNeeded.ts"

/** One row of a random sample. Both fields follow the order of `labelsOf`. */
export interface SampledRow {
  /** They add up to 1. See `probabilitiesOf`. */
  readonly probabilities: ReadonlyArray<number>
  /** The index of the right label. Null for a row that was drawn but not labelled, which counts as a mistake. */
  readonly label: number | null
  /** It may be a mere copy of an earlier row, so it counts only if it is a mistake. */
  readonly isRepeat?: boolean | undefined
}

/** What to prove. */
export interface CertifyOptions {
  /** The highest share of mistakes among the cases acted on, such as 0.05. */
  readonly maxError: number
  /** Default: 0.95. */
  readonly confidence?: number | undefined
  /** Rows of the sample that the model gave no answer to. They are never acted on, so they lower the coverage. */
  readonly unanswered?: number | undefined
}

const NumberOrNull = Schema.NullOr(Schema.Finite)

/** The threshold that acts on the most cases, of those that could be proven. */
export const Bound = Schema.Struct({
  /** Null when none could be. */
  threshold: NumberOrNull,
  /** The share of the sample that it acts on. */
  coverage: Schema.Finite,
  /** What the true error among the cases acted on is proven not to exceed: `maxError`. */
  errorBound: NumberOrNull,
  /** The rows of the sample that it acts on, and the mistakes among them. */
  acted: Schema.Int,
  mistakes: Schema.Int,
  /** 0 with a threshold. Without one, about how many more labels would do, or null if more labels will not help. */
  labelsNeeded: NumberOrNull
})

/** A threshold, and what is proven of it. */
export type Bound = typeof Bound.Type

/**
 * What a sample proves about a question. The outer threshold is on the top label's probability, as in `match` and
 * `isSure`. It holds with the stated confidence, and so, all together, do the thresholds in `yes` and `no` or `cuts`.
 */
export const Certification = Schema.Struct({
  ...Bound.fields,
  rows: Schema.Int,
  maxError: Schema.Finite,
  confidence: Schema.Finite,
  /** For a noul: bounds the false accepts among the cases with `noul >= threshold`. */
  yes: Schema.optional(Bound),
  /** For a noul: bounds the false rejects among the cases with `noul <= threshold`. */
  no: Schema.optional(Bound),
  /** For each level of a score from 1: `score >= threshold` means `atLeast` that level, and `<=` means `below` it. */
  cuts: Schema.optional(Schema.Array(Schema.Struct({ level: Schema.Int, atLeast: Bound, below: Bound })))
})

/** What a sample proves about a question. */
export type Certification = typeof Certification.Type

/** The rows as a threshold on the top label's probability sees them. The first listed label wins a tie. */
export const topCases = (rows: ReadonlyArray<SampledRow>): ReadonlyArray<Case> =>
  rows.map(({ isRepeat = false, label, probabilities }) => {
    const value = Math.max(...probabilities)
    return { value, isWrong: probabilities.indexOf(value) !== label, isRepeat }
  })

interface Aim {
  readonly maxError: number
  /** The chance that this bound may be wrong. */
  readonly risk: number
  readonly rows: number
}

/** Proves a threshold above `floor`. */
const boundOf = (all: ReadonlyArray<Case>, aim: Aim, floor = -Infinity): Bound => {
  const cases = all.filter(({ value }) => value > floor)
  const cutoffs = cutoffsOf(cases, floor)
  const allowance = allowanceFor(cases.length, aim.maxError, aim.risk)
  const widest = cutoffs.findLast(({ counted, mistakes }) => mistakes <= allowance[counted]!)
  if (widest === undefined) {
    const labelsNeeded = labelsNeededFor(cutoffs, { ...aim, eligible: cases.length })
    return { threshold: null, coverage: 0, errorBound: null, acted: 0, mistakes: 0, labelsNeeded }
  }
  const { acted, mistakes, threshold } = widest
  return { threshold, coverage: acted / aim.rows, errorBound: aim.maxError, acted, mistakes, labelsNeeded: 0 }
}

/** A cut on each side of the halfway mark under every level. A noul is a score of two levels. */
const cutsOf = (question: Question, rows: ReadonlyArray<SampledRow>, aim: Aim): NonNullable<Certification["cuts"]> => {
  const means = rows.map(({ probabilities }) => {
    const answer = answerFrom(question, probabilities)
    return answer.type === "noul" ? answer.noul : (answer as { readonly score: number }).score
  })
  const levels = labelsOf(question).slice(1).map((_, index) => index + 1)
  const shared = { ...aim, risk: aim.risk / (2 * levels.length) }
  // The lower side is the upper one in a mirror.
  const side = (level: number, sign: 1 | -1): Bound => {
    const halfway = sign * (level - 0.5)
    const cases = rows.map(({ isRepeat = false, label }, index) => ({
      value: sign * means[index]!,
      isWrong: label === null || sign * label < halfway,
      isRepeat
    }))
    const bound = boundOf(cases, shared, halfway)
    return { ...bound, threshold: bound.threshold === null ? null : Math.abs(bound.threshold) }
  }
  return levels.map((level) => ({ level, atLeast: side(level, 1), below: side(level, -1) }))
}

const checkRows = (question: Question, rows: ReadonlyArray<SampledRow>): void => {
  const labels = labelsOf(question)
  const faulty = rows.findIndex(({ label, probabilities }) =>
    probabilities.length !== labels.length || !probabilities.every((p) => p >= 0) ||
    !(Math.abs(probabilities.reduce((sum, p) => sum + p, 0) - 1) < 1e-6) ||
    (label !== null && labels[label] === undefined)
  )
  if (faulty < 0) return
  throw new Error(
    `certify: row ${faulty + 1} needs ${labels.length} probabilities that add up to 1, ` +
      `and a label from 0 to ${labels.length - 1} or null.`
  )
}

/**
 * Finds the threshold that acts on the most cases while the error among them is proven to be at most `maxError`. The
 * proof is exact for any number of rows, covers the search, and assumes nothing of the model. The rows must be a random
 * sample of the cases to come, and nothing may have been fitted on them. Throws on a malformed row or option.
 */
export const certify = (
  question: Question,
  rows: ReadonlyArray<SampledRow>,
  { confidence = 0.95, maxError, unanswered = 0 }: CertifyOptions
): Certification => {
  for (const [name, value] of Object.entries({ maxError, confidence })) {
    if (!(value > 0 && value < 1)) throw new Error(`certify: "${name}" must be between 0 and 1, not ${value}.`)
  }
  checkRows(question, rows)
  const aim = { maxError, risk: 1 - confidence, rows: rows.length + unanswered }
  const top = { ...boundOf(topCases(rows), aim), rows: aim.rows, maxError, confidence }
  if (question.type === "choice") return top
  const cuts = cutsOf(question, rows, aim)
  return question.type === "score" ? { ...top, cuts } : { ...top, yes: cuts[0]!.atLeast, no: cuts[0]!.below }
}

/** A bound, with the name that its threshold has on a node. */
export interface NamedBound extends Bound {
  /** The question's name; for a noul's sides `NAMEYes` and `NAMENo`; for cuts `NAMEAtLeast2` and `NAMEBelow2`. */
  readonly name: string
  /** What the threshold is compared with, such as `noul >=`. */
  readonly test: string
}

/** Every bound of a question's certification, that of the top probability first. */
export const boundsOf = (name: string, { cuts = [], no, yes, ...top }: Certification): ReadonlyArray<NamedBound> => [
  { ...top, name, test: "top probability >=" },
  ...yes && no ? [{ ...yes, name: `${name}Yes`, test: "noul >=" }, { ...no, name: `${name}No`, test: "noul <=" }] : [],
  ...cuts.flatMap(({ atLeast, below, level }) => [
    { ...atLeast, name: `${name}AtLeast${level}`, test: "score >=" },
    { ...below, name: `${name}Below${level}`, test: "score <=" }
  ])
]
