import { choice, noul } from "decigraph"
import * as Schema from "effect/Schema"
import { teaching } from "../questions/teaching.ts"
import { Hotel } from "../shape.ts"
import { fieldText } from "../wording.ts"

/** Weighs the wishes that no field caught. It never blocks a search: its doubt is shown beside the results. */
export const judge = Hotel.decision("judge", {
  questions: {
    readiness: choice(
      "What is this wish?",
      {
        ready: "A general remark, with nothing to search for",
        incomplete: "A specific requirement of the hotel or room"
      },
      { about: ["wish"] }
    ),
    matches: noul("Do the saved criteria include what the wish asks for?")
  },
  ...teaching("judge"),
  facts: {
    schema: Schema.Struct({ wish: Schema.String, saved: Schema.String }),
    select: ({ state }) => ({
      wish: state.wishes.join("; "),
      saved: (["room", "amenities", "distance"] as const).map((field) => fieldText(state, field)).join(". ")
    })
  },
  thresholds: { readiness: 0.7, matches: 0.8 },
  handle: ({ answers: { matches, readiness }, go, input, thresholds }) => {
    const isCovered = readiness.probabilities.ready >= thresholds.readiness || matches.noul >= thresholds.matches
    return go("search", { ...input, isInDoubt: !isCovered })
  },
  fallback: ({ go, input }) => go("search", { ...input, isInDoubt: true })
})
