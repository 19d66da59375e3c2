import * as Schema from "effect/Schema"

/** Why a server did not start. */
export class ServerError extends Schema.TaggedError<ServerError>()("ServerError", { message: Schema.String }) {}
