import { choice, match } from "decigraph"
import * as Schema from "effect/Schema"
import { teaching } from "../prompts.ts"
import { tidy } from "../reading/message.ts"
import { Hotel } from "../shape.ts"

/** A condition that nothing later lifts: "yes, but is it quiet", though not "dear, but go ahead". It only ever vetoes. */
const condition =
  /\b(?:but|only if|unless|provided|providing|as long as|except)\b(?!.*\b(?:yes|book it|go ahead|take it)\b)/

/** The only way to `book`. It is reached only by a message that changed neither the criteria nor the hotel. */
export const confirm = Hotel.decision("confirm", {
  questions: {
    reply: choice("The guest was asked whether to book. What is the reply?", {
      yes: "Yes, book it now",
      no: "No, or not yet",
      other: "A question, a condition, a doubt or something else"
    })
  },
  ...teaching("confirm"),
  facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message: tidy(message) }) },
  thresholds: { reply: 0.8 },
  handle: ({ answers, go, input, message, state, thresholds }) => {
    // A reply that is no yes may still ask for something, such as other dates.
    const asksForMore = input.isSure && ![null, "yes", "no", "book", "any", "other"].includes(input.intent)
    const goOn = () => asksForMore ? go("respond", { ...input, pointer: null }) : go("prompt", null)
    const cancel = () => goOn().set({ proposal: null }).say("I have not booked anything.")
    if (condition.test(tidy(message))) return cancel()
    return match(answers.reply, {
      atLeast: thresholds.reply,
      cases: { yes: () => go("book", state.proposal!), no: cancel, other: goOn },
      unsure: goOn
    })
  },
  // With no model to tell a yes from a "yes, but", only the exact word that is asked for will do.
  fallback: ({ go, message, state }) =>
    message.trim() === "BOOK"
      ? go("book", state.proposal!)
      : go("prompt", null).say("I cannot read replies just now. To book, send the single word BOOK, in capitals.")
})
