import * as Schema from "effect/Schema"

/** Why a run did not take an input, or its turn did not end. */
export class RunError extends Schema.TaggedError<RunError>()("RunError", {
  reason: Schema.Literals([
    "NotFound",
    "AlreadyStarted",
    // The run is finished or cancelled.
    "Ended",
    // Another caller got there first: the wait is over, or the run has moved on.
    "Conflict",
    // The id, message, verdict, event or start input is malformed. Nothing was stored.
    "InvalidInput",
    // The stored run does not fit this graph. Nothing was run or overwritten.
    "GraphChanged",
    // What is stored cannot be decoded. Nothing was run or overwritten.
    "Corrupt",
    // A node threw, or broke the graph's rules. The run stays there and can be retried.
    "NodeFailed",
    "TooManySteps",
    // The journal could not be read or written.
    "Storage"
  ]),
  message: Schema.String,
  run: Schema.optional(Schema.String),
  node: Schema.optional(Schema.String),
  cause: Schema.optional(Schema.Defect())
}) {}
