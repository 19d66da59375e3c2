import type { ChoiceQuestion, EvaluatorError } from "decigraph"
import { dot, softmax } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import type { Models } from "../internal/Models.ts"
import { type Asked, described, labelTexts } from "./prompts.ts"
import { type Field, fieldsOf, linesOf, wordsOf } from "./text.ts"

const escapeName =
  /^(others?|none|neither|unknown|unclear|(none|neither) of .*|(something|anything) else|no match|not applicable|out of scope|off topic)$/i

/** Whether a label is the way out when no other fits. */
export const isEscape = (label: string): boolean => escapeName.test(wordsOf(label))

/** What a field that holds a person's words tends to be called. */
const typicalName = "message, request, text or description"

/**
 * How likely each field is to be the one that the question means. It is if its name is close to the question or to a
 * typical name, if it reads like a sentence, and if some label is close to it. The factors were fitted on the routing
 * rows, with unrelated fields added.
 */
const relevance = Effect.fnUntraced(
  function*(models: Models, question: ChoiceQuestion, fields: ReadonlyArray<Field>, nearest: ReadonlyArray<number>) {
    if (fields.length === 1) return [1]
    const [asked, typical] = yield* models.embed([described(question.instructions) || typicalName, typicalName])
    const names = yield* models.embed(fields.map(({ name }) => name))
    return softmax(fields.map(({ value }, at) => {
      const words = value.split(/\P{L}+/u, 13).filter((word) => word !== "").length
      const [name, length] = [names[at]!, Math.log(Math.max(1, Math.min(words, 12)))]
      return 10.5 * dot(name, asked!) + 4.6 * dot(name, typical!) + 4.7 * length + 2.6 * nearest[at]!
    }))
  }
)

/** Each field costs two embeddings, so facts with more are embedded as one text. */
const mostFields = 24

/** How sharply a field's cosines pick a label. */
const sharpness = 20

/**
 * The matcher's logprob of each label. Each field votes by itself, so that no field dilutes another, and its vote
 * counts as much as the field is relevant.
 */
export const matchLabels = Effect.fnUntraced(
  function*(models: Models, asked: Asked<ChoiceQuestion>): Effect.fn.Return<ReadonlyArray<number>, EvaluatorError> {
    const all = fieldsOf(asked.facts, asked.question)
    const fields = all.length > 0 && all.length <= mostFields ? all : [{ name: "Text", value: linesOf(all) }]
    const labels = yield* models.embed(labelTexts(asked.question))
    const values = yield* models.embed(fields.map(({ value }) => value))
    const cosines = values.map((value) => labels.map((label) => dot(label, value)))
    const shares = yield* relevance(models, asked.question, fields, cosines.map((row) => Math.max(...row)))
    const votes = cosines.map((row) => softmax(row.map((cosine) => sharpness * cosine)))
    return labels.map((_, label) => Math.log(votes.reduce((sum, vote, at) => sum + shares[at]! * vote[label]!, 0)))
  }
)

/** The indexes of the labels to show the reader: the nearest, and the escape labels, which are near to nothing. */
export const shortlistOf = (
  { criteria }: ChoiceQuestion,
  matched: ReadonlyArray<number>,
  size: number
): ReadonlyArray<number> => {
  const nearest = [...matched.keys()].sort((a, b) => matched[b]! - matched[a]!).slice(0, size)
  const escapes = Object.keys(criteria).flatMap((label, index) => isEscape(label) ? [index] : [])
  return [...new Set([...nearest, ...escapes.slice(-2)])]
}
