import { Graph } from "decigraph"
import * as Schema from "effect/Schema"
import { Day } from "./domain/calendar.ts"
import { Field, noCriteria } from "./domain/criteria.ts"
import { Offer, Pointer } from "./domain/offers.ts"
import { Intent, OpenEnded, State } from "./state.ts"

/** What has been understood of the latest message so far. Each node on its way adds to it. */
export const Heard = Schema.Struct({
  /** The router's top label; null if it was not needed, or gave no answer. */
  intent: Schema.NullOr(Intent),
  isSure: Schema.Boolean,
  /** The probability that the message holds a value to apply. */
  holdsValue: Schema.Finite,
  /** The fields that the message answered. */
  collected: Schema.Array(Field),
  /** The hotel that it chose. */
  pointer: Schema.NullOr(Pointer),
  isModelDown: Schema.Boolean
})
export type Heard = typeof Heard.Type

/** What is known of a message before any model has read it. */
export const unheard: Heard = {
  intent: null,
  isSure: false,
  holdsValue: 1,
  collected: [],
  pointer: null,
  isModelDown: false
}

/** Words in which no rule found a value, and what they may hold one for. A wish is kept even if they hold none. */
export const Phrase = Schema.Struct({
  text: Schema.String,
  field: Schema.Literals([...OpenEnded.literals, "pick"]),
  isWish: Schema.Boolean
})
export type Phrase = typeof Phrase.Type

/** A search, with the hotel to propose from its results if the guest has already said which. */
const Search = Schema.Struct({ pointer: Schema.NullOr(Pointer) })
const Judged = Schema.Struct({ ...Search.fields, isInDoubt: Schema.Boolean })
const Drafted = Schema.Struct({ ...Judged.fields, draft: Schema.String })
/** A draft that has passed, or else why it has not, for the journal. */
const Reviewed = Schema.Struct({
  ...Judged.fields,
  draft: Schema.optional(Schema.String),
  refusal: Schema.optional(Schema.String)
})

/** The whole map of the conversation. Each node is in nodes/, in a file of its name. */
export const Hotel = Graph.define("hotel", {
  state: State,
  initial: {
    fixedToday: null,
    criteria: noCriteria,
    waived: [],
    unsettled: [],
    nights: null,
    month: null,
    wishes: [],
    asking: "dates",
    lastSaved: null,
    guess: null,
    hasSearched: false,
    offers: [],
    proposal: null,
    booking: null
  },
  /** The reservation's reference, or null if the guest left without one. */
  output: Schema.NullOr(Schema.String),
  start: "start",
  nodes: {
    start: { input: Schema.UndefinedOr(Schema.Struct({ today: Schema.optional(Day) })), to: ["listen"] },

    // Understanding a message.
    listen: { to: ["route", "collect", "prompt"] },
    route: { to: ["collect"] },
    collect: { input: Heard, to: ["confirm", "skim", "prompt"] },
    skim: { input: Heard, to: ["interpret", "respond"] },
    interpret: { input: Schema.Struct({ heard: Heard, phrases: Schema.Array(Phrase) }), to: ["respond"] },
    respond: { input: Heard, to: ["ready", "propose", "prompt", "listen"] },
    prompt: { input: Schema.NullOr(Field), to: ["listen"] },

    // Searching.
    ready: { input: Search, to: ["judge", "search", "prompt", "listen"] },
    judge: { input: Search, to: ["search"] },
    search: { input: Judged, to: ["write", "listen"] },

    // Presenting the results.
    write: { input: Judged, result: Schema.NullOr(Schema.String), to: ["proofread", "present"] },
    proofread: { input: Drafted, to: ["review", "present"] },
    review: { input: Drafted, to: ["present"] },
    present: { input: Reviewed, to: ["propose", "prompt"] },

    // Booking.
    propose: { input: Pointer, to: ["prompt"] },
    confirm: { input: Heard, to: ["book", "reread", "respond", "prompt"] },
    reread: { input: Heard, to: ["book", "respond", "prompt"] },
    book: { input: Offer, result: Schema.String, to: [] }
  }
})
