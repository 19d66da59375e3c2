import * as Schema from "effect/Schema"
import { Day } from "./calendar.ts"
import { amenities, roomTypes } from "./catalogue.ts"

/** What the guest is asked for, in the order of asking. */
export const fields = ["dates", "budget", "room", "amenities", "distance"] as const
export const Field = Schema.Literals(fields)
export type Field = typeof Field.Type

/** What to search for. A value is null until it is known, and where the guest sets no limit. */
export const Criteria = Schema.Struct({
  checkIn: Schema.NullOr(Day),
  checkOut: Schema.NullOr(Day),
  minPrice: Schema.NullOr(Schema.Finite),
  maxPrice: Schema.NullOr(Schema.Finite),
  roomType: Schema.NullOr(Schema.Literals(roomTypes)),
  amenities: Schema.NullOr(Schema.Array(Schema.Literals(amenities))),
  maxCentreKm: Schema.NullOr(Schema.Finite),
  maxAirportKm: Schema.NullOr(Schema.Finite)
})
export type Criteria = typeof Criteria.Type

/** The criteria before the guest has said anything. */
export const noCriteria: Criteria = {
  checkIn: null,
  checkOut: null,
  minPrice: null,
  maxPrice: null,
  roomType: null,
  amenities: null,
  maxCentreKm: null,
  maxAirportKm: null
}

/** What "no preference" sets for each field. Dates cannot be left open. */
export const unlimited: Readonly<Record<Field, Partial<Criteria>>> = {
  dates: {},
  budget: { minPrice: null, maxPrice: null },
  room: { roomType: null },
  amenities: { amenities: [] },
  distance: { maxCentreKm: null, maxAirportKm: null }
}

/** Whether a field limits the search. Dates do once both are known. */
export const hasValue = (criteria: Criteria, field: Field): boolean =>
  field === "dates"
    ? criteria.checkIn !== null && criteria.checkOut !== null
    : field === "amenities"
    ? (criteria.amenities ?? []).length > 0
    : Object.keys(unlimited[field]).some((key) => criteria[key as keyof Criteria] !== null)
