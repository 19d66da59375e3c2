import type { HandlerContext, Transition } from "decigraph"
import * as Effect from "effect/Effect"
import { ofKind, type Statement } from "../collectors/collector.ts"
import { collectAll } from "../collectors/index.ts"
import type { Field } from "../domain/criteria.ts"
import { offerAt, type Pointer } from "../domain/offers.ts"
import { asWanted, type StanceThresholds, statementsOf, weigh, type Weighed } from "../questions/stance.ts"
import { readMessage } from "../reading/message.ts"
import { Hotel } from "../shape.ts"
import { isAnswered, isField, isOpenEnded, isSameSearch, type State, todayOf } from "../state.ts"
import { fieldText, quoted } from "../wording.ts"

const thresholds = {
  aside: 0.5,
  expectedAside: 0.9,
  chatAside: 0.3,
  strayAside: 0.1,
  waives: 0.55,
  floor: 0.8,
  holdsValue: 0.5,
  mixed: 0.7,
  mixedAside: 0.7
}

type Context = HandlerContext<typeof Hotel.Shape, "collect">

/** The hotel that is chosen last. "The first or the second" chooses none. */
const pointerIn = (statements: ReadonlyArray<Statement>): Pointer | null => {
  const picks = ofKind(statements, "pick").filter(({ isWanted }) => isWanted)
  const last = picks.at(-1)
  return last === undefined || (picks.length > 1 && /\bor (?:\w+ ){0,2}$/.test(last.before)) ? null : last.pointer
}

/** Whether the router hears a change to a field, where the rules found none to make and none was an aside. */
const isMissed = (field: Field, heard: ReadonlyArray<Statement>, dropped: ReadonlyArray<Weighed>): boolean =>
  // What no rule knows of an open-ended field is mostly a wish, which `skim` finds.
  (!isOpenEnded(field) || heard.some(({ kind }) => field === "room" && kind === "room")) &&
  !dropped.some(({ mentions }) => mentions.some((mention) => mention.field === field))

/** The values that were dropped though their own clause asks for them, and that would have changed the search. */
const passedOver = (dropped: ReadonlyArray<Weighed>, state: State, today: string): ReadonlyArray<string> =>
  dropped.filter(({ mentions, stance }) => {
    const wanted = mentions.map((mention) => ({ ...mention, isWanted: !mention.isNegated }))
    return stance.wants > 0.5 && !isSameSearch(state, collectAll(wanted, state, today).state)
  }).flatMap(({ mentions }) => mentions.map(({ text }) => text))

/** Saves what the clauses state. Whatever in them could not be used is said, and stops a booking. */
const apply = (
  context: Context,
  clauses: ReadonlyArray<Weighed>,
  routed: string | null,
  thresholds: StanceThresholds
): Transition<State> => {
  const { go, input, message, now, state: before } = context
  const today = todayOf(before, now)
  const byClause = statementsOf(clauses, { asking: before.asking, routed }, thresholds)
  const statements = byClause.flat()
  const dropped = clauses.filter((_, index) => byClause[index]!.length === 0)
  const { collected, notes, refused, state } = collectAll(statements, before, today)

  const isChanged = !isSameSearch(before, state)
  const chosen = pointerIn(statements)
  // A choice from a list that this same message has made stale is void.
  const pointer = isChanged && before.offers.length > 0 ? null : chosen
  const heard = { ...input, collected, pointer }

  const isUnused = isField(routed) && input.isSure && !message.includes("?") && isAnswered(before, routed) &&
    ![...collected, ...refused].includes(routed)
  const missed = isUnused && isMissed(routed, statements, dropped) ? [routed] : []
  const failed = [...refused, ...missed]
  const strays = clauses.filter((clause) => !dropped.includes(clause)).flatMap((clause) => clause.strays)
  const passed = chosen === null ? passedOver(dropped, state, today) : []
  const isClean = !isChanged && failed.length + strays.length + passed.length === 0

  const { offers, proposal } = state
  const mayBeYes = proposal !== null && (pointer === null || offerAt(offers, pointer)?.hotel === proposal.hotel)
  if (isClean && mayBeYes) return go("confirm", heard)

  const unsettled = [...new Set([...state.unsettled, ...failed.filter((field) => isAnswered(state, field))])]
  const said = [
    ...collected.map((field) => `${fieldText(state, field)}.`),
    ...notes,
    ...missed.map((field) => `I did not catch a change to the ${field}.`),
    ...strays.length > 0 ? [`I did not understand ${quoted(strays)}.`] : [],
    ...passed.length > 0 ? [`I have changed nothing for ${quoted(passed)}. Tell me again if I should.`] : [],
    ...pointer !== chosen ? ["That changes the list, so please choose again after the search."] : []
  ]
  return (failed[0] === undefined ? go("skim", heard) : go("prompt", failed[0]))
    .set({ ...state, unsettled, offers: unsettled.length > 0 ? [] : offers, proposal: null })
    .say(before.proposal !== null && !isClean ? "I have not booked anything." : "")
    .say(said.join(" "))
}

/** Saves every value that the guest means, whatever was asked. Each clause with a candidate is one small question. */
export const collect = Hotel.pattern("collect", {
  run: ({ message, state }) =>
    Effect.forEach(readMessage(message, state).filter(({ mentions }) => mentions.length > 0), weigh),
  thresholds,
  handle: (context) => {
    const { input: { holdsValue, intent, isSure }, result, state, thresholds } = context
    // Small talk that holds a wish is not only small talk.
    const isMixed = intent === "other" && holdsValue >= thresholds.mixed
    const isTelling = isField(intent) ? holdsValue >= thresholds.holdsValue : isSure && !isMixed
    const routed = intent === "book" ? "pick" : isTelling ? intent : null
    // A question that the router leans to call small talk, with no wish in it, changes nothing that was not asked for.
    const isChat = intent === "other" && holdsValue < thresholds.holdsValue
    const told = result.filter(({ isQuestion, mentions }) =>
      !(isChat && isQuestion) || mentions.some(({ field }) => field === state.asking)
    )
    return apply(context, told, routed, isMixed ? { ...thresholds, expectedAside: thresholds.mixedAside } : thresholds)
  },
  // With no model, only bare values and those of the field that was asked for are safe to take.
  fallback: (context) => {
    const { input, message, state } = context
    const safe = readMessage(message, state)
      .filter(({ isBare, mentions }) => isBare || mentions.some(({ field }) => field === state.asking))
    return apply({ ...context, input: { ...input, isModelDown: true } }, safe.map(asWanted), null, thresholds)
  }
})
