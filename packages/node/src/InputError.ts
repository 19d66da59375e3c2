import * as Schema from "effect/Schema"

/** A file, option or setting that cannot be used. The message names it, with the line where there is one. */
export class InputError extends Schema.TaggedError<InputError>()("InputError", { message: Schema.String }) {}
