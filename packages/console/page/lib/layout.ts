import { graphlib, layout } from "@dagrejs/dagre"
import type { GraphMap, Traffic } from "decigraph/server"

/** The size of a node's box, in pixels. */
export const box = { width: 184, height: 58 }

interface Point {
  readonly x: number
  readonly y: number
}

/** An edge with its curve, and the place of its count. */
export interface PlacedEdge extends Point {
  readonly from: string
  readonly to: string
  readonly count: number
  readonly curve: string
}

/** A graph laid out from top to bottom. A node's point is its centre. */
export interface Drawing {
  readonly width: number
  readonly height: number
  readonly nodes: ReadonlyArray<GraphMap["nodes"][number] & Point>
  readonly edges: ReadonlyArray<PlacedEdge>
}

/** A smooth curve from the first point to the last, pulled towards those between. */
const curveThrough = (points: ReadonlyArray<Point>): string =>
  points.map(({ x, y }, index) => {
    const next = points[index + 1]
    if (index === 0) return `M${x},${y}`
    if (next === undefined) return ""
    return `Q${x},${y} ${
      index === points.length - 2 ? [next.x, next.y].join() : [(x + next.x) / 2, (y + next.y) / 2].join()
    }`
  }).join("")

const loopAt = ({ x, y }: Point): Pick<PlacedEdge, "curve" | "x" | "y"> => {
  const side = x + box.width / 2
  return { curve: `M${side},${y - 14}c38,-14 38,42 0,28`, x: side + 30, y }
}

/** Lays out a graph. A subgraph gets an edge to its first node. */
export const draw = (map: GraphMap, traffic: Traffic | undefined): Drawing => {
  const visits = new Map(traffic?.nodes.map(({ path, visits }) => [path, visits]))
  const edges = [
    ...traffic?.edges ?? map.edges.map((edge) => ({ ...edge, count: 0 })),
    ...map.nodes.flatMap(({ path, start }) => start ? [{ from: path, to: start, count: visits.get(path) ?? 0 }] : [])
  ]
  // The start goes first, so that the edges back to it are the ones that point up.
  const nodes = map.nodes.toSorted((a, b) => Number(b.path === map.start) - Number(a.path === map.start))
  // The prefix keeps a name such as `constructor` or `7` from meaning anything to the layout's own records.
  const id = (path: string): string => `/${path}`
  const graph = new graphlib.Graph().setGraph({ nodesep: 56, edgesep: 14, ranksep: 36, marginx: 56, marginy: 20 })
  for (const { path } of nodes) graph.setNode(id(path), { ...box })
  for (const { from, to } of edges) {
    if (from !== to) graph.setEdge(id(from), id(to), { width: 30, height: 18, labelpos: "c" })
  }
  layout(graph)

  const centreOf = (path: string): Point => ({ x: graph.node(id(path)).x, y: graph.node(id(path)).y })
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    nodes: nodes.map((node) => ({ ...node, ...centreOf(node.path) })),
    edges: edges.map((edge) => {
      if (edge.from === edge.to) return { ...edge, ...loopAt(centreOf(edge.from)) }
      const { points, x, y } = graph.edge(id(edge.from), id(edge.to))
      return { ...edge, curve: curveThrough(points), x, y }
    })
  }
}
