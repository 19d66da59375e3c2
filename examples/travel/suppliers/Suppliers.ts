import * as Context from "effect/Context"
import * as Data from "effect/Data"
import type * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Booking, type Trip } from "../trip.ts"

/** The advisory lookups. A trip can be planned with none of them. */
export const Lookup = Schema.Literals(["fares", "destination", "map", "web", "reviews"])
export type Lookup = typeof Lookup.Type

/** A flight and a stay that can be booked together. */
export const Itinerary = Schema.Struct({
  booking: Booking,
  /** The journey's length each way. */
  minutes: Schema.Int,
  /** The stay's stars, plus up to 2 for the flight. */
  comfort: Schema.Int
})
export type Itinerary = typeof Itinerary.Type

/** What a lookup found: a line for the traveller, and anything that bears on the choice. */
export const Advice = Schema.Struct({
  note: Schema.String,
  /** Itineraries that the search does not list. */
  extra: Schema.optionalKey(Schema.Array(Itinerary)),
  /** The stays that are as the traveller wishes. */
  suitable: Schema.optionalKey(Schema.Array(Booking.fields.stay))
})
export type Advice = typeof Advice.Type

/** A booking was made, or was refused because its price is now another. */
export const Receipt = Schema.Union([
  Schema.Struct({ reference: Schema.String }),
  Schema.Struct({ newTotal: Schema.Finite })
])
export type Receipt = typeof Receipt.Type

/** A supplier gave no answer. */
export class SupplierError extends Data.TaggedError("SupplierError")<{ readonly message: string }> {}

/** The outside world. `fixtures.ts` stands in for it. */
export class Suppliers extends Context.Service<Suppliers, {
  readonly search: (trip: Trip) => Effect.Effect<ReadonlyArray<Itinerary>, SupplierError>
  readonly lookUp: (lookup: Lookup, trip: Trip) => Effect.Effect<Advice, SupplierError>
  readonly quote: (booking: Omit<Booking, "total">) => Effect.Effect<number, SupplierError>
  /** Books at `booking.total` or not at all. Called again with the same `key`, it must not book again. */
  readonly book: (key: string, booking: Booking) => Effect.Effect<Receipt, SupplierError>
}>()("travel/Suppliers") {}
