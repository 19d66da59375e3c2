import { evaluate } from "decigraph"
import * as Effect from "effect/Effect"
import { consent, ConsentFacts, withoutBooking } from "../questions/consent.ts"
import { readMessage } from "../reading/message.ts"
import { tidy } from "../reading/tidy.ts"
import { Hotel } from "../shape.ts"

/** Takes an unclear reply clause by clause. "Yes! The dog says thanks" holds one clear yes, and nothing against it. */
export const reread = Hotel.pattern("reread", {
  run: ({ message, state }) => {
    // An opening yes is a clause of its own, with or without its comma.
    const clauses = readMessage(tidy(message).replace(/^(?:yes|yeah|yep|yup|ok|okay)(?= )/, "$&,"), state)
    return Effect.forEach(clauses.length > 1 ? clauses : [], ({ text }) =>
      Effect.map(
        evaluate({ ...consent, schema: ConsentFacts, facts: { message: text } }),
        ({ answers }) => answers.reply.probabilities
      ))
  },
  thresholds: { yes: 0.85, objection: 0.6 },
  handle: (context) => {
    const { go, result, state, thresholds } = context
    const isYes = result.some(({ yes }) => yes >= thresholds.yes) &&
      result.every(({ hold, no }) => hold + no < thresholds.objection)
    return isYes ? go("book", state.proposal!) : withoutBooking(context)
  },
  fallback: withoutBooking
})
