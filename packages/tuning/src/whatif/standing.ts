import {
  type Answer,
  answerFrom,
  type DryRun,
  isSure,
  labelIndex,
  type Ledger,
  probabilitiesOf,
  type Question,
  type Thresholds
} from "decigraph"
import { topOf } from "../fit/vectors.ts"

/** How a labelled answer fares: acted on and right, acted on and wrong, or held back as unsure or missing. */
export type Standing = "right" | "wrong" | "held"

/** A labelled answer as it was, and as it would be. */
export type Shift = readonly [was: Standing, now: Standing]

const standingOf = (
  [name, label]: readonly [string, string],
  question: Question,
  answer: Answer | undefined,
  thresholds: Thresholds = {}
): Standing => {
  if (answer === undefined || (Object.hasOwn(thresholds, name) && !isSure(answer, thresholds[name]!))) return "held"
  return topOf(probabilitiesOf(answer)) === labelIndex(question, label) ? "right" : "wrong"
}

/** What a step's new result does to the labelled answers of its recorded decisions. */
export const shiftsOf = (decisions: ReadonlyArray<Ledger.Decision>, result: DryRun.Result): ReadonlyArray<Shift> =>
  result.type !== "moved" ? [] : decisions.flatMap(({ answers, facts, labels, questions = {}, thresholds }) => {
    const again = result.calls.filter((call) => JSON.stringify(call.facts) === JSON.stringify(facts))
    return Array.from(new Map(labels.map(({ label, question }) => [question, label]))).flatMap(
      (labelled): Array<Shift> => {
        const [name, label] = labelled
        const was = standingOf(labelled, questions[name]!, answers?.[name], thresholds)
        // A decision's one new call stands for the recorded one, even where its facts are now selected otherwise.
        const call = (result.entry.kind === "decision" ? result.calls : again)
          .find((one) => Object.hasOwn(one.questions, name))
        const question = call?.questions[name] ?? questions[name]!
        const answer = call ? call.weights && answerFrom(question, call.weights[name]!) : answers?.[name]
        if (labelIndex(question, label) === undefined) return []
        return [[was, standingOf(labelled, question, answer, result.entry.thresholds)]]
      }
    )
  })

const worth = { wrong: -1, held: 0, right: 1 } as const

/** A right answer is better than one held back, and that is better than a wrong one. */
export const effectOf = (shifts: ReadonlyArray<Shift>): "helps" | "hurts" | undefined => {
  const gain = shifts.reduce((sum, [was, now]) => sum + worth[now] - worth[was], 0)
  return gain > 0 ? "helps" : gain < 0 ? "hurts" : undefined
}
