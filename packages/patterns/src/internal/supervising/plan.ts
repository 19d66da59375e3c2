import { Graph, type NodeDefinition, type NodeShape, type QuestionMap } from "decigraph"
import type { Watched } from "../../Intervention.ts"
import { type Rules, rules } from "../../Rules.ts"
import type { SuperviseOptions } from "../../Supervise.ts"
import { faultOfCount, faultOfOneOf } from "../faults.ts"
import { own, type Work } from "./stored.ts"
import { type Order, termsOf } from "./terms.ts"

/** A supervisor's options with their types erased. */
export type AnyOptions = Omit<SuperviseOptions<Work, unknown, QuestionMap, unknown, never>, "contextIn"> & {
  readonly contextIn?: string
}

/** All that is known of a supervisor before a run. */
export interface Plan extends AnyOptions {
  readonly graph: Graph.Graph
  readonly terms: ReturnType<typeof termsOf>
  readonly decide: Rules<Watched<Work>, string, Order>
  /** The actions that have a side effect, and the subgraphs that hold one. */
  readonly effectful: ReadonlySet<string>
}

/** A node of the supervised graph. */
export interface Made {
  readonly name: string
  readonly shape: NodeShape
  readonly node: NodeDefinition
}

export const isSupervised = (graph: Graph.Graph): boolean => graph.nodes.has(own.review)

const depthOf = (graph: Graph.Graph): number =>
  +isSupervised(graph) + Math.max(0, ...graph.nodes.values().map((n) => n.kind === "subgraph" ? depthOf(n.graph) : 0))

export const faultOfOptions = (graph: Graph.Graph, options: AnyOptions): string | undefined => {
  const { checkpoints = [], contextIn, maxDepth = 3, maxRetries, otherwise = "person", watch } = options
  const { initial, state } = graph.definition
  if (isSupervised(graph)) return `"${graph.name}" has a supervisor. To give that a parent, make it a subgraph node.`
  const taken = Object.values(own).find((name) => graph.nodes.has(name))
  if (taken !== undefined) return `The name "${taken}" is kept for the supervisor. Rename that node.`
  if (!("fields" in state)) return `The state of "${graph.name}" must be a plain Schema.Struct.`
  const lost = checkpoints.find((name) => !graph.nodes.has(name))
  if (lost !== undefined) return `"${graph.name}" has no node "${lost}".`
  if (contextIn !== undefined && !Array.isArray((initial as Work)[contextIn])) {
    return `"contextIn" must name a list of texts in the state, which "${contextIn}" is not.`
  }
  const depth = depthOf(graph) + 1
  return faultOfOneOf("watch", watch, ["steps", "decisions", "end"]) ?? faultOfCount("maxRetries", maxRetries, 0) ??
    faultOfOneOf("otherwise", otherwise, ["accept", "stop", "parent", "person"]) ??
    faultOfCount("maxDepth", maxDepth, 1) ??
    (depth > maxDepth ? `Supervisors would lie ${depth} deep, and "maxDepth" is ${maxDepth}.` : undefined)
}

export const planOf = (graph: Graph.Graph, options: AnyOptions): Plan => {
  const terms = termsOf(graph, options)
  const actions = [...Graph.nodesByPath(graph)].filter(([, { node }]) => node.kind === "action" && !node.readOnly)
  const effectful = new Set(actions.map(([path]) => path.split("/")[0]!))
  return { ...options, graph, terms, decide: rules(terms, options.policy), effectful }
}
