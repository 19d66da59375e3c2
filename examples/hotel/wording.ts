import { daysBetween } from "./domain/calendar.ts"
import type { Amenity } from "./domain/catalogue.ts"
import { type Criteria, type Field, fields, hasValue } from "./domain/criteria.ts"
import type { Offer } from "./domain/offers.ts"
import type { State } from "./state.ts"

// How values are shown to the guest. No model writes any of it, so a price or a date is always the stored one.

const dayFormat = new Intl.DateTimeFormat("en-US", { dateStyle: "long", timeZone: "UTC" })
const listFormat = new Intl.ListFormat("en-GB")

/** Like "August 3, 2027". */
export const longDay = (day: string): string => dayFormat.format(new Date(day))

/** Like "€1,250". */
export const euros = (amount: number): string => `€${Math.round(amount).toLocaleString("en-US")}`

/** Like "6 nights". */
export const nightsText = (nights: number): string => `${nights} night${nights === 1 ? "" : "s"}`

/** The guest's own words, each in quotation marks. */
export const quoted = (texts: ReadonlyArray<string>): string => listFormat.format(texts.map((text) => `“${text}”`))

const amenityNames: Readonly<Partial<Record<Amenity, string>>> = {
  wifi: "Wi-Fi",
  pets: "pets allowed",
  shuttle: "airport shuttle",
  aircon: "air conditioning"
}

/** Like "Wi-Fi, parking and pool". */
export const amenitiesText = (amenities: ReadonlyArray<Amenity>): string =>
  listFormat.format(amenities.map((amenity) => amenityNames[amenity] ?? amenity))

const stayText = (checkIn: string, checkOut: string): string =>
  `${longDay(checkIn)} to ${longDay(checkOut)} (${nightsText(daysBetween(checkIn, checkOut))})`

const valueText: Readonly<Record<Field, (criteria: Criteria) => string>> = {
  dates: ({ checkIn, checkOut }) => stayText(checkIn!, checkOut!),
  budget: ({ maxPrice, minPrice }) =>
    `${
      [minPrice !== null && `from ${euros(minPrice)}`, maxPrice !== null && `up to ${euros(maxPrice)}`].filter(Boolean)
        .join(" ")
    } a night`,
  room: ({ roomType }) => roomType!,
  amenities: ({ amenities }) => amenitiesText(amenities!),
  distance: ({ maxAirportKm, maxCentreKm }) =>
    listFormat.format(
      Object.entries({ centre: maxCentreKm, airport: maxAirportKm })
        .flatMap(([place, km]) => km === null ? [] : [`within ${km} km of the ${place}`])
    )
}

const partialDates = ({ criteria: { checkIn, checkOut }, month, nights }: State): string | undefined =>
  checkIn !== null ?
    `from ${longDay(checkIn)}`
    : checkOut !== null ?
    `until ${longDay(checkOut)}`
    : nights !== null
    ? nightsText(nights)
    : month !== null
    ? "the exact days are still open"
    : undefined

/** Like "Room: suite". */
export const fieldText = (state: State, field: Field): string => {
  const value = hasValue(state.criteria, field) ?
    valueText[field](state.criteria)
    : state.waived.includes(field) ?
    "no preference"
    : field === "dates"
    ? partialDates(state)
    : undefined
  return `${field[0]!.toUpperCase()}${field.slice(1)}: ${value ?? "not given yet"}`
}

/** Every field, a line each. */
export const summary = (state: State): string =>
  ["Here is what I have:", ...fields.map((field) => `- ${fieldText(state, field)}`)].join("\n")

/** All that the guest agrees to by booking. */
export const offerText = ({ checkIn, checkOut, hotel, roomType, total }: Offer): string =>
  `${hotel}, ${roomType === "suite" ? "a suite" : `a ${roomType} room`}, ${stayText(checkIn, checkOut)}, ${
    euros(total)
  } in total`

/** All that is known of an offer, on two lines. */
export const offerDetails = (offer: Offer): string =>
  `${offer.hotel}, ${offer.roomType}: ${euros(offer.total)} for ${nightsText(offer.nights)} ` +
  `(${euros(offer.total / offer.nights)} a night)\n` +
  `   Rated ${
    offer.rating.toFixed(1)
  }; ${offer.centreKm} km from the centre, ${offer.airportKm} km from the airport; ` +
  amenitiesText(offer.amenities)
