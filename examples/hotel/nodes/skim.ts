import { evaluate, isSure } from "decigraph"
import * as Effect from "effect/Effect"
import { readMessage } from "../reading/message.ts"
import { inContext, router, RouterFacts } from "../router.ts"
import { Hotel } from "../shape.ts"
import type { Intent } from "../state.ts"

const maxClauses = 6
const maxWishes = 3

/** What a single clause of a longer message may ask for, the weightiest first. */
const requests: ReadonlyArray<Intent> = ["search", "review", "any"]

/** The fields that can be wished for in ways that the catalogue does not know. */
const openEnded: ReadonlyArray<Intent | null> = ["room", "amenities", "distance"]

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
    return Effect.forEach(unread, ({ text }) =>
      Effect.map(
        evaluate({ ...router, schema: RouterFacts, facts: { message: text } }),
        ({ answers }) => ({ text, ...answers })
      ))
  },
  thresholds: { intent: 0.7, holdsValue: 0.6 },
  handle: ({ go, input, message, result, state, thresholds }) => {
    const clauses = readMessage(message, state)
    const sure = result.filter(({ intent }) => isSure(intent, thresholds.intent))
    const routed = clauses.length === 1 && clauses[0]!.mentions.length === 0 && input.isSure
      ? [{ text: clauses[0]!.text, intent: input.intent, holdsValue: input.holdsValue }]
      : sure.map(({ holdsValue, intent, text }) => ({ text, intent: intent.choice, holdsValue: holdsValue.noul }))
    const wishes = routed
      .filter(({ holdsValue, intent }) => openEnded.includes(intent) && holdsValue >= thresholds.holdsValue)
      .map(({ text }) => text)
    // Beside a value, "yes" and "no" are only manners: "no, make it a suite".
    const meant = sure.map(({ intent: { choice } }) => input.collected.length > 0 ? choice : inContext(choice, state))
    const request = requests.find((intent) => meant.includes(intent))
    // The whole message is "any" for "distance doesn't matter" too, and that waiver has been saved already.
    const isSpent = input.intent === "any" && input.collected.length > 0
    const heard = request ? { ...input, intent: request, isSure: true } : isSpent ? { ...input, intent: null } : input
    return go("respond", heard).set({ wishes: [...new Set([...state.wishes, ...wishes])].slice(-maxWishes) })
      .say(wishes.length > 0 ? "I have noted that wish, though I may not be able to search by it." : "")
  },
  fallback: ({ go, input }) => go("respond", input)
})
