import * as Schema from "effect/Schema"
import { addDays, Day, daysBetween } from "./calendar.ts"
import { amenities, type Hotel, hotels, type RoomType, roomTypes } from "./catalogue.ts"
import { type Criteria, type Field, unlimited } from "./criteria.ts"

/** A room at a price, for given nights. */
export const Offer = Schema.Struct({
  hotel: Schema.String,
  roomType: Schema.Literals(roomTypes),
  checkIn: Day,
  checkOut: Day,
  nights: Schema.Int,
  total: Schema.Finite,
  rating: Schema.Finite,
  centreKm: Schema.Finite,
  airportKm: Schema.Finite,
  amenities: Schema.Array(Schema.Literals(amenities))
})
export type Offer = typeof Offer.Type

/** The most offers that a search gives. */
export const maxOffers = 5

/** From January to December. */
const seasonFactors = [1, 1, 1, 1.1, 1.1, 1.2, 1.25, 1.25, 1.15, 1.05, 1, 1.15]
const weekendFactor = 1.1

/** What the night that begins on `day` costs. Fridays and Saturdays are the weekend. */
export const priceOfNight = (hotel: Hotel, roomType: RoomType, day: string): number => {
  const date = new Date(day)
  const isWeekend = date.getUTCDay() >= 5
  return Math.round(hotel.rates[roomType] * seasonFactors[date.getUTCMonth()]! * (isWeekend ? weekendFactor : 1))
}

const offerOf = (hotel: Hotel, roomType: RoomType, checkIn: string, checkOut: string): Offer => {
  const nights = daysBetween(checkIn, checkOut)
  const total = Array.from({ length: nights }, (_, night) => priceOfNight(hotel, roomType, addDays(checkIn, night)))
    .reduce((sum, price) => sum + price, 0)
  const { airportKm, amenities, centreKm, name, rating } = hotel
  return { hotel: name, roomType, checkIn, checkOut, nights, total, rating, centreKm, airportKm, amenities }
}

const meets = (offer: Offer, criteria: Criteria): boolean =>
  offer.total >= (criteria.minPrice ?? 0) * offer.nights &&
  offer.total <= (criteria.maxPrice ?? Infinity) * offer.nights &&
  offer.centreKm <= (criteria.maxCentreKm ?? Infinity) &&
  offer.airportKm <= (criteria.maxAirportKm ?? Infinity) &&
  (criteria.amenities ?? []).every((amenity) => offer.amenities.includes(amenity))

/** Each hotel's cheapest room that meets the criteria, cheapest first. The budget is held to the average night. */
export const findOffers = (criteria: Criteria): ReadonlyArray<Offer> => {
  const { checkIn, checkOut, roomType } = criteria
  if (checkIn === null || checkOut === null) return []
  const rooms = roomType === null ? roomTypes : [roomType]
  return hotels
    .flatMap((hotel) =>
      rooms.map((room) => offerOf(hotel, room, checkIn, checkOut)).find((offer) => meets(offer, criteria)) ?? []
    )
    .sort((a, b) => a.total - b.total)
    .slice(0, maxOffers)
}

/** For a search that found nothing: each field that alone is in the way, with the cheapest offer without it. */
export const waysToLoosen = (criteria: Criteria): ReadonlyArray<{ readonly field: Field; readonly offer: Offer }> =>
  (["budget", "amenities", "distance", "room"] as const).flatMap((field) =>
    findOffers({ ...criteria, ...unlimited[field] }).slice(0, 1).map((offer) => ({ field, offer }))
  )

/** A way to point at an offer in a list: by name, by an amenity, or by its position in some order. */
export const Pointer = Schema.Struct({
  hotel: Schema.optional(Schema.String),
  amenity: Schema.optional(Schema.Literals(amenities)),
  /** Default: the order of the list. */
  order: Schema.optional(Schema.Literals(["rating", "centreKm", "airportKm"])),
  /** From 1, or from -1 for the last. Default: 1. */
  position: Schema.optional(Schema.Int)
})
export type Pointer = typeof Pointer.Type

/** The offer that is pointed at, if the list has it. */
export const offerAt = (offers: ReadonlyArray<Offer>, pointer: Pointer): Offer | undefined => {
  const { amenity, hotel, order, position = 1 } = pointer
  const rank = (offer: Offer): number => order === undefined ? 0 : order === "rating" ? -offer.rating : offer[order]
  const fitting = offers
    .filter((offer) => (hotel ?? offer.hotel) === offer.hotel && (!amenity || offer.amenities.includes(amenity)))
    .sort((a, b) => rank(a) - rank(b))
  return position < 0 ? fitting.at(position) : fitting[position - 1]
}
