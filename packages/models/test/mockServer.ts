import type { Json } from "decigraph"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"

/** The fields of a request that the tests look at, in any of the three dialects. */
export interface Body {
  readonly [field: string]: unknown
  readonly messages: ReadonlyArray<{ readonly role: string; readonly content: string }>
}

/** A request as the mock saw it. */
export interface Seen {
  readonly path: string
  readonly headers: IncomingHttpHeaders
  readonly body: Body
  /** Resolves when the reply is over, or the client has hung up. */
  readonly closed: Promise<void>
}

/** Answers a request: with JSON that it returns, or by writing the response itself and returning nothing. */
export type Handler = (request: Seen, response: ServerResponse, index: number) => unknown

/** A server on loopback, and what it has been asked. */
export interface Mock {
  readonly baseUrl: string
  readonly requests: ReadonlyArray<Seen>
}

/** Writes a whole response. Text is sent as HTML, and anything else as JSON. */
export const respond = (response: ServerResponse, status: number, body: unknown, headers: object = {}): void => {
  const isText = typeof body === "string"
  response.writeHead(status, { "content-type": isText ? "text/html" : "application/json", ...headers })
  response.end(isText ? body : JSON.stringify(body))
}

/** Begins a stream of server-sent events. */
export const sendEvents = (response: ServerResponse, events: ReadonlyArray<Json>): void => {
  response.writeHead(200, { "content-type": "text/event-stream" })
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\n\n`)
}

/** Serves a handler on a free loopback port until the scope closes. */
export const serve = Effect.fnUntraced(function*(handler: Handler): Effect.fn.Return<Mock, never, Scope.Scope> {
  const requests: Array<Seen> = []
  const server = createServer(async (request, response) => {
    const closed = new Promise<void>((resolve) => response.once("close", resolve))
    const body = await json(request).catch(() => undefined) as Body | undefined
    if (body === undefined) return respond(response, 400, "The request is not JSON.")
    const seen = { path: request.url!, headers: request.headers, body, closed }
    const reply = await handler(seen, response, requests.push(seen) - 1)
    if (reply !== undefined) respond(response, 200, reply)
  })
  yield* Effect.acquireRelease(
    Effect.callback<void>((resume) => void server.listen(0, "127.0.0.1", () => resume(Effect.void))),
    () => Effect.sync(() => server.close().closeAllConnections())
  )
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests }
})

/** A chat completion whose first token has these alternatives, given as probabilities. */
export const completion = (alternatives: Iterable<readonly [string, number]>, promptTokens?: number): object => {
  const top = Array.from(alternatives, ([token, probability]) => ({ token, logprob: Math.log(probability) }))
  return {
    model: "toy-1",
    choices: [{ message: { content: top[0]?.token }, logprobs: { content: [{ ...top[0], top_logprobs: top }] } }],
    usage: { prompt_tokens: promptTokens, completion_tokens: 1 }
  }
}
