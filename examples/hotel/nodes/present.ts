import { Hotel } from "../shape.ts"
import { offerDetails, quoted } from "../wording.ts"

/** Lists the offers, with the judge's doubt beside them. A draft goes above the list, whose numbers the guest needs. */
export const present = Hotel.step("present", ({ go, input, state: { offers, wishes } }) => {
  const { draft = "", isInDoubt, pointer } = input
  const lines = offers.map((offer, index) => `${index + 1}. ${offerDetails(offer)}`)
  return (pointer === null ? go("prompt", null) : go("propose", pointer))
    .say(draft)
    .say(["These match, cheapest first:", ...lines].join("\n"))
    .say(isInDoubt ? `This search may not cover ${quoted(wishes)}. Please check that with the hotel.` : "")
})
