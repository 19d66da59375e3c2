// Streams a file of labelled rows into metrics, as `eval` does around its model, and prints what that took.
import { choice } from "decigraph"
import { readRows } from "decigraph/node"
import { makeMetrics } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

const team = choice({ billing: null, tech: null })
const metrics = makeMetrics(team)
const start = performance.now()
await Effect.runPromise(Stream.runForEach(
  readRows(process.argv[2]!, { team }),
  ({ labels }) => Effect.sync(() => metrics.add([0.5, 0.5], labels.get("team")!))
))
const seconds = (performance.now() - start) / 1000
console.log(JSON.stringify({ rows: metrics.report().rows, seconds, peakMb: process.resourceUsage().maxRSS / 1024 }))
