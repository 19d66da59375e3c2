import type { App, Codec, Graph } from "decigraph"
import * as Schema from "effect/Schema"
import type { GraphMap } from "../api/insights.ts"

const jsonSchemaOf = (schema: Codec | undefined): unknown => {
  if (schema === undefined) return undefined
  const { definitions, schema: root } = Schema.toJsonSchemaDocument(Schema.toCodecJson(schema))
  return { ...root, $defs: definitions }
}

const partsOf = (graph: Graph.Graph, prefix: string): ReadonlyArray<Pick<GraphMap, "nodes" | "edges">> =>
  [...graph.nodes].flatMap(([name, node]) => {
    const path = prefix + name
    const { event, to, verdict } = graph.definition.nodes[name]!
    const own = {
      nodes: [{
        path,
        kind: node.kind,
        start: node.kind === "subgraph" ? `${path}/${node.graph.definition.start}` : undefined,
        thresholds: "thresholds" in node ? node.thresholds : undefined,
        verdict: jsonSchemaOf(verdict),
        event: jsonSchemaOf(event)
      }],
      edges: to.map((target) => ({ from: path, to: prefix + target }))
    }
    return node.kind === "subgraph" ? [own, ...partsOf(node.graph, `${path}/`)] : [own]
  })

/** An app's graph and its subgraphs, as flat lists. */
export const mapOf = ({ graph, greeting }: App): GraphMap => {
  const parts = partsOf(graph, "")
  return {
    name: graph.name,
    version: graph.version,
    start: graph.definition.start,
    greeting,
    nodes: parts.flatMap(({ nodes }) => nodes),
    edges: parts.flatMap(({ edges }) => edges)
  }
}
