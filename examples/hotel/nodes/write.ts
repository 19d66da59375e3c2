import { generateText, Generator } from "decigraph"
import { readGuidance } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { type Offer, offerAt } from "../domain/offers.ts"
import { Hotel } from "../shape.ts"
import { amenitiesText, euros } from "../wording.ts"

const system = readGuidance(new URL("../../../prompts/hotel/write.md", import.meta.url))

/** A small writer keeps to the facts far better after a worked example than after any instruction. */
const messages = [
  {
    role: "user",
    content: "Cheapest: Oak Inn, €240 in total, has Wi-Fi and gym\nBest rated: Elm House, rated 8.5, €410 in total"
  },
  {
    role: "assistant",
    content: "The cheapest is Oak Inn, at €240 in total, and it has Wi-Fi and gym. " +
      "Elm House is the best rated, at 8.5, and comes to €410 in total."
  }
] as const

/** The two offers that most guests choose between. None of the guest's own words reach the writer. */
const notesOn = (offers: ReadonlyArray<Offer>): string => {
  const [cheapest, best] = [offers[0]!, offerAt(offers, { order: "rating" })!]
  return `Cheapest: ${cheapest.hotel}, ${euros(cheapest.total)} in total, ` +
    `has ${amenitiesText(cheapest.amenities.slice(0, 3))}\n` +
    `Best rated: ${best.hotel}, rated ${best.rating.toFixed(1)}, ${euros(best.total)} in total`
}

/** Drafts a few words about the results, if the user named a generator. Whatever goes wrong, the list is still shown. */
export const write = Hotel.action("write", {
  readOnly: true,
  run: Effect.fnUntraced(function*({ state }) {
    const generator = Option.getOrElse(yield* Effect.serviceOption(Generator), () => Generator.none)
    if (!generator.isNamed) return null
    const { isCut, text } = yield* generateText({ system, messages, prompt: notesOn(state.offers), maxTokens: 120 })
      .pipe(Effect.provideService(Generator, generator))
    return isCut ? null : text.trim()
  }),
  // The first call may have to download the writer. One that is cut off is resumed by the next.
  timeout: "2 minutes",
  handle: ({ go, input, result: draft }) => draft ? go("proofread", { ...input, draft }) : go("present", input),
  onFailure: ({ error, go, input }) => go("present", { ...input, refusal: error.message })
})
