// Gives the hotel example true and invented drafts in place of its writer's. DRAFT_CASES=FILE uses another file.
import { readExamples, Terminal } from "decigraph/node"
import { scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { isDeepStrictEqual } from "node:util"
import { Criteria, noCriteria } from "../../../../examples/hotel/domain/criteria.ts"
import { findOffers } from "../../../../examples/hotel/domain/offers.ts"
import { checkDraft } from "../../../../examples/hotel/drafts/check.ts"
import { amenitiesText, longDay } from "../../../../examples/hotel/wording.ts"
import { casesFile } from "../resources.ts"
import type { Suite } from "../suite.ts"
import { play } from "./hotel/conversations.ts"

const Case = Schema.Struct({
  id: Schema.String,
  search: Criteria,
  draft: Schema.String,
  /** What is false in the draft, if anything is. */
  invented: Schema.NullOr(Schema.String)
})

/** What a guest would type to get a search's results. */
const messagesFor = (search: Criteria): ReadonlyArray<string> => [
  `${longDay(search.checkIn!)} to ${longDay(search.checkOut!)}`,
  search.maxPrice === null ? "No preference" : `Up to ${search.maxPrice} a night`,
  search.roomType ?? "No preference",
  ...search.amenities?.length ? [amenitiesText(search.amenities)] : [],
  ...search.maxCentreKm === null ? [] : [`Within ${search.maxCentreKm} km of the centre`],
  ...search.maxAirportKm === null ? [] : [`Within ${search.maxAirportKm} km of the airport`],
  "Search"
]

const suite: Suite = Effect.fnUntraced(function*({ report }) {
  const cases = readExamples(casesFile("DRAFT_CASES", "drafts"))
    .map((row) => Schema.decodeUnknownSync(Case)({ ...row, search: { ...noCriteria, ...row.search as object } }))

  const outcomes = []
  for (const { draft, id, invented, search } of cases) {
    const conversation = play({ today: "2027-07-15", messages: messagesFor(search) })
    const { path, reply, state } = (yield* Effect.provide(conversation, scriptedGenerator(draft).layer)).turns.at(-1)!
    // A draft that was never checked must not count as one that was caught.
    if (!path.includes("proofread") || !isDeepStrictEqual(state.offers, findOffers(search))) {
      return yield* Effect.fail(new Error(`The conversation of ${id} did not reach its results:\n${reply}`))
    }
    const outcome = { isTrue: invented === null, isJudged: path.includes("review"), isShown: reply.includes(draft) }
    outcomes.push(outcome)
    if (outcome.isShown === outcome.isTrue) continue
    const faults = checkDraft(draft, state).flatMap((sentence) => sentence.faults).join(", ")
    const verdict = outcome.isShown ? `shown, despite ${invented}` : `refused (${faults || "by the judge"})`
    yield* Terminal.printNote(`${id} was ${verdict}: ${draft}`)
  }

  for (const isTrue of [true, false]) {
    const [name, group] = [isTrue ? "true" : "invented", outcomes.filter((outcome) => outcome.isTrue === isTrue)]
    const target = isTrue ? { atLeast: Math.ceil(group.length * 16 / 20) } : { atMost: 0 }
    report(`${name} drafts`, group.length)
    report(`${name} drafts that pass the code's checks`, group.filter(({ isJudged }) => isJudged).length)
    report(`${name} drafts shown`, group.filter(({ isShown }) => isShown).length, target)
  }
})

export default suite
