import * as Schema from "effect/Schema"

/** Rows that cannot be learned from, or a learned file that cannot be used. The message names the cause. */
export class LearnError extends Schema.TaggedError<LearnError>()("LearnError", {
  reason: Schema.Literals(["BadRows", "BadOption", "Corrupt", "Stale"]),
  message: Schema.String
}) {}
