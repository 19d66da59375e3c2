import { EvaluatorError, Usage } from "decigraph"
import * as Schema from "effect/Schema"
import { Trace } from "./Trace.ts"

/** The options that every pattern takes. */
export interface CommonOptions {
  /** Markdown that says how to judge, as in `evaluate`. */
  readonly guidance?: string | undefined
  /** Variables for the guidance, beside the fields of the facts. */
  readonly variables?: object | undefined
  /** A model to use in place of the default. */
  readonly model?: string | undefined
  /** The most calls to make, failed ones included. A pattern that needs more stops with the reason `budget`. */
  readonly maxEvaluations?: number | undefined
}

/** What a pattern used: its calls to a model, the questions that those answered, and their tokens and cost. */
export const PatternUsage = Schema.Struct({ evaluations: Schema.Int, reads: Schema.Int, ...Usage.fields })

/** What a pattern used. */
export type PatternUsage = typeof PatternUsage.Type

/** What a pattern did and what that cost. Results and errors both have it. */
export interface Account {
  readonly trace: Trace
  readonly usage: PatternUsage
}

/** A pattern could not go on. It holds the trace and the usage up to that point. */
export class PatternError extends Schema.TaggedError<PatternError>()("PatternError", {
  reason: Schema.Literals([
    // An option, the facts or a question is malformed.
    "InvalidInput",
    // The model gave no answer. `cause` says why.
    "ModelFailed",
    // A function of the caller's failed, such as the one that loads children. `cause` is its error.
    "CallbackFailed"
  ]),
  message: Schema.String,
  cause: Schema.optional(Schema.Union([EvaluatorError, Schema.Defect()])),
  trace: Trace,
  usage: PatternUsage
}) {}
