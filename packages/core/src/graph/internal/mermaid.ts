import type { Graph } from "../Graph.ts"
import type { NodeDefinition } from "../Node.ts"

const brackets: Record<Exclude<NodeDefinition["kind"], "subgraph">, readonly [string, string]> = {
  decision: ["{", "}"],
  pattern: ["{{", "}}"],
  action: ["[[", "]]"],
  step: ["[", "]"]
}

const quoted = (text: string): string => `"${text.replaceAll(/[^\p{L}\p{N} _.-]/gu, (c) => `#${c.codePointAt(0)};`)}"`

const linesOf = (graph: Graph, prefix: string): Array<string> => {
  // Names such as "end" are Mermaid keywords, so an id is the node's place, followed by its name for readers.
  const ids = new Map([...graph.nodes.keys()].map((name, i) => [name, `${prefix}${i}_${name.replaceAll(/\W/g, "_")}`]))
  const { nodes, start } = graph.definition
  return [
    `${prefix}start(( )) --> ${ids.get(start)}`,
    ...[...graph.nodes].flatMap(([name, node]) => {
      const id = ids.get(name)!
      if (node.kind !== "subgraph") return [id + brackets[node.kind].join(quoted(name))]
      return [`subgraph ${id}[${quoted(name)}]`, ...linesOf(node.graph, `${id}_`).map((line) => `  ${line}`), "end"]
    }),
    ...Object.entries(nodes).flatMap(([name, { to }]) =>
      to.map((target) => {
        const arrow = nodes[target]!.verdict ? "-. approval .->" : nodes[target]!.event ? "-. event .->" : "-->"
        return `${ids.get(name)} ${arrow} ${ids.get(target)}`
      })
    )
  ]
}

/** Draws a graph as a Mermaid flowchart. Decisions are diamonds, patterns hexagons, and actions double boxes. */
export const toMermaid = (graph: Graph): string => ["flowchart TD", ...linesOf(graph, "n")].join("\n  ")
