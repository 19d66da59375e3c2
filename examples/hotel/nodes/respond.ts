import type { HandlerContext, Transition } from "decigraph"
import { type Field, hasValue } from "../domain/criteria.ts"
import { readMessage } from "../reading/message.ts"
import { tidy } from "../reading/tidy.ts"
import { Hotel } from "../shape.ts"
import { type Intent, isField, isOpenEnded, nextNeed, save, type State } from "../state.ts"
import { fieldText, summary } from "../wording.ts"

type Context = HandlerContext<typeof Hotel.Shape, "respond">

/** How to check a guess of the router's. The other labels are not worth a question. */
const checks: Readonly<Partial<Record<Intent, string>>> = {
  dates: "Do you want to set the dates?",
  budget: "Do you want to set the budget?",
  room: "Do you want to choose the room type?",
  amenities: "Do you want to choose amenities?",
  distance: "Do you want to set the distance?",
  any: "Do you mean that you have no preference?",
  review: "Do you want to see what I have so far?",
  search: "Do you want me to search now?",
  book: "Do you want to book a hotel?",
  exit: "Do you want to stop without booking?"
}

/** An unsure router asks. A yes to this question then counts as the label that was guessed. */
const clarify = ({ ask, go, input: { intent }, state }: Context): Transition<State> => {
  const isOpenAlready = isField(intent) && intent === state.asking
  const check = intent === null || isOpenAlready ? undefined : checks[intent]
  return check === undefined
    ? go("prompt", null).say("Sorry, I did not follow that.")
    : ask("listen", `I am not sure that I understood. ${check}`).set({ guess: intent })
}

/** "No preference" is about the field that the message names, or else about the one that was asked for. */
const waive = ({ go, input: { collected }, message, state }: Context): Transition<State> => {
  const named = readMessage(message, state).flatMap(({ mentions }) => mentions)
    .findLast(({ field, kind }) => kind === "topic" && !collected.some((saved) => saved === field))
  // Beside other values, as in "a suite, anywhere", or after the summary, a word of place names the field.
  const isOfPlace = /\b(?:anywhere|wherever|where|area|neighbou?rhood|part of town)\b/.test(tidy(message)) &&
    (collected.length > 0 ? !hasValue(state.criteria, "distance") : state.asking === "search")
  const pointsBack = state.asking === "search" && /\b(?:on|about) that\b|\bthat does(?:n't| not)\b/.test(tidy(message))
  const field = isOfPlace ? "distance" : named?.field ?? (pointsBack ? state.lastSaved : state.asking)
  if (field === "search" && collected.length === 0) {
    return go("prompt", null).say("To lift a limit, name it, as in “any price” or “any distance”.")
  }
  if (!isField(field) || collected.includes(field)) return go("prompt", null)
  if (field === "dates") {
    return go("prompt", null).say(collected.length > 0 ? "" : "I do need dates, as prices depend on them.")
  }
  const waived = save(state, field)
  return go("prompt", null).set(waived).say(`${fieldText(waived, field)}.`)
}

/** Asks for a field that the guest wants to set. A remark such as "is it near a beach?" leaves the open question open. */
const askFor = (field: Field, { go, input: { collected, holdsValue } }: Context): Transition<State> =>
  go("prompt", collected.length > 0 || (isOpenEnded(field) && holdsValue >= 0.5) ? null : field)

/** With no model to hear "search", a message with no value searches once dates and room are known. */
const withoutModel = ({ go, state }: Context): Transition<State> =>
  hasValue(state.criteria, "dates") && hasValue(state.criteria, "room") && state.offers.length === 0
    ? go("ready", { pointer: null }).say("I can only read plain values just now, so I will go by what I have.")
    : go("prompt", null).say("I can only read plain values just now, such as “3-9 Aug”, “under 200” or “2”.")

/** Acts on what the message was for, now that its values are saved. */
export const respond = Hotel.step("respond", (context) => {
  const { finish, go, input: { collected, intent, isModelDown, isSure, pointer }, message, state } = context
  const hasSaved = collected.length > 0
  if (pointer !== null && !(isSure && intent === "review")) {
    if (state.offers.length > 0) return go("propose", pointer)
    // With no list yet, search first. But "the cheapest" may also answer a question about the budget or the room.
    const isLate = ["amenities", "distance", "search"].includes(state.asking) && !hasSaved
    if (intent === "book" || isLate) return go("ready", { pointer })
  }
  if (isModelDown && !hasSaved) return withoutModel(context)
  if (intent === null || (!isSure && intent !== "other")) return hasSaved ? go("prompt", null) : clarify(context)

  switch (intent) {
    case "dates":
    case "budget":
    case "room":
    case "amenities":
    case "distance":
      return askFor(intent, context)
    case "any":
      return waive(context)
    case "review":
      // The question "Shall I search?" comes with a summary of its own.
      return go("prompt", null).say(nextNeed(state) === "search" ? "" : summary(state))
    case "search":
      return go("ready", { pointer: null })
    case "book":
    case "yes":
      if (state.offers.length === 1) return go("propose", { position: 1 })
      if (hasSaved) return go("prompt", null)
      if (state.offers.length > 0) {
        return go("prompt", null).say("I could not tell which one. Give its number or its name.")
      }
      return intent === "book" ? go("ready", { pointer }) : go("prompt", null)
    case "no":
      return go("prompt", null).say(hasSaved ? "" : "All right. You can change anything at any time.")
    case "exit":
      return hasSaved ? go("prompt", null) : finish(null).say("Goodbye. I have not booked anything.")
    case "other":
      return go("prompt", null).say(
        message.includes("?") && !hasSaved ? "I can only help with the booking itself." : ""
      )
  }
})
