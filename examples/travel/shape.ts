import { Graph, VerdictWithEdit } from "decigraph"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { Advice, Itinerary, Lookup, Receipt } from "./suppliers/Suppliers.ts"
import { Booking, Brief, emptyBrief } from "./trip.ts"

/** What code ranks the itineraries by. */
export const Priority = Schema.Literals(["price", "speed", "comfort"])
export type Priority = typeof Priority.Type

/** What the suppliers said. A lookup that failed has no advice. */
export const Findings = Schema.Struct({
  itineraries: Schema.Array(Itinerary),
  lookups: Schema.Array(Schema.Struct({ lookup: Lookup, advice: Schema.NullOr(Advice) }))
})
export type Findings = typeof Findings.Type

/** The reasons, so far, not to propose a plan without asking. */
const Doubts = Schema.Array(Schema.String)

/** An approver may replace any fields of the proposal. */
const Edit = Booking.mapFields(Struct.map(Schema.optionalKey))

/** The whole map of a trip, from brief to booking. The nodes are in nodes/. */
export const Travel = Graph.define("travel", {
  state: Schema.Struct({
    brief: Brief,
    /** The clauses that the model has yet to read. */
    wishes: Schema.Array(Schema.String),
    /** The lookups that are worth making, the most probable first. */
    lookups: Schema.Array(Lookup),
    priority: Schema.NullOr(Priority),
    /** What the traveller may pick by number. */
    options: Schema.Array(Itinerary),
    approval: Schema.NullOr(Schema.Struct({ by: Schema.NullOr(Schema.String), note: Schema.NullOr(Schema.String) })),
    booked: Schema.NullOr(Booking)
  }),
  initial: { brief: emptyBrief, wishes: [], lookups: [], priority: null, options: [], approval: null, booked: null },
  /** The booking's reference, or null if the traveller gave up. */
  output: Schema.NullOr(Schema.String),
  start: "listen",
  nodes: {
    // Understanding the brief.
    listen: { to: ["listen", "lookups", "propose"] },
    lookups: { to: ["priority"] },
    priority: { input: Doubts, to: ["search"] },

    // Planning.
    search: { input: Doubts, result: Findings, to: ["plan", "listen"] },
    plan: { input: Schema.Struct({ doubts: Doubts, findings: Findings }), to: ["propose", "listen", "lapse"] },

    // Booking.
    propose: { input: Booking, to: ["review", "lapse"] },
    review: { input: Booking, verdict: VerdictWithEdit(Edit), to: ["book", "requote", "propose", "listen"] },
    requote: { input: Booking, result: Schema.Finite, to: ["book", "propose"] },
    book: { input: Booking, result: Receipt, to: ["propose"] },
    lapse: { to: ["listen"] }
  }
})

/** How long a price is held, and so how long any wait on one lasts. */
export const hold = "24 hours"
