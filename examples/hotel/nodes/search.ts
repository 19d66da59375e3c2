import type { Field } from "../domain/criteria.ts"
import { findOffers, type Offer, waysToLoosen } from "../domain/offers.ts"
import { Hotel } from "../shape.ts"
import { euros } from "../wording.ts"

const advice = (field: Field, { nights, total }: Offer): string =>
  field === "budget" ?
    `loosen the budget (the cheapest match is ${euros(Math.ceil(total / nights))} a night)`
    : field === "amenities" ?
    "ask for fewer amenities"
    : field === "distance" ?
    "allow a greater distance"
    : "try another room type"

/** Prices every hotel for the stay. With no match, it says which field is in the way. */
export const search = Hotel.step("search", ({ ask, go, input, state }) => {
  const offers = findOffers(state.criteria)
  const searched = { offers, hasSearched: true, unsettled: [], proposal: null, guess: null }
  if (offers.length > 0) return go("write", input).set(searched)
  const ways = waysToLoosen(state.criteria).map(({ field, offer }) => advice(field, offer))
  return ask("listen", "What would you like to change?")
    .set({ ...searched, asking: "search" })
    .say(`No hotels match. You could ${ways.join(", or ") || "loosen the budget, the amenities and the distance"}.`)
})
