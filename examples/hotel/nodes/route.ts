import { type ChoiceAnswer, isSure, ranked } from "decigraph"
import { inContext, router, RouterFacts } from "../questions/router.ts"
import { tidy } from "../reading/tidy.ts"
import { Hotel, unheard } from "../shape.ts"
import { type Intent, isField, type State } from "../state.ts"

/** How much likelier a guest is to answer the open question than the router, which has not seen it, would think. */
const answeringOdds = 3

/** The likeliest meaning given what was asked, with its probability. Labels that amount to the same are added up. */
const likeliestInContext = (
  answer: ChoiceAnswer<Intent>,
  state: State,
  isQuestion: boolean
): readonly [Intent, number] => {
  const expected = state.guess ?? (isField(state.asking) ? "any" : state.asking === "search" ? "search" : "book")
  const weights = new Map<Intent, number>()
  for (const label of ranked(answer)) {
    const meant = inContext(label, state)
    const isExpected = meant === expected && meant !== "exit" && state.asking !== "dates"
    const odds = isExpected && !(isQuestion && meant === "any") ? answeringOdds : 1
    weights.set(meant, (weights.get(meant) ?? 0) + answer.probabilities[label] * odds)
  }
  const total = weights.values().reduce((sum, weight) => sum + weight)
  const [meant, weight] = weights.entries().reduce((best, entry) => entry[1] > best[1] ? entry : best)
  return [meant, weight / total]
}

/** Asks what the message is for, and whether it holds a value. */
export const route = Hotel.decision("route", {
  ...router,
  facts: { schema: RouterFacts, select: ({ message }) => ({ message: tidy(message) }) },
  // Leaving cannot be undone, and small talk has its values dropped, so both take more.
  thresholds: { intent: 0.55, exit: 0.85, other: 0.85 },
  handle: ({ answers, go, message, state, thresholds }) => {
    const [intent, probability] = isSure(answers.intent, thresholds.intent)
      ? [inContext(answers.intent.choice, state), answers.intent.probabilities[answers.intent.choice]]
      : likeliestInContext(answers.intent, state, message.includes("?"))
    // A faint "exit", or one in "can I cancel later?", is not even worth checking: a stray yes would end the run.
    const isFaint = intent === "exit" && (probability < thresholds.intent || message.includes("?"))
    const atLeast = intent === "exit" || intent === "other" ? thresholds[intent] : thresholds.intent
    return go("collect", {
      ...unheard,
      intent: isFaint ? null : intent,
      isSure: probability >= atLeast,
      holdsValue: answers.holdsValue.noul
    })
  },
  fallback: ({ go }) => go("collect", { ...unheard, isModelDown: true })
})
