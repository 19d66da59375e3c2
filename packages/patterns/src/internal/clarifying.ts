import {
  type ChoiceAnswer,
  type ChoiceQuestion,
  type Evaluator,
  isJsonObject,
  isSure,
  ranked,
  reportUnsure,
  textOf,
  topProbability
} from "decigraph"
import * as Effect from "effect/Effect"
import type { Clarified, ClarifySettings, Exchange } from "../Clarify.ts"
import type { Account, PatternError } from "../Pattern.ts"
import { faultOfBudget, faultOfChoice, faultOfCount, faultOfOptionalCount, faultOfProbability } from "./faults.ts"
import { nameOfLabel } from "./labels.ts"
import type { Tally } from "./Tally.ts"

// One turn of clarifying, for both the function and the graph.

type Settings = ClarifySettings<ChoiceQuestion>

/** The key under which the person's replies join the facts. */
const repliesKey = "clarification"

export const faultOfSettings = (settings: Settings): string | undefined =>
  faultOfChoice(settings.question) ?? faultOfProbability("atLeast", settings.atLeast) ??
    faultOfCount("maxTurns", settings.maxTurns, 0) ?? faultOfOptionalCount("keep", settings.keep, 2) ??
    faultOfBudget(settings)

const either = new Intl.ListFormat("en", { type: "disjunction" })

const defaultWording = ({ criteria }: ChoiceQuestion, labels: ReadonlyArray<string>): string =>
  `Do you mean ${either.format(labels.map((label) => `"${textOf(criteria[label]) || label}"`))}?`

/** How a turn ends: with the pattern's result, or with a question for the person. */
export type Next = { readonly result: Clarified<ChoiceAnswer> } | { readonly ask: string; readonly account: Account }

/** Evaluates the facts with the replies so far, and says what comes next. */
export const takeTurn = Effect.fnUntraced(function*(
  tally: Tally,
  settings: Settings,
  facts: unknown,
  exchanges: ReadonlyArray<Exchange>
): Effect.fn.Return<Next, PatternError, Evaluator> {
  const { atLeast, keep = 2, maxTurns, question, word } = settings
  const fields = isJsonObject(facts) ? facts : { message: facts }
  if (Object.hasOwn(fields, repliesKey)) {
    yield* tally.refuse(`The facts have a field named "${repliesKey}", which is kept for the replies. Rename it.`)
  }
  if (tally.left === 0) return { result: tally.stop({ reason: "budget", answer: undefined, exchanges }) }

  const latest = exchanges.at(-1)
  const parent = latest &&
    tally.note({
      parent: tally.account.trace.length - 1,
      subject: `${latest.asked} > ${latest.reply}`,
      outcome: "replied"
    })
  const { answers: { choice: answer }, model } = yield* tally.ask(
    latest === undefined ? { facts, questions: { choice: question } } : {
      facts: { ...fields, [repliesKey]: exchanges },
      questions: { choice: { ...question, ...(question.about && { about: [...question.about, repliesKey] }) } }
    }
  )
  const isFinal = isSure(answer, atLeast)
  const subject = nameOfLabel(question, answer.choice)
  tally.note({ parent, subject, outcome: isFinal ? "accepted" : "unsure", probability: topProbability(answer), model })

  if (!isFinal) yield* reportUnsure

  // Nobody is asked a question whose reply there is no budget to read.
  const reason = isFinal ? "sure" : exchanges.length >= maxTurns ? "unsure" : tally.left === 0 ? "budget" : undefined
  if (reason !== undefined) return { result: tally.stop({ reason, answer, exchanges }) }
  const [first, second, ...others] = ranked(answer)
  const rest = others.slice(0, keep - 2).filter((label) => answer.probabilities[label]! > 0)
  const inPlay = [first, second, ...rest] as const
  return { ask: word?.(inPlay) ?? defaultWording(question, inPlay), account: tally.account }
})
