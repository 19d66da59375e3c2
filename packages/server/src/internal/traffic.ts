import { Journal, Ledger, type RunError } from "decigraph"
import * as Effect from "effect/Effect"
import type * as Types from "effect/Types"
import type { GraphMap, Traffic } from "../api/insights.ts"
import { runIds } from "./among.ts"
import { targetOf, withExpiries } from "./runDetail.ts"

/** Counts the steps of the latest runs. A node or an edge that today's graph does not have is left out. */
export const trafficOf = Effect.fnUntraced(function*(
  map: GraphMap,
  latest: number
): Effect.fn.Return<Traffic, RunError, Journal> {
  const journal = yield* Journal
  const all = yield* runIds({ graph: map.name })
  const runs = all.slice(0, latest)
  const nodes = new Map(map.nodes.map(({ path }): [string, Types.Mutable<Traffic["nodes"][number]>] => [
    path,
    { path, visits: 0, unsure: 0, fallbacks: 0, failures: 0, finishes: 0 }
  ]))
  const edges = map.edges.map((edge) => ({ ...edge, count: 0 }))
  const edgesFrom = Map.groupBy(edges, ({ from }) => from)

  for (const run of runs) {
    const stored = yield* journal.entries(run)
    // A pattern's step has no gates of its own: it is unsure if any of its calls was.
    const unsureSteps = new Set(Ledger.decisionsOf(run, stored).filter(({ unsure }) => unsure).map(({ step }) => step))
    for (const [index, entry] of withExpiries(stored).entries()) {
      const node = "node" in entry ? nodes.get(entry.node) : undefined
      if (node !== undefined && entry.type === "failed") node.failures++
      if (node === undefined || entry.type !== "step") continue
      const { fellBack, kind, move, step } = entry
      // A subgraph has a step on the way in, and another on the way out.
      if (stored[index] === entry && (kind !== "subgraph" || move.type === "enter")) node.visits++
      if (unsureSteps.has(step)) node.unsure++
      if (fellBack) node.fallbacks++
      if (move.type === "finish") node.finishes++
      const edge = edgesFrom.get(node.path)?.find(({ to }) => to === targetOf(node.path, move))
      if (edge !== undefined) edge.count++
    }
  }
  return { runs: runs.length, totalRuns: all.length, nodes: [...nodes.values()], edges }
})
