import * as Schema from "effect/Schema"

/** Why memory was not read or written. */
export class MemoryError extends Schema.TaggedError<MemoryError>()("MemoryError", {
  reason: Schema.Literals([
    // A name, item, filter or vector is malformed. Nothing was stored.
    "InvalidInput",
    // An embedding has another size or model than its collection. Nothing was stored.
    "WrongEmbedding",
    // Feedback names an item that is not there.
    "NotFound",
    // The database could not be read or written.
    "Storage"
  ]),
  message: Schema.String
}) {}
