// Stands in for `decigraph/models`. Unlike `scripted` it keeps no request, so memory shows only what the command holds.
import { Evaluator, type EvaluatorService, labelsOf } from "decigraph"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"

let calls = 0

/** Answers each question with its first label, more surely on some calls than on others. */
export const model: EvaluatorService = Evaluator.backend({
  model: "scripted:model",
  weigh: ({ questions }) => {
    const first = 10 + calls++ % 90
    const weights = Record.map(questions, (question) => labelsOf(question).map((_, index) => index === 0 ? first : 1))
    return Effect.succeed({ weights, model: "scripted:model", usage: { inputTokens: 10, outputTokens: 0 } })
  }
})

// What `makeBackend` takes from the module.
export const remotePrefixes = ["scripted"]
export const remoteEvaluator = (): Effect.Effect<EvaluatorService> => Effect.succeed(model)
