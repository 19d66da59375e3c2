import { EvaluatorError, type EvaluatorReply, labelsOf, type Question, type QuestionMap, type Usage } from "decigraph"
import * as Effect from "effect/Effect"
import { sumAll } from "effect/Number"

/** What a decision API said about one question, in no particular dialect, and not yet checked. */
export type StatedAnswer =
  | { readonly type: "refusal" }
  | { readonly type: "noul"; readonly noul: unknown }
  | {
    readonly type: "choice" | "score"
    readonly choice?: unknown
    /** By label, or by a level's index. */
    readonly probabilities: ReadonlyArray<readonly [string, unknown]>
  }

const isProbability = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1 + 1e-9

/** Servers round to two decimals, but no number of labels excuses a total that is further off than 0.1. */
const toleranceOfTotal = (labels: number): number => Math.min(0.1, 0.005 * labels) + 1e-6

/** How far the stated choice may lie below the top probability: servers pick it before they round. */
const nearTie = 0.02 + 1e-9

/** The probabilities in the order of `labelsOf`, adding up to 1, or else what is wrong with them. */
const check = (question: Question, answer: StatedAnswer): ReadonlyArray<number> | string => {
  if (answer.type !== question.type) return `is a ${answer.type}, not a ${question.type}`
  if (answer.type === "noul") {
    if (!isProbability(answer.noul)) return `is ${JSON.stringify(answer.noul)}, which is not a probability`
    return [Math.max(0, 1 - answer.noul), Math.min(1, answer.noul)]
  }
  const labels = labelsOf(question)
  const stated = new Map(answer.probabilities)
  const lacking = labels.find((label) => !isProbability(stated.get(label)))
  if (lacking !== undefined) return `has no probability from 0 to 1 for "${lacking}"`
  if (answer.probabilities.length > labels.length) return "has a label twice, or one that was not asked for"
  const probabilities = labels.map((label) => stated.get(label) as number)
  const total = sumAll(probabilities)
  if (Math.abs(total - 1) > toleranceOfTotal(labels.length)) {
    return `has probabilities that add up to ${Number(total.toFixed(4))}, not 1`
  }
  if (answer.choice !== undefined) {
    const chosen = stated.get(answer.choice as string) as number | undefined
    if (chosen === undefined || chosen < Math.max(...probabilities) - nearTie) {
      return `chooses ${JSON.stringify(answer.choice)}, which is not its most probable label`
    }
  }
  return Math.abs(total - 1) < 1e-12 ? probabilities : probabilities.map((probability) => probability / total)
}

/** Checks a decision API's answers. A reply that fails was still paid for, so the error carries its usage. */
export const replyFromStated = Effect.fnUntraced(function*(
  questions: QuestionMap,
  answerTo: (name: string, index: number) => StatedAnswer | undefined,
  { model, usage }: { readonly model: string; readonly usage: Usage }
): Effect.fn.Return<EvaluatorReply, EvaluatorError> {
  const weights: Array<readonly [string, ReadonlyArray<number>]> = []
  for (const [index, [question, asked]] of Object.entries(questions).entries()) {
    const answer = answerTo(question, index)
    if (answer?.type === "refusal") {
      const message = `${model} declined question "${question}".`
      return yield* new EvaluatorError({ reason: "Refused", message, question, model, usage })
    }
    const checked = answer === undefined ? "is missing or malformed" : check(asked, answer)
    if (typeof checked === "string") {
      const message = `The answer of ${model} to question "${question}" ${checked}.`
      return yield* new EvaluatorError({ reason: "InvalidReply", message, question, model, usage })
    }
    weights.push([question, checked])
  }
  return { weights: Object.fromEntries(weights), model, usage }
})
