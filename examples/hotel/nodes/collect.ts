import type { HandlerContext, Transition } from "decigraph"
import * as Effect from "effect/Effect"
import { ofKind, type Statement } from "../collectors/collector.ts"
import { collectAll } from "../collectors/index.ts"
import { offerAt } from "../domain/offers.ts"
import { asWanted, statementsOf, weigh } from "../questions/stance.ts"
import { readMessage } from "../reading/message.ts"
import { Hotel } from "../shape.ts"
import { isField, isSameSearch, type State, todayOf } from "../state.ts"
import { fieldText } from "../wording.ts"

const thresholds = { aside: 0.45, expectedAside: 0.9, chatAside: 0.3, strayAside: 0.1, waives: 0.6, holdsValue: 0.5 }

const apply = (
  { go, input, now, state: before }: HandlerContext<typeof Hotel.Shape, "collect">,
  statements: ReadonlyArray<Statement>
): Transition<State> => {
  const { collected, notes, refused: [refused], state } = collectAll(statements, before, todayOf(before, now))
  const isChanged = !isSameSearch(before, state)
  // A choice from a list that this same message has made stale is void.
  const pointer = isChanged && before.offers.length > 0
    ? null
    : ofKind(statements, "pick").findLast(({ isWanted }) => isWanted)?.pointer ?? null
  const heard = { ...input, collected, pointer }
  const { offers, proposal } = state
  const mayBeYes = proposal !== null && (pointer === null || offerAt(offers, pointer)?.hotel === proposal.hotel)
  if (refused === undefined && mayBeYes) return go("confirm", heard)

  const saved = collected.map((field) => `${fieldText(state, field)}.`)
  return (refused === undefined ? go("skim", heard) : go("prompt", refused))
    .set({ ...state, proposal: null })
    .say(before.proposal !== null && (isChanged || refused !== undefined) ? "I have not booked anything." : "")
    .say([...saved, ...notes].join(" "))
}

/** Saves every value that the guest means, whatever was asked. Each clause with a candidate is one small question. */
export const collect = Hotel.pattern("collect", {
  run: ({ message, state }) =>
    Effect.forEach(readMessage(message, state).filter(({ mentions }) => mentions.length > 0), weigh),
  thresholds,
  handle: (context) => {
    const { input: { holdsValue, intent, isSure }, result, state, thresholds } = context
    const isTelling = isField(intent) ? holdsValue >= thresholds.holdsValue : isSure
    const routed = intent === "book" ? "pick" : isTelling ? intent : null
    // A question that the router leans to call small talk, with no wish in it, changes nothing that was not asked for.
    const isChat = intent === "other" && holdsValue < thresholds.holdsValue
    const told = result.filter(({ isQuestion, mentions }) =>
      !(isChat && isQuestion) || mentions.some(({ field }) => field === state.asking)
    )
    return apply(context, statementsOf(told, { asking: state.asking, routed }, thresholds))
  },
  // With no model, only bare values and those of the field that was asked for are safe to take.
  fallback: (context) => {
    const { input, message, state } = context
    const safe = readMessage(message, state)
      .filter(({ isBare, mentions }) => isBare || mentions.some(({ field }) => field === state.asking))
    const statements = statementsOf(safe.map(asWanted), { asking: state.asking, routed: null }, thresholds)
    return apply({ ...context, input: { ...input, isModelDown: true } }, statements)
  }
})
