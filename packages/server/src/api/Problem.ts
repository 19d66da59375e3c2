import * as HttpApiSchema from "effect/http-api/HttpApiSchema"
import * as Schema from "effect/Schema"

/** The status of each reason: the server's own, then those of `RunError` and `EvaluatorError`. */
export const statuses = {
  BadRequest: 400,
  Unauthorized: 401,
  Forbidden: 403,
  TooLarge: 413,
  UnsupportedMedia: 415,
  Busy: 429,
  Internal: 500,
  Stopping: 503,

  InvalidInput: 400,
  NotFound: 404,
  AlreadyStarted: 409,
  Ended: 409,
  Conflict: 409,
  GraphChanged: 409,
  Corrupt: 500,
  NodeFailed: 500,
  TooManySteps: 500,
  Storage: 503,

  InvalidRequest: 422,
  TooLong: 422,
  UnsupportedText: 422,
  Refused: 422,
  NoEvidence: 422,
  RateLimited: 429,
  BudgetExceeded: 429,
  Misconfigured: 500,
  InvalidReply: 502,
  Unavailable: 503,
  Timeout: 504
} as const

type Reason = keyof typeof statuses

const problemWith = (reasons: ReadonlyArray<Reason>) =>
  Schema.Struct({
    reason: Schema.Literals(reasons),
    message: Schema.String,
    run: Schema.optional(Schema.String),
    node: Schema.optional(Schema.String),
    detail: Schema.optional(Schema.Json.annotate({ description: "The same, in the form that System One clients read" }))
  })

const reasons = Object.keys(statuses) as Array<Reason>

/** The body of every error. */
export const Problem = problemWith(reasons)

/** The body of every error. */
export type Problem = typeof Problem.Type

/** A schema for each status. */
export const problems = Array.from(
  Map.groupBy(reasons, (reason) => statuses[reason]),
  ([status, own]) => problemWith(own).annotate({ identifier: `Problem${status}` }).pipe(HttpApiSchema.status(status))
)
