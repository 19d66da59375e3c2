import { Embedder, type EvaluatorError } from "decigraph"
import { dot } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { earlierFacts } from "./context.ts"
import { introduction, persona } from "./persona.ts"
import type { Measures, State } from "./state.ts"
import { hasAny } from "./text.ts"

const { forbidden, samples, signatures } = persona.communication

const personaTexts = [introduction, ...Object.values(samples).map(({ said }) => said)]

/** The cosine between a reply and the nearest of some texts. */
const closeness = Effect.fnUntraced(function*(
  reply: string,
  texts: ReadonlyArray<string>
): Effect.fn.Return<number, EvaluatorError, Embedder> {
  const [own, ...others] = yield* (yield* Embedder).embed([reply, ...texts])
  return Math.max(...others.map((other) => dot(own!, other)))
})

/** The cosine between a reply and the mean of the persona's texts. By the nearest, a copied sample would be perfect. */
const coherenceOf = Effect.fnUntraced(function*(reply: string): Effect.fn.Return<number, EvaluatorError, Embedder> {
  const [own, ...others] = yield* (yield* Embedder).embed([reply, ...personaTexts])
  const sum = others.reduce((total, other) => total.map((value, at) => value + other[at]!))
  return dot(own!, sum) / Math.sqrt(dot(sum, sum))
})

const voiceOf = (reply: string): number => hasAny(reply, forbidden) ? 0 : hasAny(reply, signatures) ? 1 : 0.5

/** Measures a draft against the persona, the facts of earlier turns, and this turn's message and care note. */
export const measuresOf = (
  draft: string,
  message: string,
  state: State
): Effect.Effect<Measures, EvaluatorError, Embedder> => {
  const remembered = earlierFacts(state).map(({ text }) => text)
  const note = state.move === "advise" && state.note !== null ? [state.note.text] : []
  return Effect.all({
    coherence: coherenceOf(draft),
    voice: Effect.succeed(voiceOf(draft)),
    continuity: remembered.length === 0 ? Effect.succeed(null) : closeness(draft, remembered),
    fidelity: closeness(draft, [message, ...note])
  })
}
