import { Hotel } from "../shape.ts"
import { isAnswered } from "../state.ts"

/** Settles in code all that code can about readiness. The judge is called only for wishes that no field caught. */
export const ready = Hotel.step("ready", ({ go, input, state }) => {
  // To answer a question with "just search" is to skip it. Only dates cannot be skipped.
  const isSkipping = state.hasSearched || input.pointer !== null || state.asking === "budget" || state.asking === "room"
  const missing = (isSkipping ? ["dates"] as const : ["dates", "budget", "room"] as const)
    .find((field) => !isAnswered(state, field))
  if (missing !== undefined) return go("prompt", missing).say("I need a little more before I can search.")
  return state.wishes.length > 0 ? go("judge", input) : go("search", { ...input, isInDoubt: false })
})
