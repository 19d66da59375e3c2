import type { Graph } from "../Graph.ts"
import type { NodeDefinition } from "../Node.ts"
import type { NodeShape } from "../Shape.ts"

/** A node, with the innermost graph that it is in and its name there. */
export interface PlacedNode {
  readonly graph: Graph
  readonly name: string
  readonly node: NodeDefinition
  readonly shape: NodeShape
}

/** Every node, those of subgraphs too, by its path, such as `plan/confirm`. */
export const nodesByPath = (graph: Graph): ReadonlyMap<string, PlacedNode> =>
  new Map([...graph.nodes].flatMap(([name, node]) => [
    [name, { graph, name, node, shape: graph.definition.nodes[name]! }] as const,
    ...node.kind === "subgraph"
      ? Array.from(nodesByPath(node.graph), ([path, inner]) => [`${name}/${path}`, inner] as const)
      : []
  ]))
