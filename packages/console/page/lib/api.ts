// Calls to the server. Paths are relative, so the console also works where a handler is mounted under a prefix.
import type { TurnEvent } from "decigraph/server"
import { EventSourceParserStream } from "eventsource-parser/stream"

/** Named values for a query string. Those that are undefined or empty are left out. */
export type Query = Readonly<Record<string, string | number | boolean | undefined>>

/** A refusal by the server, or a failure to reach it. */
export class ApiError extends Error {
  readonly reason: string
  /** The run whose turn failed. */
  readonly run: string | undefined

  constructor({ message, reason, run }: { message: string; reason: string; run?: string | undefined }) {
    super(message)
    this.reason = reason
    this.run = run
  }
}

const keyItem = "decigraph.key"

/** The API key. It is kept for this tab alone, and never in a link. */
export const apiKey = {
  get: (): string | null => sessionStorage.getItem(keyItem),
  set: (key: string): void => sessionStorage.setItem(keyItem, key),
  forget: (): void => {
    sessionStorage.removeItem(keyItem)
    location.reload()
  }
}

/** A path followed by its query string. */
export const withQuery = (path: string, query: Query = {}): string => {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "")
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`
}

/** The API's path to a run. */
export const runPath = (run: string): string => `v1/runs/${encodeURIComponent(run)}`

const send = async (path: string, init: RequestInit, key = apiKey.get()): Promise<Response> => {
  const headers = new Headers({ "content-type": "application/json", ...key !== null && { "x-api-key": key } })
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw new ApiError({ reason: "Unreachable", message: "The server cannot be reached. Is it still running?" })
  })
  if (response.ok) return response
  // The server's key has changed since this one was accepted.
  if (response.status === 401 && key !== null && key === apiKey.get()) apiKey.forget()
  const fromProxy = { reason: "Http", message: `The server answered with status ${response.status}.` }
  throw new ApiError(await response.json().catch(() => fromProxy))
}

/** Fails unless the key may read runs. */
export const checkKey = (key: string): Promise<unknown> => send("v1/runs?limit=1", {}, key)

/** Reads JSON. */
export const get = async <A>(path: string, signal: AbortSignal | null = null): Promise<A> =>
  (await send(path, { signal })).json()

/** Sends JSON, and reads the JSON that comes back. */
export const post = async <A>(path: string, body: object = {}): Promise<A> =>
  (await send(path, { method: "POST", body: JSON.stringify(body) })).json()

/** Takes a turn, passing on its events as they come, and gives the id of its run. */
export const streamTurn = async (path: string, body: object, onEvent: (event: TurnEvent) => void): Promise<string> => {
  const response = await send(path, { method: "POST", body: JSON.stringify(body) })
  const events = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream())
  const reader = events.getReader()
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const event: TurnEvent = JSON.parse(read.value.data)
    if (event.type === "error") throw new ApiError(event.error)
    if (event.type === "turn") return event.turn.run
    onEvent(event)
  }
  throw new ApiError({ reason: "Unreachable", message: "The connection was lost before the turn ended." })
}
