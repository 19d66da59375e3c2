import * as Context from "effect/Context"
import * as HttpApiMiddleware from "effect/http-api/HttpApiMiddleware"
import { problems } from "./Problem.ts"

/**
 * Who may call a route besides the API key: anyone, the chat key, or the token of the run in its path. A route that
 * does not say is for the API key alone.
 */
export const OpenTo = Context.Reference<"anyone" | "chatKey" | "runToken" | undefined>("decigraph/server/OpenTo", {
  defaultValue: () => undefined
})

/** Who is calling. Anyone but the operator sees a conversation, and none of the workings behind it. */
export class Caller extends Context.Service<Caller, { readonly isOperator: boolean }>()("decigraph/server/Caller") {}

/** Checks the key of every request against its route. */
export class Access extends HttpApiMiddleware.Service<Access, { provides: Caller }>()("decigraph/server/Access", {
  error: problems
}) {}
