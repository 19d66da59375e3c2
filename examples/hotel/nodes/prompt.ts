import { amenities } from "../domain/catalogue.ts"
import type { Field } from "../domain/criteria.ts"
import { Hotel } from "../shape.ts"
import { nextNeed, type State } from "../state.ts"
import { amenitiesText, offerText, summary } from "../wording.ts"

const questions: Readonly<Record<Field, string>> = {
  dates: "What are your check-in and check-out dates?",
  budget: "What is your budget per night, in euros?",
  room: "Which room type would you like: single, double or suite?",
  amenities: `Which amenities do you need, if any? I can look for ${amenitiesText(amenities)}.`,
  distance: "What distance from the city centre or the airport suits you, at most?"
}

const questionFor = (asking: State["asking"], state: State): string => {
  const { criteria: { checkIn, checkOut }, hasSearched, proposal } = state
  // The whole offer is part of the question, so that a yes is always to what was just shown.
  if (asking === "confirm") return `${offerText(proposal!)}. Please confirm: shall I book it?`
  if (asking === "pick") return "Which one would you like to book?"
  if (asking === "search") return `${summary(state)}\n\nShall I search${hasSearched ? " again" : ""}?`
  if (asking !== "dates" || (checkIn === null) === (checkOut === null)) return questions[asking]
  return checkIn === null ? "What is your check-in date?" : "What is your check-out date, or the number of nights?"
}

/** Ends the turn: asks for the given field, or else for whatever the conversation needs next. */
export const prompt = Hotel.step("prompt", ({ ask, input, state }) => {
  const asking = input ?? nextNeed(state)
  return ask("listen", questionFor(asking, state))
    .set({ asking, guess: null, proposal: asking === "confirm" ? state.proposal : null })
})
