import { Label, type Ledger, Memory } from "decigraph"
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { LatestRuns, opaque, paging, Probability, upTo } from "./fields.ts"

const { get, post } = HttpApiEndpoint
const { optional } = Schema
const { Summary } = OpenApi

/** One call to a model, with what came of it. */
export const Decision = opaque<Ledger.Decision>("A record of the ledger: id, node, facts, questions, answers and more")

const filter = {
  graph: optional(Schema.String),
  run: optional(Schema.String),
  node: optional(Schema.String),
  type: optional(Schema.Literals(["evaluation", "generation"])),
  model: optional(Schema.String),
  since: optional(Schema.Finite),
  until: optional(Schema.Finite),
  weak: optional(Schema.Boolean),
  below: optional(Probability),
  labelled: optional(Schema.Boolean)
}

/** The bodies. */
export const AddLabel = Schema.Struct({
  decision: Schema.String,
  question: optional(Schema.String),
  label: Schema.Union([Schema.String, Schema.Finite, Schema.Boolean]),
  by: Schema.NonEmptyString,
  note: optional(Schema.String)
})
export const Draw = Schema.Struct({
  by: Schema.NonEmptyString,
  node: optional(Schema.String),
  question: optional(Schema.String),
  size: optional(upTo(100))
})

/** The routes on recorded decisions. */
export const ledger = HttpApiGroup.make("ledger").add(
  get("decisions", "/v1/decisions", {
    query: { ...filter, ...paging },
    success: Schema.Struct({ decisions: Schema.Array(Decision), next: optional(Schema.String) })
  }).annotate(Summary, "List decisions, by whole runs, the latest started first"),
  get("totals", "/v1/totals", {
    query: {
      ...filter,
      groupBy: optional(Schema.Literals(["none", "node", "model", "run", "day", "variant"])),
      runs: LatestRuns
    },
    success: Schema.Struct({ groups: Schema.Array(opaque<Ledger.Totals>("key, calls, unsure, fallbacks and more")) })
  }).annotate(Summary, "Total the model calls"),
  get("memoryTotals", "/v1/memory/totals", {
    query: {
      ...Struct.pick(filter, ["run", "node", "since", "until"]),
      collection: optional(Schema.String),
      groupBy: optional(Memory.GroupBy)
    },
    success: Schema.Struct({ groups: Schema.Array(Memory.Totals) })
  }).annotate(Summary, "Total the uses of memory, and the feedback on it"),
  post("label", "/v1/labels", { payload: AddLabel, success: Label }).annotate(Summary, "Add a label"),
  post("draw", "/v1/labels/draw", {
    payload: Draw,
    success: Schema.Struct({
      drawn: Schema.Array(Schema.Struct({ decision: Decision, open: Schema.Array(Schema.String) }))
    })
  }).annotate(Summary, "Draw decisions at random, to label")
)
