import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import type { Evaluator } from "decigraph"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import * as HttpRouter from "effect/http/HttpRouter"
import { isHttpServerError } from "effect/http/HttpServerError"
import { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { Api } from "../api/Api.ts"
import { layerAccess } from "./access.ts"
import { crossSiteFault, hostName, isLoopback, protectiveHeaders } from "./browsers.ts"
import { consoleFiles } from "./consoleFiles.ts"
import { insightHandlers } from "./insightHandlers.ts"
import { ledgerHandlers } from "./ledgerHandlers.ts"
import { responseOf } from "./replies.ts"
import { runHandlers } from "./runHandlers.ts"
import { serviceHandlers } from "./serviceHandlers.ts"
import type { Site } from "./Site.ts"
import { turnHandlers } from "./turnHandlers.ts"

/** Answers the current request. */
type HttpApp = Effect.Effect<HttpServerResponse.HttpServerResponse, never, HttpServerRequest | Scope.Scope>

/** Room for the longest id of a run, with every character escaped. */
const maxParamLength = 2000

const unhandled = (cause: Cause.Cause<unknown>): Effect.Effect<HttpServerResponse.HttpServerResponse> => {
  const error = Cause.squash(cause)
  if (isHttpServerError(error) && error.reason._tag !== "InternalError") {
    return Effect.succeed(responseOf({ reason: "NotFound", message: "There is no such route. See /openapi.json." }))
  }
  const response = responseOf({ reason: "Internal", message: "The server failed. Its log has the cause." })
  return Effect.as(Effect.logError(cause), response)
}

/** All the routes behind the guards that every request passes. `hosts` are answered besides loopback without a key. */
export const makeHttpApp = Effect.fnUntraced(function*(
  site: Site,
  hosts: ReadonlyArray<string>
): Effect.fn.Return<HttpApp, unknown, Evaluator | Scope.Scope> {
  const api = HttpApiBuilder.layer(Api, { openapiPath: "/openapi.json" }).pipe(
    Layer.provide([
      serviceHandlers(site),
      turnHandlers(site),
      runHandlers(site),
      ledgerHandlers(site),
      insightHandlers(site)
    ]),
    Layer.provide(layerAccess(site.keys))
  )
  const routed = yield* Layer.mergeAll(api, consoleFiles).pipe(
    Layer.provide(NodeHttpServer.layerHttpServices),
    HttpRouter.toHttpEffect,
    Effect.provideService(HttpRouter.RouterConfig, { maxParamLength })
  )
  // A server begins each request uninterruptible. Turns do not need that: they have fibers of their own.
  const answered = Effect.catchCause(Effect.interruptible(routed), (cause) =>
    Cause.hasInterruptsOnly(cause)
      ? Effect.succeed(responseOf({ reason: "Stopping", message: "The request was cut off. Try again." }))
      : unhandled(cause))
  const names = hosts.map(hostName)
  const isAllowedHost = (name: string): boolean => site.keys.isRequired || isLoopback(name) || names.includes(name)

  return Effect.gen(function*() {
    const fault = crossSiteFault(yield* HttpServerRequest, isAllowedHost)
    const response = fault === undefined ? yield* answered : responseOf({ reason: "Forbidden", message: fault })
    // A connection that is kept alive would hold up the shutdown.
    const closing = site.workload.isStopping() && { connection: "close" }
    return HttpServerResponse.setHeaders(response, { ...protectiveHeaders, ...closing })
  })
})
