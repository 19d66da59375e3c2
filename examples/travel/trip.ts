import * as Schema from "effect/Schema"
import { Day } from "../hotel/domain/calendar.ts"
import { cities, flightKinds, stayKinds } from "./suppliers/catalogue.ts"

/** The most that the suppliers sell in one booking. */
export const limits = { travellers: 9, nights: 30 } as const

const upTo = (maximum: number): Schema.Int => Schema.Int.check(Schema.isBetween({ minimum: 1, maximum }))

/** Where, when and for how many. */
export const Trip = Schema.Struct({
  from: Schema.Literals(cities),
  to: Schema.Literals(cities),
  depart: Day,
  nights: upTo(limits.nights),
  travellers: upTo(limits.travellers)
})
export type Trip = typeof Trip.Type

/** All that is sent to the supplier, and so all that an approver is shown. `total` is in euros. */
export const Booking = Schema.Struct({
  ...Trip.fields,
  flight: Schema.Literals(flightKinds),
  stay: Schema.Literals(stayKinds),
  total: Schema.Finite
})
export type Booking = typeof Booking.Type

/** A limit in euros, for the party or for each traveller. */
export const Budget = Schema.Union([
  Schema.Struct({ euros: Schema.Finite, isEach: Schema.Boolean }),
  Schema.Literal("unlimited")
])
export type Budget = typeof Budget.Type

/** What the traveller has said so far. */
export const Brief = Schema.Struct({
  from: Schema.NullOr(Trip.fields.from),
  to: Schema.NullOr(Trip.fields.to),
  depart: Schema.NullOr(Day),
  nights: Schema.NullOr(Trip.fields.nights),
  travellers: Schema.NullOr(Trip.fields.travellers),
  budget: Schema.NullOr(Budget)
})
export type Brief = typeof Brief.Type

/** The brief before the first message. */
export const emptyBrief: Brief = { from: null, to: null, depart: null, nights: null, travellers: null, budget: null }

/** The fields that are still to be asked for, in the order of asking. */
export const missingFrom = (brief: Brief): ReadonlyArray<keyof Brief> =>
  (["to", "from", "depart", "nights", "travellers", "budget"] as const).filter((field) => brief[field] === null)

/** The trip of a brief that misses nothing. */
export const tripOf: (brief: Brief) => Trip = Schema.decodeUnknownSync(Trip)

/** The most that the whole party may spend. */
export const ceilingOf = ({ budget, travellers }: Brief): number =>
  budget === null || budget === "unlimited" ? Infinity : budget.euros * (budget.isEach ? travellers ?? 1 : 1)
