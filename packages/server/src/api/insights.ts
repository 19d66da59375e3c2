import { Sampling } from "decigraph"
import type { Report, WhatIf } from "decigraph/tuning"
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import { LatestRuns, opaque } from "./fields.ts"

const { get } = HttpApiEndpoint
const { Int, optional } = Schema
const { Summary } = OpenApi

const edge = { from: Schema.String, to: Schema.String }

/** A graph and its subgraphs, flat. A node's path runs through its subgraphs, such as `plan/confirm`. */
export const GraphMap = Schema.Struct({
  name: Schema.String,
  version: Schema.Finite,
  start: Schema.String,
  greeting: optional(Schema.String),
  nodes: Schema.Array(Schema.Struct({
    path: Schema.String,
    kind: Schema.Literals(["decision", "pattern", "action", "step", "subgraph"]),
    start: optional(Schema.String),
    thresholds: optional(Schema.Record(Schema.String, Schema.Finite)),
    verdict: optional(opaque<unknown>("The JSON Schema of the verdict that it waits for")),
    event: optional(opaque<unknown>("The JSON Schema of the event that it waits for"))
  })),
  edges: Schema.Array(Schema.Struct(edge))
})
export type GraphMap = typeof GraphMap.Type

/** Where the latest `runs` of all `totalRuns` went. */
export const Traffic = Schema.Struct({
  runs: Int,
  totalRuns: Int,
  nodes: Schema.Array(
    Schema.Struct({ path: Schema.String, visits: Int, unsure: Int, fallbacks: Int, failures: Int, finishes: Int })
  ),
  edges: Schema.Array(Schema.Struct({ ...edge, count: Int }))
})
export type Traffic = typeof Traffic.Type

/** A node's recorded answers against their labels: those of a random sample if it has any, and else the picked. */
export const Quality = Schema.Struct({
  questions: Schema.Array(Schema.Struct({
    name: Schema.String,
    threshold: optional(Schema.Finite),
    labelled: Int,
    sampling: Sampling,
    reliability: Schema.Array(opaque<Report.ReliabilityBin>("from, to, rows, probability, accuracy, interval")),
    coverage: Schema.Array(opaque<Report.CoveragePoint>("threshold, coverage, error"))
  }))
})
export type Quality = typeof Quality.Type

const threshold = { node: Schema.String, threshold: Schema.String, run: optional(Schema.String), runs: LatestRuns }

/** The routes that show how the app's graph is doing. */
export const insights = HttpApiGroup.make("insights").add(
  get("graph", "/v1/graph", { success: GraphMap }).annotate(Summary, "Read the graph's nodes and edges"),
  get("traffic", "/v1/graph/traffic", { query: { runs: LatestRuns }, success: Traffic })
    .annotate(Summary, "Count the visits to each node and edge"),
  get("quality", "/v1/quality", { query: { node: Schema.String }, success: Quality })
    .annotate(Summary, "Measure a node's reliability, and its coverage against error"),
  get("whatIf", "/v1/whatif", {
    query: { ...threshold, value: Schema.Finite },
    success: opaque<WhatIf.Report>("runs, changed, unknown, divergences and more")
  }).annotate(Summary, "Find the stored runs that another value of a threshold would change"),
  get("sweep", "/v1/whatif/sweep", { query: threshold, success: opaque<WhatIf.Sweep>("runs, points, changes") })
    .annotate(Summary, "The same for fifty steps across its range, and for its value in the code")
)
