import { Entry, type Move, RunStatus, WaitKind } from "decigraph"
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import { opaque, paging, RunSummary } from "./fields.ts"
import { Decision } from "./ledger.ts"

const { get, post } = HttpApiEndpoint
const { optional } = Schema
const { Summary } = OpenApi

/** A whole run. `entry` is an index into `entries`. */
export const RunDetail = Schema.Struct({
  ...RunSummary.fields,
  state: Schema.Json,
  output: optional(Schema.Json),
  conversation: Schema.Array(Schema.Struct({
    role: Schema.Literals(["user", "assistant"]),
    text: Schema.String,
    at: Schema.Finite,
    entry: Schema.Int
  })),
  path: Schema.Array(Schema.Struct({
    node: Schema.String,
    step: Schema.Int,
    kind: Schema.String,
    at: Schema.Finite,
    entry: Schema.Int,
    move: opaque<Move["type"]>("go, ask, approve, event, enter or finish"),
    to: optional(Schema.String)
  })),
  decisions: Schema.Array(Decision),
  entries: Schema.Array(Entry)
})
export type RunDetail = typeof RunDetail.Type

/** Runs, the latest updated first. */
export const RunPage = Schema.Struct({ runs: Schema.Array(RunSummary), next: optional(Schema.String) })
export type RunPage = typeof RunPage.Type

const params = { run: Schema.String }

/** The routes on stored runs. */
export const runs = HttpApiGroup.make("runs").add(
  get("list", "/v1/runs", {
    query: { status: optional(RunStatus), waitingFor: optional(WaitKind), ...paging },
    success: RunPage
  }).annotate(Summary, "List runs"),
  get("approvals", "/v1/approvals", { query: paging, success: RunPage })
    .annotate(Summary, "List the runs that wait for an approval"),
  get("inspect", "/v1/runs/:run", { params, success: RunDetail })
    .annotate(Summary, "Read a run's conversation, path and decisions"),
  post("cancel", "/v1/runs/:run/cancel", { params, success: RunSummary }).annotate(Summary, "End a run")
)
