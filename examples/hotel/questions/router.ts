import { choice, defineQuestions, noul } from "decigraph"
import * as Schema from "effect/Schema"
import { type Intent, isAnswered, isField, type State } from "../state.ts"
import { teaching } from "./teaching.ts"

/** The router reads the message alone. Code knows what was asked, and so what a "yes" or a "no" amounts to. */
export const RouterFacts = Schema.Struct({ message: Schema.String })

/** The router's two independent questions, with their guidance and examples. `route` and `skim` both ask them. */
export const router = {
  questions: defineQuestions({
    intent: choice(
      "What is the guest's message for?",
      {
        dates: "When to stay",
        budget: "What to pay",
        room: "The type of room",
        amenities: "What the hotel must have",
        distance: "Where the hotel is",
        any: "Has no preference",
        review: "Asks what is saved so far",
        search: "Asks to see hotels",
        book: "Chooses a hotel",
        yes: "Agrees",
        no: "Declines",
        exit: "Ends the conversation",
        other: "Small talk, or anything else"
      } satisfies Record<Intent, string>
    ),
    holdsValue: noul("Does the guest state a specific wish for the stay?")
  }),
  ...teaching("route")
}

/** What a label amounts to as the answer to the open question: to "Shall I search?", yes means search. */
export const inContext = (intent: Intent, state: State): Intent => {
  const { asking, guess } = state
  if (guess !== null) return intent === "yes" ? guess : intent
  // Distance is the last question, so a "go ahead" in its place can only mean the search.
  if (intent === "yes" && (asking === "search" || (asking === "distance" && !isAnswered(state, asking)))) {
    return "search"
  }
  return intent === "no" && isField(asking) && !isAnswered(state, asking) ? "any" : intent
}
