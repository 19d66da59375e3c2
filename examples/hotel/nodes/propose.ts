import { offerAt } from "../domain/offers.ts"
import { Hotel } from "../shape.ts"

/** Makes the chosen offer the one that waits for a yes. */
export const propose = Hotel.step("propose", ({ go, input, state }) => {
  const proposal = offerAt(state.offers, input) ?? null
  return go("prompt", null).set({ proposal }).say(proposal === null ? "That one is not on the list." : "")
})
