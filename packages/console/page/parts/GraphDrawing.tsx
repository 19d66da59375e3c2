import type { GraphMap, Traffic } from "decigraph/server"
import type { VNode } from "preact"
import { useMemo, useState } from "preact/hooks"
import { asksModel } from "../lib/decisions.ts"
import { count, counted, rate } from "../lib/format.ts"
import { box, draw, type Drawing, type PlacedEdge } from "../lib/layout.ts"
import { linkTo } from "../lib/route.ts"

const longestName = 17
/** A wide graph shrinks to this share of its size, and past that it scrolls. */
const smallestScale = 0.7

const EdgeCount = ({ edge }: { edge: PlacedEdge }): VNode => {
  const width = count(edge.count).length * 7 + 10
  return (
    <g transform={`translate(${edge.x} ${edge.y})`}>
      <rect x={-width / 2} y={-9} width={width} height={18} rx={9} />
      <text y={4}>{count(edge.count)}</text>
    </g>
  )
}

const NodeBox = (
  { node, seen }: { node: Drawing["nodes"][number]; seen?: Traffic["nodes"][number] | undefined }
): VNode => {
  const { kind, path } = node
  const { fallbacks = 0, unsure = 0, visits = 0 } = seen ?? {}
  return (
    <g transform={`translate(${node.x - box.width / 2} ${node.y - box.height / 2})`}>
      <title>{`${path}: ${kind}, ${counted(visits, "visit")}`}</title>
      <rect {...box} rx={10} />
      <text class="name" x={12} y={24}>{path.length > longestName ? `…${path.slice(1 - longestName)}` : path}</text>
      <text class="visits" x={box.width - 12} y={24}>{seen && count(visits)}</text>
      <text x={12} y={44}>
        {visits > 0 && asksModel(node)
          ? (
            <>
              <tspan class={unsure > 0 ? "warn" : ""}>{rate(unsure, visits)} unsure</tspan>
              {" · "}
              <tspan class={fallbacks > 0 ? "bad" : ""}>{rate(fallbacks, visits)} fallback</tspan>
            </>
          )
          : kind}
      </text>
    </g>
  )
}

/** The graph, with the traffic on each edge and the rates on each node. Pointing at a node picks out its edges. */
export const GraphDrawing = ({ map, traffic }: { map: GraphMap; traffic: Traffic | undefined }): VNode => {
  const { edges, height, nodes, width } = useMemo(() => draw(map, traffic), [map, traffic])
  const [pointed, setPointed] = useState<string>()
  const busiest = Math.max(1, ...edges.map((edge) => edge.count))
  const classOf = ({ count, from, to }: PlacedEdge): string =>
    `edge ${count === 0 ? "unused" : ""} ${pointed === undefined || [from, to].includes(pointed) ? "" : "dimmed"}`
  return (
    <div class="card canvas">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width}px`, minWidth: `${width * smallestScale}px` }}
        role="group"
        aria-label="The graph"
      >
        <marker
          id="arrow"
          refX={7}
          refY={5}
          viewBox="0 0 10 10"
          markerWidth={12}
          markerHeight={12}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0.5L9 5L0 9.5z" />
        </marker>
        {edges.map((edge, index) => (
          <g
            key={index}
            class={classOf(edge)}
            role="img"
            aria-label={`${edge.from} to ${edge.to}: ${count(edge.count)}`}
          >
            <path d={edge.curve} stroke-width={1.2 + 1.8 * Math.sqrt(edge.count / busiest)} marker-end="url(#arrow)" />
            {edge.count > 0 && <EdgeCount edge={edge} />}
          </g>
        ))}
        {nodes.map((node) => (
          <a
            key={node.path}
            class={asksModel(node) ? "node asking" : "node"}
            href={linkTo("node", { path: node.path })}
            onPointerEnter={() => setPointed(node.path)}
            onPointerLeave={() => setPointed(undefined)}
            onFocus={() => setPointed(node.path)}
            onBlur={() => setPointed(undefined)}
          >
            <NodeBox node={node} seen={traffic?.nodes.find(({ path }) => path === node.path)} />
          </a>
        ))}
      </svg>
    </div>
  )
}
