import { Entry, RunStatus, Usage } from "decigraph"
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as HttpApiSchema from "effect/http-api/HttpApiSchema"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import { OpenTo } from "./Access.ts"
import { Wait } from "./fields.ts"
import { Problem } from "./Problem.ts"

const { get, post } = HttpApiEndpoint
const { optional } = Schema
const { Summary } = OpenApi

/** How a turn ended, as JSON. */
export const Turn = Schema.Struct({
  run: Schema.String,
  status: RunStatus,
  reply: Schema.String,
  state: Schema.Json,
  output: optional(Schema.Json),
  node: Schema.String,
  wait: optional(Wait),
  usage: Schema.Struct({ calls: Schema.Int, ...Usage.fields }),
  token: optional(Schema.String.annotate({ description: "After a start, if keys are in use: a key to this run alone" }))
}).annotate({ identifier: "Turn" })
export type Turn = typeof Turn.Type

/** A journal entry, what a step said, or at last the turn or its failure. */
export const TurnEvent = Schema.Union([
  Entry,
  Schema.Struct({ type: Schema.Literal("said"), text: Schema.String }),
  Schema.Struct({ type: Schema.Literal("turn"), turn: Turn }),
  Schema.Struct({ type: Schema.Literal("error"), error: Problem })
]).annotate({ identifier: "TurnEvent" })
export type TurnEvent = typeof TurnEvent.Type

const id = optional(
  Schema.String.annotate({ description: "Sent again, the same id gets the first reply, and nothing runs" })
)
const wait = optional(Schema.String)

/** The bodies. */
export const Start = Schema.Struct({
  message: optional(Schema.String),
  id,
  run: optional(Schema.String),
  input: optional(Schema.Json)
})
export const Send = Schema.Struct({ message: Schema.String, id, wait })
export const Decide = Schema.Struct({ wait: Schema.String, verdict: Schema.Json, by: optional(Schema.String), id })
export const Signal = Schema.Struct({ event: Schema.Json, wait, by: optional(Schema.String), id })

const params = { run: Schema.String }
const events = HttpApiSchema.StreamSse({ data: TurnEvent, keepAlive: "15 seconds" })

/** The routes that take a turn of the app's graph. */
export const turns = HttpApiGroup.make("turns").add(
  post("start", "/v1/runs", { payload: Start, success: Turn })
    .annotate(Summary, "Start a run").annotate(OpenTo, "chatKey"),
  post("startStream", "/v1/runs/stream", { payload: Start, success: events })
    .annotate(Summary, "Start a run, and stream its turn").annotate(OpenTo, "chatKey"),
  post("send", "/v1/runs/:run/messages", { params, payload: Send, success: Turn })
    .annotate(Summary, "Send a message").annotate(OpenTo, "runToken"),
  post("sendStream", "/v1/runs/:run/messages/stream", { params, payload: Send, success: events })
    .annotate(Summary, "Send a message, and stream its turn").annotate(OpenTo, "runToken"),
  get("latest", "/v1/runs/:run/turn", { params, success: Turn })
    .annotate(Summary, "Read the latest turn").annotate(OpenTo, "runToken"),
  post("decide", "/v1/runs/:run/verdicts", { params, payload: Decide, success: Turn })
    .annotate(Summary, "Decide an approval"),
  post("signal", "/v1/runs/:run/events", { params, payload: Signal, success: Turn })
    .annotate(Summary, "Deliver an outside event"),
  post("resume", "/v1/runs/:run/resume", { params, success: Turn })
    .annotate(Summary, "Finish a turn that failed or was cut off")
)
