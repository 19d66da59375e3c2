import { evaluate, noul, score } from "decigraph"
import * as Effect from "effect/Effect"
import { checkDraft } from "../drafts/check.ts"
import { teaching } from "../questions/teaching.ts"
import { Hotel } from "../shape.ts"
import { offerDetails } from "../wording.ts"

const judge = {
  questions: {
    grounded: noul("Does the sentence keep to what the search results say?"),
    clarity: score("How well is the sentence written?", ["Garbled", "Clumsy", "Fluent"], { about: ["sentence"] }),
    tone: score("How does the sentence treat the guest?", ["Rudely or pushily", "Neutrally", "Warmly"], {
      about: ["sentence"]
    })
  },
  ...teaching("review")
}

/** Judges a draft a sentence at a time, each beside the offers that it speaks of. One bad sentence sinks it. */
export const review = Hotel.pattern("review", {
  run: ({ input, state }) =>
    Effect.forEach(checkDraft(input.draft, state), ({ offers, text }) =>
      Effect.map(
        evaluate({ ...judge, facts: { results: offers.map(offerDetails).join("\n"), sentence: text } }),
        ({ answers }) => ({ text, ...answers })
      )),
  // The scores run from 0 to 2.
  thresholds: { grounded: 0.5, leastClarity: 1, leastTone: 0.6 },
  handle: ({ go, input: { draft, ...judged }, result, thresholds }) => {
    const failed = result.find(({ clarity, grounded, tone }) =>
      grounded.noul < thresholds.grounded || clarity.score < thresholds.leastClarity ||
      tone.score < thresholds.leastTone
    )
    return go("present", { ...judged, ...failed ? { refusal: `The judge refused: ${failed.text}` } : { draft } })
  },
  fallback: ({ error, go, input: { isInDoubt, pointer } }) =>
    go("present", { isInDoubt, pointer, refusal: error.message })
})
