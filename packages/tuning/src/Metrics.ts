import { labelsOf, type Question, wilsonInterval } from "decigraph"
import { mean } from "./fit/vectors.ts"
import { groupedSums } from "./internal/resample.ts"

/** An answer beside the truth. Both follow the order of `labelsOf`. */
export interface Prediction {
  /** They add up to 1. See `probabilitiesOf`. */
  readonly probabilities: ReadonlyArray<number>
  /** The index of the right label. See `labelIndex`. */
  readonly label: number
}

/** How good a question's answers are. */
export interface Measures {
  /** The share of rows whose most probable label is right. The first listed wins a tie. */
  readonly accuracy: number
  /** The mean F1 of the labels that occur, as the truth or as an answer. */
  readonly macroF1: number
  /** The mean squared error of the probabilities: of yes for a noul (0 to 1), otherwise summed over labels (0 to 2). */
  readonly brier: number
  /** Expected calibration error: the gap between the top probability and accuracy, over 10 bins of equal width. */
  readonly ece: number
  /** The mean of -ln p(right label), with p at least 1e-15. */
  readonly logLoss: number
  /** For a score: the mean distance, in levels, between its mean level and the right one. */
  readonly meanError?: number
}

/** The lower and upper end of a 95% confidence interval. */
export type Interval = readonly [low: number, high: number]

/** A mistake, and how many rows had it. */
export interface Confusion {
  readonly expected: string
  readonly answered: string
  readonly rows: number
}

/** The measures of a question over some rows. With no rows they are `NaN`. */
export interface Metrics extends Measures {
  readonly rows: number
  /** Wilson's interval for accuracy; for the others, 1.96 bootstrap standard errors either way. */
  readonly intervals: { readonly [Name in keyof Measures]: Interval }
  /** The ten commonest mistakes, the commonest first. */
  readonly confusions: ReadonlyArray<Confusion>
}

/** Gathers metrics a row at a time, in constant memory. */
export interface MetricsCollector {
  readonly add: (probabilities: ReadonlyArray<number>, label: number) => void
  readonly report: () => Metrics
}

const z95 = 1.959964
const bins = 10
const leastProbability = 1e-15
const confusionsShown = 10

/** Where each sum lies. From `labels` on, each label has two: twice its hits, and its rows as truth and as answer. */
const at = { rows: 0, right: 1, brier: 2, logLoss: 3, distance: 4, binGaps: 5, labels: 5 + bins }

const measuresOf = (question: Question, sums: Float64Array): Measures => {
  const rows = sums[at.rows]!
  const f1s: Array<number> = []
  for (let index = at.labels; index < sums.length; index += 2) {
    if (sums[index + 1]! > 0) f1s.push(sums[index]! / sums[index + 1]!)
  }
  return {
    accuracy: sums[at.right]! / rows,
    macroF1: mean(f1s),
    brier: sums[at.brier]! / rows / (question.type === "noul" ? 2 : 1),
    ece: sums.subarray(at.binGaps, at.labels).reduce((sum, gap) => sum + Math.abs(gap), 0) / rows,
    logLoss: sums[at.logLoss]! / rows,
    ...(question.type === "score" && { meanError: sums[at.distance]! / rows })
  }
}

const around = (value: number, resampled: ReadonlyArray<number>, highest: number): Interval => {
  const centre = mean(resampled)
  const reach = z95 * Math.sqrt(mean(resampled.map((other) => (other - centre) ** 2)))
  return [Math.max(0, value - reach), Math.min(highest, value + reach)]
}

/** Starts to gather the metrics of one question. */
export const makeMetrics = (question: Question): MetricsCollector => {
  const labels = labelsOf(question)
  const groups = groupedSums(at.labels + 2 * labels.length)
  const mistakes = new Map<number, number>()

  const add: MetricsCollector["add"] = (probabilities, label) => {
    if (probabilities.length !== labels.length || !probabilities.every((p) => p >= 0) || labels[label] === undefined) {
      throw new Error(
        `Metrics: a row needs ${labels.length} probabilities, and a label from 0 to ${labels.length - 1}.`
      )
    }
    const highest = Math.max(...probabilities)
    const answer = probabilities.indexOf(highest)
    const right = answer === label ? 1 : 0
    const sums = groups.next()
    sums[at.rows]! += 1
    sums[at.right]! += right
    sums[at.brier]! += probabilities.reduce((sum, p, index) => sum + (p - (index === label ? 1 : 0)) ** 2, 0)
    sums[at.logLoss]! -= Math.log(Math.max(probabilities[label]!, leastProbability))
    sums[at.distance]! += Math.abs(probabilities.reduce((sum, p, level) => sum + p * level, 0) - label)
    sums[at.binGaps + Math.min(bins - 1, Math.floor(highest * bins))]! += highest - right
    sums[at.labels + 2 * label]! += 2 * right
    sums[at.labels + 2 * label + 1]! += 1
    sums[at.labels + 2 * answer + 1]! += 1
    const pair = label * labels.length + answer
    if (right === 0) mistakes.set(pair, (mistakes.get(pair) ?? 0) + 1)
  }

  const report = (): Metrics => {
    const total = groups.total()
    const rows = total[at.rows]!
    const measures = measuresOf(question, total)
    const resampled = groups.resampled().map((sums) => measuresOf(question, sums))
    const interval = (name: keyof Measures, highest: number): Interval =>
      around(measures[name]!, resampled.map((other) => other[name]!), highest)
    return {
      rows,
      ...measures,
      intervals: {
        accuracy: wilsonInterval(measures.accuracy, rows),
        macroF1: interval("macroF1", 1),
        brier: interval("brier", question.type === "noul" ? 1 : 2),
        ece: interval("ece", 1),
        logLoss: interval("logLoss", Infinity),
        ...(question.type === "score" && { meanError: interval("meanError", labels.length - 1) })
      },
      confusions: [...mistakes].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, confusionsShown).map((
        [pair, rows]
      ) => ({ expected: labels[Math.floor(pair / labels.length)]!, answered: labels[pair % labels.length]!, rows }))
    }
  }
  return { add, report }
}

/** The metrics of a question's answers. */
export const metricsOf = (question: Question, predictions: Iterable<Prediction>): Metrics => {
  const collector = makeMetrics(question)
  for (const { label, probabilities } of predictions) collector.add(probabilities, label)
  return collector.report()
}
