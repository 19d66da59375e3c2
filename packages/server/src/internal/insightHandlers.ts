import type { Graph } from "decigraph"
import { WhatIf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import { Api } from "../api/Api.ts"
import { amongLatest, runsPerRequest } from "./among.ts"
import { mapOf } from "./graphMap.ts"
import { qualityOf } from "./quality.ts"
import { refuse, reply } from "./replies.ts"
import type { Site } from "./Site.ts"
import { trafficOf } from "./traffic.ts"
import { noApp } from "./turnTaker.ts"

/** Fifty even steps from 0 to 1, and the value in the code. A threshold outside that range gets a wider one. */
const valuesFor = (graph: Graph.Graph, { node, threshold }: { node: string; threshold: string }): Array<number> => {
  const written = WhatIf.thresholdsOf(graph).find((one) => one.node === node && one.threshold === threshold)?.value ?? 0
  const [low, high] = [Math.min(0, Math.floor(2 * written)), written > 1 ? Math.ceil(2 * written) : 1]
  const steps = Array.from({ length: 51 }, (_, index) => (50 * low + index * (high - low)) / 50)
  return [...new Set([...steps, written])].sort((a, b) => a - b)
}

/** The handlers of the routes that show how the app's graph is doing. */
export const insightHandlers = ({ app, scan }: Site) => {
  const map = app === undefined ? noApp : Effect.sync(() => mapOf(app))
  return HttpApiBuilder.group(Api, "insights", (handlers) =>
    handlers.handleAll({
      graph: () => reply(map),
      traffic: ({ query }) => scan(Effect.flatMap(map, (found) => trafficOf(found, query.runs ?? runsPerRequest))),
      quality: Effect.fnUntraced(function*({ query }) {
        const { name, nodes } = yield* map
        const node = nodes.find(({ path }) => path === query.node) ??
          (yield* refuse("NotFound", `The graph has no node "${query.node}".`))
        return yield* scan(qualityOf(name, node))
      }),
      whatIf: ({ query: { node, run, runs = runsPerRequest, threshold, value } }) =>
        app === undefined ? noApp : scan(
          amongLatest(runs)(WhatIf.compare(app.graph, { run, set: { [node]: { [threshold]: value } } }))
        ),
      sweep: ({ query: { runs = runsPerRequest, ...options } }) =>
        app === undefined ? noApp : scan(
          amongLatest(runs)(WhatIf.sweep(app.graph, { ...options, values: valuesFor(app.graph, options) }))
        )
    }))
}
