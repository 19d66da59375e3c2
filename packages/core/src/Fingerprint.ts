import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { EvaluateOptions } from "./Evaluate.ts"
import { Evaluator, type EvaluatorRequest } from "./Evaluator.ts"
import type { EvaluatorError } from "./EvaluatorError.ts"
import { hashOf } from "./Hash.ts"
import { tidyGuidance } from "./internal/guidance.ts"
import { itemIndex } from "./internal/items.ts"
import { itemsOf, type Question } from "./Question.ts"

/** Hashes a question's text, labels in order, and `about`. Of labels made from state, only the fixed ones count. */
export const hashOfQuestion = (question: Question): string =>
  hashOf([
    question.type,
    question.instructions ?? null,
    question.type === "noul"
      ? [question.criteria?.true ?? null, question.criteria?.false ?? null]
      : Object.entries(question.criteria).filter(([label]) => itemIndex(itemsOf(question), label) === undefined),
    question.about ?? null
  ])

/** Hashes everything that shapes a question's answers. What was fitted or proven under another fingerprint is stale. */
export const fingerprint = Effect.fnUntraced(function*(
  question: Question,
  setting: Pick<EvaluateOptions<unknown, never>, "schema" | "guidance" | "examples" | "model"> = {}
): Effect.fn.Return<string, EvaluatorError, Evaluator> {
  const evaluator = yield* Evaluator
  return hashOf([
    hashOfQuestion(question),
    tidyGuidance(setting.guidance ?? ""),
    setting.schema && Schema.toJsonSchemaDocument(setting.schema),
    setting.examples,
    yield* evaluator.identity(setting.model)
  ])
})

const hashesOfExamples = new WeakMap<object, string>()

/** Hashes examples once: they are the same rows on every call, and far longer than the rest of a request. */
export const hashOfExamples = (examples: object): string => {
  if (!hashesOfExamples.has(examples)) hashesOfExamples.set(examples, hashOf(examples))
  return hashesOfExamples.get(examples)!
}

/** Hashes all of a request that an evaluator's answer depends on. */
export const hashOfRequest = ({ examples, facts, guidance, model, questions }: EvaluatorRequest): string =>
  hashOf([facts, questions, guidance, examples && hashOfExamples(examples), model])
