import { match } from "decigraph"
import { consent, ConsentFacts, withoutBooking } from "../questions/consent.ts"
import { tidy } from "../reading/tidy.ts"
import { Hotel } from "../shape.ts"

/** A condition that nothing later lifts: "yes, but is it quiet", though not "dear, but go ahead". */
const condition =
  /\b(?:but|only if|unless|provided|providing|as long as|except)\b(?!.*\b(?:yes|book it|go ahead|take it)\b)/

/** Hears the answer to a proposal. Only a message that changed neither the criteria nor the hotel comes here. */
export const confirm = Hotel.decision("confirm", {
  ...consent,
  facts: { schema: ConsentFacts, select: ({ message }) => ({ message: tidy(message) }) },
  thresholds: { reply: 0.8 },
  handle: (context) => {
    const { answers, go, input, message, state, thresholds } = context
    const askAgain = () => withoutBooking(context)
    const cancel = () => withoutBooking(context).set({ proposal: null }).say("I have not booked anything.")
    // Grammar can veto a yes, and can never give one.
    if (condition.test(tidy(message))) return cancel()
    if (message.includes("?")) return askAgain()
    return match(answers.reply, {
      atLeast: thresholds.reply,
      cases: { yes: () => go("book", state.proposal!), no: cancel, hold: askAgain, chat: () => go("reread", input) },
      unsure: ([likeliest]) => likeliest === "no" ? cancel() : go("reread", input)
    })
  },
  // With no model to tell a yes from a "yes, but", only the exact word that is asked for will do.
  fallback: ({ go, message, state }) =>
    message.trim() === "BOOK"
      ? go("book", state.proposal!)
      : go("prompt", null).say("I cannot read replies just now. To book, send the single word BOOK, in capitals.")
})
