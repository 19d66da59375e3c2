import type { GraphMap, Traffic } from "decigraph/server"
import type { VNode } from "preact"
import { withQuery } from "../lib/api.ts"
import { asksModel } from "../lib/decisions.ts"
import { count, counted, rate } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { linkTo, type Route } from "../lib/route.ts"
import { Figures, Header, WindowPicker } from "../parts/controls.tsx"
import { GraphDrawing } from "../parts/GraphDrawing.tsx"
import { Failure } from "../parts/states.tsx"

const figuresOf = (map: GraphMap, traffic: Traffic | undefined): Record<string, string> => {
  const asking = new Set(map.nodes.filter(asksModel).map(({ path }) => path))
  const sum = (field: "visits" | "unsure" | "fallbacks"): number =>
    (traffic?.nodes ?? []).reduce((total, node) => total + (asking.has(node.path) ? node[field] : 0), 0)
  return {
    "Stored runs": traffic ? count(traffic.totalRuns) : "–",
    "Steps decided by a model": traffic ? count(sum("visits")) : "–",
    "Unsure": rate(sum("unsure"), sum("visits")),
    "Fell back": rate(sum("fallbacks"), sum("visits"))
  }
}

const aboutOf = (traffic: Traffic | undefined): VNode | string => {
  if (traffic === undefined) return "Counting the traffic…"
  if (traffic.runs === 0) {
    return (
      <>
        No runs yet. <a href={linkTo("chat")}>Try the graph</a> to see traffic here.
      </>
    )
  }
  return `Traffic of the latest ${counted(traffic.runs, "run")}. Open a node to tune it.`
}

/** The graph and its traffic. */
export const Overview = ({ map, params }: { map: GraphMap; params: Route["params"] }): VNode => {
  const { error, reload, value } = useResource<Traffic>(withQuery("v1/graph/traffic", { runs: params.runs }))
  return (
    <>
      <Header title={map.name} about={error ? "" : aboutOf(value)}>
        <WindowPicker />
      </Header>
      <Failure error={error} retry={reload} />
      <Figures of={figuresOf(map, value)} />
      <GraphDrawing map={map} traffic={value} />
      <small>Tinted nodes ask a model. A node's number counts its visits. A dashed edge was not taken.</small>
    </>
  )
}
