import { Hotel } from "../shape.ts"
import { isAnswered } from "../state.ts"
import { fieldText } from "../wording.ts"

/** Settles in code all that code can about readiness. The judge is called only for wishes that no field caught. */
export const ready = Hotel.step("ready", ({ ask, go, input, state }) => {
  // To answer a question with "just search" is to skip it. Only dates cannot be skipped.
  const isSkipping = state.hasSearched || input.pointer !== null || state.asking === "budget" || state.asking === "room"
  const missing = (isSkipping ? ["dates"] as const : ["dates", "budget", "room"] as const)
    .find((field) => !isAnswered(state, field))
  if (missing !== undefined) return go("prompt", missing).say("I need a little more before I can search.")
  const isAgreed = state.guess === "search" && input.pointer === null
  if (state.unsettled.length > 0 && !isAgreed) {
    const kept = state.unsettled.map((field) => `${fieldText(state, field)}.`).join(" ")
    return ask("listen", "Shall I search with that?").set({ guess: "search" })
      .say(`I could not make a change that you asked for, so I still have this. ${kept}`)
  }
  return state.wishes.length > 0 ? go("judge", input) : go("search", { ...input, isInDoubt: false })
})
