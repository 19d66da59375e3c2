import { checkDraft } from "../drafts/check.ts"
import { Hotel } from "../shape.ts"

const maxLength = 800

/** Settles in code all that code can about a draft. Only one with no fault costs a call to the judge. */
export const proofread = Hotel.step("proofread", ({ go, input: { draft, ...judged }, state }) => {
  const refuse = (refusal: string) => go("present", { ...judged, refusal })
  if (draft.length > maxLength) return refuse(`The draft has more than ${maxLength} characters.`)
  const faults = checkDraft(draft, state).flatMap((sentence) => sentence.faults)
  if (faults.length > 0) return refuse(`The results do not bear out: ${faults.join(", ")}.`)
  return go("review", { ...judged, draft })
})
