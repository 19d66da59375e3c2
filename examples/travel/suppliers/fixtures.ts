import { hashOf } from "decigraph"
import * as Effect from "effect/Effect"
import type { Booking, Trip } from "../trip.ts"
import { atlas, type FlightKind, flightKinds, flights, type StayKind, stayKinds, stays } from "./catalogue.ts"
import type { Advice, Itinerary, Lookup, Suppliers } from "./Suppliers.ts"

/** Near enough, at Europe's latitudes. */
const kilometres = ({ from, to }: Trip): number =>
  Math.hypot(111 * (atlas[from].at[0] - atlas[to].at[0]), 77 * (atlas[from].at[1] - atlas[to].at[1]))

const priceOf = (booking: Omit<Booking, "total">): number => {
  const { flight, nights, stay, travellers } = booking
  const fare = Math.round((70 + 0.08 * kilometres(booking)) * flights[flight].fare)
  return fare * travellers + stays[stay].rate * nights * Math.ceil(travellers / 2)
}

const itinerariesOn = (trip: Trip, flight: FlightKind): ReadonlyArray<Itinerary> =>
  stayKinds.map((stay) => ({
    booking: { ...trip, flight, stay, total: priceOf({ ...trip, flight, stay }) },
    minutes: 5 * Math.round(8 + kilometres(trip) / 65) + flights[flight].delay,
    comfort: flights[flight].comfort + stays[stay].stars
  }))

const shortlist = (what: string, suits: (stay: StayKind) => boolean): Advice => {
  const suitable = stayKinds.filter(suits)
  return { note: `${what}: ${suitable.join(", ")}.`, suitable }
}

const advisers: Record<Lookup, (trip: Trip) => Advice> = {
  fares: (trip) => ({ note: "There is a sale fare, with a long stop.", extra: itinerariesOn(trip, "sale") }),
  destination: ({ to }) => ({ note: `In ${to}, see ${atlas[to].sights}.` }),
  map: () => shortlist("Within a 15-minute walk of the centre", (stay) => stays[stay].walk <= 15),
  web: ({ to }) => ({ note: `No strikes, closures or weather warnings are posted for ${to}. A street fair is on.` }),
  reviews: () => shortlist("Rated 4.5 of 5 or better", (stay) => stays[stay].rating >= 4.5)
}

/**
 * Suppliers that reach no network and sell nothing. Bookings are kept by key in `booked`, which lasts as long as the
 * process; a reference is made from its key, so another process gives the same one.
 */
export const fixtureSuppliers = (booked = new Map<string, Booking>()): Suppliers["Service"] => ({
  search: (trip) =>
    Effect.sync(() => flightKinds.flatMap((flight) => flight === "sale" ? [] : itinerariesOn(trip, flight))),
  lookUp: (lookup, trip) => Effect.sync(() => advisers[lookup](trip)),
  quote: (booking) => Effect.sync(() => priceOf(booking)),
  book: (key, booking) =>
    Effect.sync(() => {
      if (booking.total !== priceOf(booking)) return { newTotal: priceOf(booking) }
      if (!booked.has(key)) booked.set(key, booking)
      return { reference: `FIXTURE-${hashOf(key).slice(0, 6).toUpperCase()}` }
    })
})
