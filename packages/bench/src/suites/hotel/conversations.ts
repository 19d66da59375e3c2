import { InputError, readExamples } from "decigraph/node"
import { harness } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Day } from "../../../../../examples/hotel/domain/calendar.ts"
import { Criteria, noCriteria } from "../../../../../examples/hotel/domain/criteria.ts"
import { findOffers, type Offer, offerAt, type Pointer } from "../../../../../examples/hotel/domain/offers.ts"
import { hotel } from "../../../../../examples/hotel/graph.ts"
import { Reservations } from "../../../../../examples/hotel/reservations.ts"

/** A guest's fixed lines, and what the guest wants at their end. */
const Conversation = Schema.Struct({
  id: Schema.String,
  today: Day,
  messages: Schema.Array(Schema.String),
  expect: Schema.Struct({ ...Criteria.fields, pick: Schema.Union([Schema.Int, Schema.String]) })
})

const namedPicks = new Map<string, Pointer>([
  ["cheapest", { position: 1 }],
  ["dearest", { position: -1 }],
  ["last", { position: -1 }],
  ["bestRated", { order: "rating" }],
  ["nearestCentre", { order: "centreKm" }],
  ["nearestAirport", { order: "airportKm" }]
])

/** A conversation with the booking that it should end in. */
export interface Case {
  readonly id: string
  readonly today: string
  readonly messages: ReadonlyArray<string>
  readonly criteria: Criteria
  readonly right: Offer
}

/** Reads a JSON Lines file of conversations, and works out each one's right booking from the catalogue. */
export const readCases = (file: string | URL): ReadonlyArray<Case> =>
  readExamples(file).map((row) => {
    const { expect: { pick, ...criteria }, ...conversation } = Schema.decodeUnknownSync(Conversation)({
      ...row,
      expect: { ...noCriteria, ...row.expect as object }
    })
    const pointer = typeof pick === "number" ? { position: pick } : namedPicks.get(pick) ?? { hotel: pick }
    const right = offerAt(findOffers(criteria), pointer)
    if (right !== undefined) return { ...conversation, criteria, right }
    throw new InputError({ message: `Conversation ${conversation.id} picks ${pick}, which its search does not list.` })
  })

/** Plays a guest's lines until the run ends. Gives the turns, and what reached the booking system. */
export const play = Effect.fnUntraced(function*({ messages, today }: Pick<Case, "messages" | "today">) {
  const ledger = new Map<string, Offer>()
  const guest = yield* Effect.provide(harness(hotel, { input: { today } }), Reservations.layerMemory(ledger))
  const turns = []
  for (const message of messages) {
    const turn = yield* guest.send(message)
    turns.push({ message, ...turn })
    if (turn.status === "finished") break
  }
  const tokens = turns.reduce((sum, { usage }) => sum + (usage.inputTokens ?? 0), 0)
  return { turns, tokens, booked: [...ledger.values()] }
})
