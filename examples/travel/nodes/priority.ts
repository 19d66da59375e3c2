import { choice, isSure } from "decigraph"
import { Travel } from "../shape.ts"
import { askOfEach } from "../wishes.ts"

const questions = {
  priority: choice("What does the traveller ask for?", {
    price: "The lowest price",
    speed: "The shortest journey",
    comfort: "Comfort or luxury",
    none: "Something else"
  })
}

/** Decides what the traveller puts first. With no new word on it, what they said before holds. */
export const priority = Travel.pattern("priority", {
  run: ({ state }) => askOfEach(state.wishes, questions),
  thresholds: { priority: 0.7 },
  handle: ({ go, input: doubts, result, state, thresholds }) => {
    const answers = result.map((each) => each.priority)
    const sure = answers.filter((answer) => isSure(answer, thresholds.priority))
    const named = [...new Set(sure.flatMap((answer) => answer.choice === "none" ? [] : [answer.choice]))]
    // Wishes that a model failed on stay, to be read with the next message.
    const wishes = doubts.length > 0 ? state.wishes : []
    const doubt = (reason: string) => go("search", [...doubts, reason]).set({ wishes, priority: null })

    if (named.length > 1) return doubt(`you ask for ${named.join(" and ")}, and I cannot tell which comes first`)
    // Beside a clear priority, an unsure wish matters only if it leans to a rival one.
    const isHarmless = (leaning: string): boolean => named.length > 0 && ["none", ...named].includes(leaning)
    const unclear = answers.findIndex((answer) => !sure.includes(answer) && !isHarmless(answer.choice))
    if (unclear >= 0) return doubt(`I cannot tell what "${state.wishes[unclear]}" asks for`)
    return go("search", doubts).set({ wishes, priority: named[0] ?? state.priority })
  },
  fallback: ({ go, input: doubts }) => go("search", [...doubts, "the model could not say what you put first"])
})
