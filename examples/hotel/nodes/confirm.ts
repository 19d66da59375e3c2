import { match } from "decigraph"
import { consent, ConsentFacts, withoutBooking } from "../questions/consent.ts"
import { readMessage } from "../reading/message.ts"
import { tidy } from "../reading/tidy.ts"
import { Hotel } from "../shape.ts"
import { isField } from "../state.ts"

/** A condition that nothing later lifts: "yes, but is it quiet", though not "dear, but go ahead". */
const condition =
  /\b(?:but|only if|unless|provided|providing|as long as|except)\b(?!.*\b(?:yes|book|confirm|go ahead|take it|do it)\b)/

/** An order not to book, whatever yes stands beside it. */
const stop = /\b(?:don't|do not|not) (?:book|confirm|reserve|yet)\b/

/** Idioms that are a yes in form, and mostly a jeer. They are worth a second question, unless an order follows. */
const jeer =
  /(?:\b(?:yeah|yea|ya|sure)\W+right(?! (?:away|now|then|one))|\bas if|\bin your dreams)\b(?!.*\bbook it\W*$)/

/** Whether every sentence asks something. "Could you book it?" is a question in form only. */
const isAllQuestion = (message: string): boolean =>
  message.trim().split(/(?<=[.!?])\s+/).every((sentence) => sentence.includes("?")) &&
  !/\b(?:can|could) you (?:please )?(?:book|confirm|reserve)\b/i.test(message)

/** Hears the answer to a proposal. Only a message that changed neither the criteria nor the hotel comes here. */
export const confirm = Hotel.decision("confirm", {
  ...consent,
  facts: { schema: ConsentFacts, select: ({ message }) => ({ message: tidy(message) }) },
  // A yes needs less when the router, which is taught apart, has heard one too.
  thresholds: { reply: 0.8, seconded: 0.6, doubt: 0.45 },
  handle: (context) => {
    const { answers, go, input, message, state, thresholds } = context
    const isLeaving = input.isSure && input.intent === "exit"
    const askAgain = () => withoutBooking(context)
    const cancel = () =>
      withoutBooking(context).set({ proposal: null }).say(isLeaving ? "" : "I have not booked anything.")
    // Grammar can veto a yes, and can never give one.
    if (condition.test(tidy(message)) || stop.test(tidy(message))) return cancel()
    if (isAllQuestion(message) || jeer.test(tidy(message))) return askAgain()
    // A reply that is no clear yes is not searched for one if it leans to a doubt, or holds a change that nothing read.
    const isUnread = isField(input.intent) && readMessage(message, state).every(({ mentions }) => mentions.length === 0)
    const isDoubt = answers.reply.probabilities.hold >= thresholds.doubt
    const reread = () => isUnread || isDoubt ? askAgain() : go("reread", input)
    const isAssent = input.intent === "yes" || (input.intent === "book" && input.pointer === null)
    const isSeconded = input.isSure && isAssent &&
      answers.reply.choice === "yes"
    return match(answers.reply, {
      atLeast: isSeconded ? thresholds.seconded : thresholds.reply,
      cases: { yes: () => go("book", state.proposal!), no: cancel, hold: askAgain, chat: reread },
      unsure: ([likeliest]) => likeliest === "no" ? cancel() : reread()
    })
  },
  // With no model to tell a yes from a "yes, but", only the exact word that is asked for will do.
  fallback: ({ go, message, state }) =>
    message.trim() === "BOOK"
      ? go("book", state.proposal!)
      : go("prompt", null).say("I cannot read replies just now. To book, send the single word BOOK, in capitals.")
})
