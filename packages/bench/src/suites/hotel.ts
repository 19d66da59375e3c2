// Plays scripted guests against the hotel example. HOTEL_CASES=FILE plays another file of conversations.
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { isDeepStrictEqual } from "node:util"
import type { Criteria } from "../../../../examples/hotel/domain/criteria.ts"
import { offerText } from "../../../../examples/hotel/wording.ts"
import { casesFile } from "../resources.ts"
import type { Suite } from "../suite.ts"
import { play, readCases } from "./hotel/conversations.ts"
import { reportCosts } from "./hotel/costs.ts"

const comparable = (criteria: Criteria): Criteria => ({ ...criteria, amenities: (criteria.amenities ?? []).toSorted() })

const suite: Suite = Effect.fnUntraced(function*({ report }) {
  const cases = readCases(casesFile("HOTEL_CASES", "hotel"))
  yield* Effect.scoped(reportCosts(report))

  const count = { right: 0, wrong: 0, exact: 0, tokens: 0 }
  for (const conversation of cases) {
    const { booked, tokens, turns } = yield* play(conversation)
    const isRight = isDeepStrictEqual(booked, [conversation.right])
    count.right += Number(isRight)
    count.wrong += Number(!isRight && booked.length > 0)
    count.exact += Number(
      isDeepStrictEqual(comparable(turns.at(-1)!.state.criteria), comparable(conversation.criteria))
    )
    count.tokens += tokens
    if (isRight) continue
    const transcript = turns.map(({ message, reply }) => `> ${message}\n${reply}`).join("\n")
    yield* Terminal.printNote(
      `${conversation.id} should have booked ${offerText(conversation.right)}:\n${transcript}\n`
    )
  }
  report("conversations", cases.length)
  report("right bookings", count.right, { atLeast: Math.ceil(cases.length * 19 / 20) })
  report("wrong bookings", count.wrong, { atMost: 0 })
  report("conversations with every criterion right", count.exact)
  report("input tokens per conversation", count.tokens / cases.length)
})

export default suite
