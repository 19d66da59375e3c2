import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { HttpApiSchemaError } from "effect/http-api/HttpApiError"
import * as HttpRouter from "effect/http/HttpRouter"
import { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import { Access, Caller, OpenTo } from "../api/Access.ts"
import { Problem } from "../api/Problem.ts"
import type { Keys } from "./keys.ts"
import { problemFor, responseOf } from "./replies.ts"

const unauthorized: Problem = {
  reason: "Unauthorized",
  message: "Send a key that is good for this route, as X-API-Key or as a bearer token."
}

const forbidden: Problem = {
  reason: "Forbidden",
  message: "The chat key only starts runs. A run's token only sends its messages and reads its latest turn."
}

const isProblem = Schema.is(Problem)

/** Lets a request in by its key, before its body is read, and gives every refusal its body. */
export const layerAccess = (keys: Keys): Layer.Layer<Access> =>
  Layer.succeed(
    Access,
    Effect.fnUntraced(function*(handler, { endpoint }) {
      const { headers } = yield* HttpServerRequest
      const given = headers["x-api-key"] ?? /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? ""
      const role = keys.roleOf(given, (yield* HttpRouter.params).run)
      const openTo = Context.get(endpoint.annotations, OpenTo)
      const isOperator = role === "apiKey"
      if (!isOperator && openTo !== "anyone") {
        if (role === undefined) return responseOf(unauthorized)
        if (role !== openTo) return responseOf(forbidden)
      }
      return yield* Effect.catch(Effect.provideService(handler, Caller, { isOperator }), (error: unknown) => {
        if (isProblem(error)) return Effect.succeed(responseOf(problemFor(isOperator, error)))
        return HttpApiSchemaError.is(error) && (error.kind === "Query" || error.kind === "Params")
          ? Effect.succeed(
            responseOf({ reason: "BadRequest", message: `The URL is not valid: ${error.cause.message}` })
          )
          : Effect.die(error)
      })
    })
  )
