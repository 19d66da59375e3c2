import { choice, type ChoiceAnswer, evaluate, ranked } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { nearKm } from "../collectors/distance.ts"
import { amenities, roomTypes } from "../domain/catalogue.ts"
import { type Criteria, type Field, hasValue } from "../domain/criteria.ts"
import type { Pointer } from "../domain/offers.ts"
import { teaching } from "../questions/teaching.ts"
import { Hotel, type Phrase } from "../shape.ts"
import { save, type State } from "../state.ts"
import { fieldText, quoted } from "../wording.ts"

const maxWishes = 3

const meaning = choice("What does the guest ask for?", {
  single: "A room for one",
  double: "A room for two",
  suite: "The largest or grandest room",
  wifi: "Internet access",
  parking: "A place for a vehicle",
  breakfast: "A meal in the morning",
  pool: "A swimming pool",
  gym: "A place to exercise",
  spa: "A spa",
  pets: "To bring an animal",
  shuttle: "A ride to or from the airport",
  aircon: "A cool room",
  restaurant: "Dinner at the hotel",
  centre: "A hotel near the centre",
  airport: "A hotel near the airport",
  cheapest: "The cheapest hotel",
  dearest: "The most expensive hotel",
  bestRated: "The hotel that guests like best",
  none: "None of these"
})
type Meaning = keyof typeof meaning.criteria

const request = { schema: Schema.Struct({ phrase: Schema.String }), questions: { meaning }, ...teaching("interpret") }

const pointers: Readonly<Partial<Record<Meaning, Pointer>>> = {
  cheapest: { position: 1 },
  dearest: { position: -1 },
  bestRated: { order: "rating" },
  centre: { order: "centreKm" },
  airport: { order: "airportKm" }
}

const meanings: Readonly<Record<Phrase["field"], ReadonlyArray<string>>> = {
  room: roomTypes,
  amenities,
  distance: ["centre", "airport"],
  pick: Object.keys(pointers)
}

/** The meaning that fits the field, if it is probable enough and has a large enough share of all that could. */
const meaningFor = (
  field: Phrase["field"],
  answer: ChoiceAnswer<Meaning>,
  atLeast: { readonly meaning: number; readonly share: number }
): Meaning => {
  const fitting = ranked(answer).filter((label) => label === "none" || meanings[field].includes(label))
  const [best = 0, ...others] = fitting.map((label) => answer.probabilities[label])
  return best >= atLeast.meaning && best >= atLeast.share * others.reduce((sum, each) => sum + each, best)
    ? fitting[0]!
    : "none"
}

/** What a meaning sets in a field. It never replaces a room or a distance that the guest has named. */
const valuesOf = (meant: Meaning, field: Field, { criteria }: State): Partial<Criteria> | undefined => {
  const [amenity, roomType] = [amenities.find((name) => name === meant), roomTypes.find((name) => name === meant)]
  if (field === "amenities") return amenity && { amenities: [...new Set([...criteria.amenities ?? [], amenity])] }
  if (hasValue(criteria, field)) return undefined
  if (field === "room") return roomType && { roomType }
  if (meant === "centre") return { maxCentreKm: nearKm.centre }
  return meant === "airport" ? { maxAirportKm: nearKm.airport } : undefined
}

/** Keeps the wishes that no field can hold, for the judge, and says so. */
const noting = (state: State, phrases: ReadonlyArray<Phrase>): { state: State; note: string } => {
  const wishes = phrases.filter(({ isWish }) => isWish).map(({ text }) => text)
  return {
    state: { ...state, wishes: [...new Set([...state.wishes, ...wishes])].slice(-maxWishes) },
    note: wishes.length > 0 ? `I have noted ${quoted(wishes)}, though I cannot search by it.` : ""
  }
}

/** Asks what words that no rule knows come to: "the whippet is coming too", "whichever hurts the least". */
export const interpret = Hotel.pattern("interpret", {
  run: ({ input }) =>
    Effect.forEach(input.phrases, (phrase) =>
      Effect.map(
        evaluate({ ...request, facts: { phrase: phrase.text } }),
        ({ answers }) => ({ phrase, answer: answers.meaning })
      )),
  thresholds: { meaning: 0.5, share: 0.7 },
  handle: ({ go, input: { heard }, result, state: before, thresholds }) => {
    let state = before
    const [saved, unread] = [new Set<Field>(), new Array<Phrase>()]
    for (const { answer, phrase } of result) {
      const { field } = phrase
      const meant = meaningFor(field, answer, thresholds)
      if (field === "pick") {
        const pointer = pointers[meant]
        if (pointer !== undefined) return go("respond", { ...heard, intent: "book", pointer })
        continue
      }
      const values = valuesOf(meant, field, state)
      if (values === undefined) unread.push(phrase)
      else {
        state = save(state, field, values)
        saved.add(field)
      }
    }
    const noted = noting(state, unread)
    // The router's label was for a message that seemed to hold no value.
    const intent = saved.size > 0 && heard.collected.length === 0 && heard.intent !== "search" ? null : heard.intent
    return go("respond", { ...heard, intent, collected: [...new Set([...heard.collected, ...saved])] })
      .set(noted.state)
      .say([...[...saved].map((field) => `${fieldText(state, field)}.`), noted.note].join(" ").trim())
  },
  fallback: ({ go, input: { heard, phrases }, state }) => {
    const noted = noting(state, phrases)
    return go("respond", heard).set(noted.state).say(noted.note)
  }
})
