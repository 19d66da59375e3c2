import { type App, type Codec, Graph } from "decigraph"
import * as Schema from "effect/Schema"
import type { GraphMap } from "../api/insights.ts"

const jsonSchemaOf = (schema: Codec | undefined): unknown => {
  if (schema === undefined) return undefined
  const { definitions, schema: root } = Schema.toJsonSchemaDocument(Schema.toCodecJson(schema))
  return { ...root, $defs: definitions }
}

/** An app's graph and its subgraphs, as flat lists. */
export const mapOf = ({ graph, greeting }: App): GraphMap => {
  const nodes = [...Graph.nodesByPath(graph)]
  return {
    name: graph.name,
    version: graph.version,
    start: graph.definition.start,
    greeting,
    nodes: nodes.map(([path, { node, shape }]) => ({
      path,
      kind: node.kind,
      start: node.kind === "subgraph" ? `${path}/${node.graph.definition.start}` : undefined,
      thresholds: "thresholds" in node ? node.thresholds : undefined,
      verdict: jsonSchemaOf(shape.verdict),
      event: jsonSchemaOf(shape.event)
    })),
    edges: nodes.flatMap(([from, { name, shape }]) =>
      shape.to.map((target) => ({ from, to: from.slice(0, -name.length) + target }))
    )
  }
}
