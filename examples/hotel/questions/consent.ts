import { choice, type HandlerContext, type Transition } from "decigraph"
import * as Schema from "effect/Schema"
import type { Hotel } from "../shape.ts"
import { isOpenEnded, type State } from "../state.ts"
import { teaching } from "./teaching.ts"

/** A reply to "Shall I book it?", or one clause of it. */
export const ConsentFacts = Schema.Struct({ message: Schema.String })

/** Whether the guest agrees to book, with its guidance and examples. `confirm` and `reread` both ask it. */
export const consent = {
  questions: {
    reply: choice("The guest was asked whether to book. What is the reply?", {
      yes: "Yes, book it now",
      no: "No",
      hold: "A doubt, a condition or a question",
      chat: "Small talk"
    })
  },
  ...teaching("confirm")
}

/**
 * Leaves the booking unmade. The reply may still ask for something else, such as other dates. A question about the
 * hotel does not: the offer stands.
 */
export const withoutBooking = (
  { go, input, message }: HandlerContext<typeof Hotel.Shape, "reread">
): Transition<State> => {
  const isAboutHotel = message.includes("?") && isOpenEnded(input.intent) && input.holdsValue >= 0.5
  return input.isSure && !isAboutHotel && ![null, "yes", "no", "book", "any", "other"].includes(input.intent)
    ? go("respond", { ...input, pointer: null })
    : go("prompt", null)
}
