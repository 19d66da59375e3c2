import * as Schema from "effect/Schema"
import { noUsage, Usage } from "./Usage.ts"

/** Why there is no answer. The message names the cause, and never holds a key. */
export class EvaluatorError extends Schema.TaggedError<EvaluatorError>()("EvaluatorError", {
  reason: Schema.Literals([
    // The questions, facts, guidance or examples are malformed.
    "InvalidRequest",
    // The facts do not fit the model's window.
    "TooLong",
    // The model cannot read the script that the text is in.
    "UnsupportedText",
    // A model, package, setting or key is missing or wrong. Trying again will not help.
    "Misconfigured",
    // The model could not be reached, or failed.
    "Unavailable",
    "RateLimited",
    "Timeout",
    // The model declined the question.
    "Refused",
    // The reply has no logprobs, or too little mass on the labels.
    "NoEvidence",
    "InvalidReply",
    "BudgetExceeded"
  ]),
  message: Schema.String,
  /** The question at fault, if it is one of them. */
  question: Schema.optional(Schema.String),
  /** The part of the request at fault, if it is one that only the author writes. No fallback hides such a mistake. */
  part: Schema.optional(Schema.Literals(["guidance", "examples"])),
  model: Schema.optional(Schema.String),
  /** How long the server asked us to wait. */
  retryAfterMs: Schema.optional(Schema.Finite),
  /** What the failed call still cost. */
  usage: Schema.optional(Usage),
  /** How many times the model was called. Default: 1. */
  attempts: Schema.optional(Schema.Int)
}) {
  /** The same failure, with some of its fields changed. */
  with(changes: Partial<Pick<EvaluatorError, keyof typeof EvaluatorError.fields>>): EvaluatorError {
    const { attempts, message, model, part, question, reason, retryAfterMs, usage } = this
    return new EvaluatorError({ reason, message, question, part, model, retryAfterMs, usage, attempts, ...changes })
  }

  /** Whether the same request may succeed later. */
  get isRetryable(): boolean {
    return this.reason === "Unavailable" || this.reason === "RateLimited" || this.reason === "Timeout"
  }
}

/** The error for a model, package, setting or key that is missing or wrong. No model was called. */
export const misconfigured = (message: string, model?: string): EvaluatorError =>
  new EvaluatorError({ reason: "Misconfigured", message, model, attempts: 0 })

/** Failures that come before a model reads anything. Any other may have been paid for. */
const unbilled = new Set<EvaluatorError["reason"]>([
  "InvalidRequest",
  "TooLong",
  "UnsupportedText",
  "Misconfigured",
  "RateLimited"
])

/** What a failed call cost: what it reports, or else nothing if no model read it, or else an unknown amount. */
export const usageOfFailure = ({ reason, usage }: Pick<EvaluatorError, "reason" | "usage">): Usage =>
  usage ?? (unbilled.has(reason) ? noUsage : {})
