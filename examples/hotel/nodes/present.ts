import type { Offer } from "../domain/offers.ts"
import { Hotel } from "../shape.ts"
import { amenitiesText, euros, nightsText } from "../wording.ts"

const line = (offer: Offer, index: number): string =>
  `${index + 1}. ${offer.hotel}, ${offer.roomType}: ${euros(offer.total)} for ${nightsText(offer.nights)} ` +
  `(${euros(offer.total / offer.nights)} a night)\n` +
  `   Rated ${
    offer.rating.toFixed(1)
  }; ${offer.centreKm} km from the centre, ${offer.airportKm} km from the airport; ` +
  amenitiesText(offer.amenities)

/** Lists the offers, with the judge's doubt beside them. */
export const present = Hotel.step("present", ({ go, input: { isInDoubt, pointer }, state: { offers, wishes } }) => {
  const quoted = wishes.map((wish) => `“${wish}”`).join(", ")
  return (pointer === null ? go("prompt", null) : go("propose", pointer))
    .say(["These match, cheapest first:", ...offers.map(line)].join("\n"))
    .say(isInDoubt ? `This search may not cover ${quoted}. Please check that with the hotel.` : "")
})
