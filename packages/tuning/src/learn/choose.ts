import { blended, fitBlend, fitWithoutEach, isClearlyLess, leastGain, lossOf, partOf, type Term } from "../fit/blend.ts"
import {
  type Blend,
  blendOf,
  fitReadings,
  type Head,
  type Reading,
  type Trial,
  type Validation,
  validationOf,
  withUntaught
} from "../fit/steps.ts"
import { mean } from "../fit/vectors.ts"
import type { Summary } from "./file.ts"
import { blendApplies, isCalibration, isHandedOn, keptAnswer } from "./policy.ts"

/** The way that a question will be answered. */
export interface Choice extends Pick<Summary, "method" | "handOnBelow" | "handedOn" | "learned" | "model"> {
  readonly blend: Blend | undefined
  readonly standsAlone: boolean
}

/** The held-out answer to each row of the sample. */
interface Answered {
  readonly answers: ReadonlyArray<ReadonlyArray<number>>
  readonly figures: Validation
}

/** One thing to make of the model's answers. */
interface Use extends Answered {
  readonly blend?: Blend | undefined
}

const cutOffs = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95]

/** A cut-off that keeps fewer rows of the sample than this has too little evidence. */
const leastKept = 16

/** A label's bias, and a head on the hidden state, each need this many rows of the sample for each label. */
const rowsPerLabel = 3

/** With fewer rows in the sample than this, a small gap in log loss is mostly chance. */
const rowsToTellTies = 64

/** A head on fewer rows than that is believed only if it is this accurate. */
const soundAccuracy = 0.9

/** On so few rows a good blend often loses a row by chance. A part of it may not, and is better than none. */
const shares = [1, 0.6, 0.3]

/** What can be made of a model's answer, in the order in which few rows should trust them. */
const termsToTry = (hasEnoughRows: boolean, sources: ReadonlyArray<Term>): Array<ReadonlyArray<Term>> => {
  if (!hasEnoughRows) return [["embedding", "model"], ["model"]]
  return [sources, [...sources, "bias"], ["model", "bias"], ["model"]]
}

const methodOf = (blend: Blend | undefined): Summary["method"] => {
  if (blend === undefined) return "declined"
  const { embedding, model, overlap } = blend.weights
  return isCalibration(blend.weights) ? "calibration" : embedding + model + overlap === 0 ? "hidden" : "blend"
}

/**
 * Chooses, on a sample of two or more trials that the model has read, what to make of the model's answers and which
 * rows to ask it about. Whatever is chosen is as accurate as the model there. A tie goes to the cheaper way.
 */
export const choose = (
  head: Head,
  rowCount: number,
  trials: ReadonlyArray<Trial>,
  readings: ReadonlyArray<Reading>
): Choice => {
  const { taught } = head
  const truth = trials.map(({ label }) => ({ label: taught[label]! }))
  const measured = (answers: Answered["answers"]): Answered => ({ answers, figures: validationOf(answers, truth) })
  const lossesOf = ({ answers }: Answered): Array<number> => truth.map(({ label }, row) => lossOf(answers[row]!, label))

  const model = measured(readings.map(({ probabilities }) => probabilities))
  const { heads, rows, sources } = fitReadings(head, trials, readings)
  const uses = termsToTry(rows.length >= rowsPerLabel * taught.length, sources).flatMap((terms) => {
    const [weights, heldOut] = [fitBlend(terms, rows), fitWithoutEach(terms, rows)]
    return (rows.length >= rowsToTellTies ? [1] : shares).map((share): Use => {
      const blend = blendOf(partOf(weights, share), heads)
      const answers = rows.map(({ scores }, row) => {
        const [{ familiarity }, opinion] = [trials[row]!, model.answers[row]!]
        const learned = blended(partOf(heldOut[row]!, share), scores)
        return blendApplies(blend, familiarity) ? withUntaught(taught, learned, opinion, familiarity) : opinion
      })
      return { ...measured(answers), blend }
    })
  })
  const isAsAccurate = ({ figures }: Answered, other: Answered): boolean => figures.accuracy >= other.figures.accuracy
  const gains = uses.filter((use) =>
    isAsAccurate(use, model) && use.figures.logLoss < model.figures.logLoss - leastGain
  )
  const leastLoss = Math.min(...gains.map(({ figures }) => figures.logLoss))
  const reading: Use = (rows.length >= rowsToTellTies
    ? gains.findLast(({ figures }) => figures.logLoss <= leastLoss + leastGain)
    : gains.find((use) => !gains.some((other) => isClearlyLess(lossesOf(other), lossesOf(use), 2)))) ?? model

  const own = trials.map(({ scores }) => blended(head.weights, scores))
  const kept = own.map((probabilities) => keptAnswer(head, rowCount, probabilities))
  const cascade = (handOnBelow: number, use: Use) => {
    const handed = trials.map(({ familiarity }, row) => isHandedOn(own[row]!, familiarity, handOnBelow))
    const answers = handed.map((isHanded, row) => isHanded ? use.answers[row]! : kept[row]!)
    return { ...measured(answers), blend: use.blend, handOnBelow, handedOn: mean(handed.map(Number)) }
  }
  const alone = cascade(0, model)
  // A handful of rows cannot show that the head is the model's equal.
  const standsAlone = rows.length < leastKept ? !isAsAccurate(model, alone) : isAsAccurate(alone, model)
  // A read costs ten or more embeddings, so a head that already beats the model yields only to strong evidence.
  const errors = isAsAccurate(model, alone) || rows.length < rowsToTellTies ? 1 : 2
  // A head on few rows that makes mistakes is mostly level with the model by luck, so any gain from reading is taken.
  const isShaky = rowCount < rowsToTellTies && alone.figures.accuracy < soundAccuracy
  const isReadingBetter = isShaky
    ? alone.figures.logLoss > reading.figures.logLoss - leastGain
    : !isAsAccurate(alone, reading) && isClearlyLess(lossesOf(reading), lossesOf(alone), errors)
  const chosen = standsAlone && !isReadingBetter ?
    alone :
    (isShaky ? [] : cutOffs).map((cutOff) => cascade(cutOff, reading)).find((way) =>
      (1 - way.handedOn) * rows.length >= leastKept && isAsAccurate(way, reading) &&
      way.figures.logLoss <= reading.figures.logLoss + leastGain
    ) ?? cascade(1, reading)

  const { blend, figures, handedOn, handOnBelow } = chosen
  const method = handOnBelow < 1 && blend === undefined ? "embedding" : methodOf(blend)
  return { method, handOnBelow, handedOn, learned: figures, model: model.figures, blend, standsAlone }
}
