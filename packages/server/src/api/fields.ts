// The schemas that several routes share.
import { RunStatus, WaitKind } from "decigraph"
import * as Schema from "effect/Schema"

const { optional } = Schema

/** A value that the library has already checked or made, typed for clients and left open in the OpenAPI document. */
export const opaque = <A>(description: string): Schema.Codec<A> =>
  Schema.Unknown.annotate({ description }) as unknown as Schema.Codec<A>

/** A whole number from 1 to `most`. */
export const upTo = (most: number): Schema.Codec<number> =>
  Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: most }))

/** A number from 0 to 1. */
export const Probability = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 1 }))

/** The size of a page, and the `next` of the page before it. */
export const paging = { limit: optional(upTo(500)), after: optional(Schema.String) }

/** How many of the latest started runs to read. */
export const LatestRuns = optional(upTo(1_000_000_000))

/** What a run waits for. */
export const Wait = Schema.Struct({
  id: Schema.String,
  kind: WaitKind,
  proposal: optional(Schema.Json),
  deadline: optional(Schema.Finite)
}).annotate({ identifier: "Wait" })

/** Where a run stands. */
export const RunSummary = Schema.Struct({
  run: Schema.String,
  graph: Schema.String,
  version: Schema.Int,
  status: RunStatus,
  node: Schema.String,
  wait: optional(Wait),
  error: optional(Schema.String),
  createdAt: Schema.Finite,
  updatedAt: Schema.Finite
}).annotate({ identifier: "RunSummary" })
