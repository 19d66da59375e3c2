import { evaluate, isSure } from "decigraph"
import * as Effect from "effect/Effect"
import { inContext, router, RouterFacts } from "../questions/router.ts"
import { readMessage } from "../reading/message.ts"
import { Hotel } from "../shape.ts"
import { type Intent, isOpenEnded } from "../state.ts"

const maxClauses = 6
const maxWishes = 3

/** What a single clause of a longer message may ask for, the weightiest first. */
const requests: ReadonlyArray<Intent> = ["search", "review", "any"]

/**
 * Routes the clauses that held no candidate, each by itself. That finds the request in "make it a suite, then search"
 * or at the end of a chatty message, and wishes that no field catches.
 */
export const skim = Hotel.pattern("skim", {
  run: ({ input, message, state }) => {
    const clauses = readMessage(message, state)
    const isSettled = clauses.length === 1 || input.pointer !== null || input.isModelDown ||
      (input.isSure && (input.intent === "search" || input.intent === "exit"))
    const unread = isSettled ? [] : clauses.filter(({ mentions }) => mentions.length === 0).slice(-maxClauses)
    const request = { ...router, questions: { intent: router.questions.intent }, schema: RouterFacts }
    return Effect.forEach(
      unread,
      ({ text }) =>
        Effect.map(evaluate({ ...request, facts: { message: text } }), ({ answers }) => ({ text, ...answers }))
    )
  },
  thresholds: { intent: 0.6, holdsValue: 0.6 },
  handle: ({ go, input, message, result, state, thresholds }) => {
    const sure = result.filter(({ intent }) => isSure(intent, thresholds.intent))

    const [only, ...others] = readMessage(message, state)
    const isAllWish = others.length === 0 && only?.mentions.length === 0 && !only.isQuestion && input.isSure &&
      isOpenEnded(input.intent)
    const uncaught = isAllWish ? [only] : sure.filter(({ intent }) => isOpenEnded(intent.choice))
    const wishes = input.holdsValue >= thresholds.holdsValue ? uncaught.map(({ text }) => text) : []

    // Beside a value, a yes is only manners: "fine, make it a suite".
    const meant = sure.map(({ intent: { choice } }) =>
      choice === "yes" && input.collected.length === 0 ? inContext(choice, state) : choice
    )
    // A question waives nothing: "who built you, out of interest?"
    const isAllQuestion = /^[^.!]*\?\s*$/.test(message) && input.intent !== "any" && input.collected.length === 0
    const request = requests.find((intent) => meant.includes(intent) && !(intent === "any" && isAllQuestion))
    // The whole message is "any" for "distance doesn't matter" too, and that waiver has been saved already.
    const isSpent = input.intent === "any" && input.collected.length > 0
    const heard = request ? { ...input, intent: request, isSure: true } : isSpent ? { ...input, intent: null } : input
    return go("respond", heard)
      .set({ wishes: [...new Set([...state.wishes, ...wishes])].slice(-maxWishes) })
      .say(isAllWish && wishes.length > 0 ? "I have noted that, though I cannot search by it." : "")
  },
  fallback: ({ go, input }) => go("respond", input)
})
