import { generateText } from "decigraph"
import * as Effect from "effect/Effect"
import { contextOf } from "../context.ts"
import { measuresOf } from "../measures.ts"
import { runBefore, runEdits } from "../scripts.ts"
import { Persona } from "../shape.ts"
import { movingAverage } from "../state.ts"
import { sentencesOf } from "../text.ts"

/** A draft that is less like the persona than this is written again, and never sent. */
const minCoherence = 0.2
const maxDrafts = 3

export const write = Persona.action("write", {
  readOnly: true,
  run: Effect.fnUntraced(function*({ message, seed, state }) {
    // A second try that is as cautious as the first would come out much the same.
    const temperature = state.drafts.length === 0 ? 0.3 : 0.8
    const { isCut, text } = yield* generateText({ ...contextOf(state, message), maxTokens: 60, seed, temperature })
    return { text, isCut }
  }),
  handle: ({ go, result: { isCut, text: written }, state }) => {
    const { scripts, text } = runEdits("draft", isCut ? sentencesOf(written).slice(0, -1).join(" ") : written, state)
    return go("measure", text).set({ scripts })
  },
  onFailure: ({ error, go }) => go("deliver").set({ writerError: error.message })
})

export const measure = Persona.action("measure", {
  readOnly: true,
  run: ({ input, message, state }) => measuresOf(input, message, state),
  handle: ({ go, input: text, result: measures, state }) => {
    const drafts = [...state.drafts, { text, measures }]
    if (measures.coherence >= minCoherence || drafts.length >= maxDrafts) return go("deliver").set({ drafts })
    return go("write").set({ drafts, scripts: runBefore({ ...state, drafts }) })
  }
})

/** Sends the most coherent draft. If even that will not do, a script puts a stock line in its place. */
export const deliver = Persona.step("deliver", ({ ask, state }) => {
  const [best] = state.drafts.toSorted((a, b) => b.measures.coherence - a.measures.coherence)
  const draft = best !== undefined && best.measures.coherence >= minCoherence ? best.text : ""
  const { scripts, text } = runEdits("delivery", draft, state)
  const coherence = best?.measures.coherence ?? 0
  const scores = best && { ...best.measures, drift: movingAverage(state.scores?.drift ?? coherence, coherence) }
  return ask("listen", text).set({ scripts, scores: scores ?? state.scores })
})
