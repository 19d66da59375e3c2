import { type ChoiceAnswer, evaluate, isSure } from "decigraph"
import * as Effect from "effect/Effect"
import { inContext, router, RouterFacts } from "../questions/router.ts"
import type { Clause } from "../reading/clauses.ts"
import { readMessage } from "../reading/message.ts"
import { tidy } from "../reading/tidy.ts"
import { type Heard, Hotel, type Phrase } from "../shape.ts"
import { type Intent, isOpenEnded, type State } from "../state.ts"

const maxClauses = 6

/** What a single clause of a longer message may ask for, the weightiest first. */
const requests: ReadonlyArray<Intent> = ["search", "review", "any"]

/** The clauses that are about an open-ended field, and in which no rule found a value. */
const wishesIn = (
  [only, ...others]: ReadonlyArray<Clause>,
  skimmed: ReadonlyArray<{ readonly text: string; readonly intent: ChoiceAnswer<Intent> }>,
  { collected, intent, isSure }: Heard
): ReadonlyArray<Phrase> => {
  const routed = others.length === 0 && only?.mentions.length === 0 && !only.isQuestion && isSure
    ? [{ text: only.text, field: intent }]
    : skimmed.map((clause) => ({ text: clause.text, field: clause.intent.choice }))
  // Beside a room or a distance, more words about it are only the reason for it.
  return routed.flatMap(({ field, text }) =>
    isOpenEnded(field) && (field === "amenities" || !collected.includes(field)) ? [{ text, field, isWish: true }] : []
  )
}

/** The words that may answer the open question in a way that no rule knows. */
const unreadAnswers = (
  clauses: ReadonlyArray<Clause>,
  heard: Heard,
  message: string,
  { asking }: State
): ReadonlyArray<Phrase> => {
  const { collected, holdsValue, intent, isModelDown, isSure, pointer } = heard
  if (pointer !== null || isModelDown || !(isOpenEnded(asking) || asking === "pick")) return []
  const phraseOf = (text: string): Phrase => ({ text, field: asking, isWish: false })
  if (collected.length > 0) {
    // Amenities come in lists, of which the rules may know only a part.
    const isList = asking === "amenities" && collected.includes(asking) && holdsValue >= 0.5
    const rest = clauses.filter(({ isQuestion, mentions, text }) =>
      mentions.length === 0 && !isQuestion && text.includes(" ")
    )
    return isList ? rest.slice(-maxClauses).map(({ text }) => phraseOf(text)) : []
  }
  const wasWeighed = clauses.some(({ mentions }) => mentions.some(({ field }) => field === asking))
  // The router often hears an answer in the guest's own words as small talk, or as no preference.
  const isMistaken = intent === "other"
    ? asking === "room" || holdsValue >= 0.2
    : intent === "any" && (asking === "pick" || (asking === "amenities" && holdsValue >= 0.2))
  const mayAnswer = !isSure || intent === asking || intent === "book" || isMistaken
  const isAsking = clauses.every(({ isQuestion }) => isQuestion) && intent !== "book"
  return mayAnswer && !wasWeighed && !isAsking ? [phraseOf(tidy(message))] : []
}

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

    const clauses = readMessage(message, state)
    const wishes = input.holdsValue >= thresholds.holdsValue ? wishesIn(clauses, sure, input) : []
    const answers = unreadAnswers(clauses, heard, message, state)
      .filter(({ field, text }) => !wishes.some((wish) => wish.field === field && wish.text === text))
    const phrases = [...answers, ...wishes]
    return phrases.length > 0 ? go("interpret", { heard, phrases }) : go("respond", heard)
  },
  fallback: ({ go, input }) => go("respond", input)
})
