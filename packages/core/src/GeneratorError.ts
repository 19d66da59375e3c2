import * as Schema from "effect/Schema"
import { EvaluatorError } from "./EvaluatorError.ts"
import { Usage } from "./Usage.ts"

/** Why there is no text or value. It has the reasons of an `EvaluatorError`, and its message never holds a key. */
export class GeneratorError extends Schema.TaggedError<GeneratorError>()("GeneratorError", {
  reason: EvaluatorError.fields.reason,
  message: Schema.String,
  model: Schema.optional(Schema.String),
  /** What the failed call still cost. */
  usage: Schema.optional(Usage)
}) {
  /** Restates the failure of code that serves both evaluators and generators, such as a download. */
  static from({ message, model, reason, usage }: EvaluatorError): GeneratorError {
    return new GeneratorError({ reason, message, model, usage })
  }
}
