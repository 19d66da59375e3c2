import type { ChoiceQuestion, EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import type { Models } from "../internal/Models.ts"
import { type Asked, labelTexts } from "./prompts.ts"
import { fieldsOf, wordsOf } from "./text.ts"

const escapeName =
  /^(others?|none|neither|unknown|unclear|(none|neither) of .*|(something|anything) else|no match|not applicable|out of scope|off topic)$/i

/** Whether a label is the way out when no other fits. */
export const isEscape = (label: string): boolean => escapeName.test(wordsOf(label))

const dot = (left: Float32Array, right: Float32Array): number => left.reduce((sum, x, at) => sum + x * right[at]!, 0)

/** How close each label is to the facts: its cosine with the field nearest to it, so that no field dilutes another. */
export const similarities = Effect.fnUntraced(
  function*(models: Models, asked: Asked<ChoiceQuestion>): Effect.fn.Return<ReadonlyArray<number>, EvaluatorError> {
    const labels = yield* models.embed(labelTexts(asked.question))
    const fields = yield* models.embed(fieldsOf(asked.facts, asked.question).map(({ value }) => value))
    return labels.map((label) => fields.reduce((best, field) => Math.max(best, dot(label, field)), -1))
  }
)

/** The indexes of the labels to show the reader: the nearest, and the escape labels, which are near to nothing. */
export const shortlistOf = (
  { criteria }: ChoiceQuestion,
  similarity: ReadonlyArray<number>,
  size: number
): ReadonlyArray<number> => {
  const nearest = [...similarity.keys()].sort((a, b) => similarity[b]! - similarity[a]!).slice(0, size)
  const escapes = Object.keys(criteria).flatMap((label, index) => isEscape(label) ? [index] : [])
  return [...new Set([...nearest, ...escapes.slice(-2)])]
}
