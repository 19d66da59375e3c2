import type * as Cause from "effect/Cause"
import type * as Schema from "effect/Schema"
import type { FactKey } from "../Evaluate.ts"
import type { Evaluator } from "../Evaluator.ts"
import type { QuestionMap } from "../Question.ts"
import { faultOfNode, faultOfShape } from "./internal/check.ts"
import type { ActionOptions, DecisionOptions, Node, NodeDefinition, PatternOptions, SubgraphOptions } from "./Node.ts"
import type { Codec, Declared, Handler, NodeShape, Shape, StoredPlace } from "./Shape.ts"

export { toMermaid } from "./internal/mermaid.ts"
export { nodesByPath, type PlacedNode } from "./internal/nodes.ts"
export { type Intent, intentOf, transitionOf } from "./Transition.ts"

/** The whole map of a graph: its state, and its nodes with their edges. */
export interface GraphDefinition<
  S extends Codec = Codec,
  O extends Codec = Codec,
  N = { readonly [name: string]: NodeShape },
  Start = string
> {
  /** A `Schema.Struct`. */
  readonly state: S
  readonly initial: NoInfer<S["Type"]>
  /** What `finish` takes. Default: nothing. */
  readonly output?: O
  readonly start: Start
  readonly nodes: N
  /** Raise it when a change would break stored runs, such as a renamed node or field. Default: 1. */
  readonly version?: number
  /** Moves a run that was stored under an earlier `version` to this one. Without it such a run is refused. */
  readonly migrate?: (place: StoredPlace, version: number) => StoredPlace
}

/** A graph that can run: it starts with `I`, ends with `O`, holds `State`, may fail with `E` and needs `R`. */
export interface Graph<I = never, O = unknown, State = unknown, E = unknown, R = unknown> {
  readonly name: string
  readonly version: number
  readonly definition: GraphDefinition
  readonly nodes: ReadonlyMap<string, NodeDefinition>
  /** Holds types only. */
  readonly "~types"?: {
    readonly input: (input: I) => void
    readonly output: O
    readonly state: State
    readonly error: E
    readonly services: R
  }
}

type NameIn<G extends Shape> = keyof G["nodes"] & string
type ActionError<E, Given> = "onFailure" extends Given ? never : "timeout" extends Given ? E | Cause.TimeoutError : E
type ErrorOf<N> = N extends Node<string, infer E, unknown> ? E : never
type ServicesOf<N> = N extends Node<string, unknown, infer R> ? R : never

/** A defined graph, whose nodes are still to be implemented. Each method checks a node against the shape. */
export interface Builder<Name extends string, G extends Shape, Input> {
  /** Holds the shape's type, for helpers: `HandlerContext<typeof Support.Shape, "route">`. */
  readonly Shape: G

  /** Asks questions about facts, then decides. */
  decision<
    K extends NameIn<G>,
    F extends Codec,
    const Q extends QuestionMap<FactKey<F["Type"], keyof Q>>,
    const Selected extends F["Type"],
    T extends string = never
  >(name: K, options: DecisionOptions<G, K, Q, F, Selected, T>): Node<`${Name}.${K}`, never, Evaluator>

  /** Runs several evaluations, such as a descent, then decides. */
  pattern<K extends NameIn<G>, A, E, T extends string = never>(
    name: K,
    options: PatternOptions<G, K, A, E, T>
  ): Node<`${Name}.${K}`, never, Evaluator>

  /** Has a side effect, then decides. With `onFailure`, its errors stay inside the node. */
  action<K extends NameIn<G>, E = never, R = never, Given extends keyof ActionOptions<G, K, E, R> = never>(
    name: K,
    options: ActionOptions<G, K, E, R> & { readonly [Option in Given]: unknown }
  ): Node<`${Name}.${K}`, ActionError<E, Given>, R>

  /** Decides from the state alone. */
  step<K extends NameIn<G>>(name: K, handle: Handler<G, K>): Node<`${Name}.${K}`>

  /** Runs another graph, then decides from its output. */
  subgraph<K extends NameIn<G>, I, O, E, R>(
    name: K,
    options: SubgraphOptions<G, K, I, O, E, R>
  ): Node<`${Name}.${K}`, E, R>

  /** Joins the nodes into a graph that can run. Every node of the shape must be there. */
  build<N extends { readonly [K in NameIn<G>]: Node<`${Name}.${K}`, unknown, unknown> }>(
    nodes: N
  ): Graph<Input, G["output"], G["state"], ErrorOf<N[keyof N]>, ServicesOf<N[keyof N]>>
}

/** Declares a graph's shape. Its nodes can then be written in files of their own, which import only the shape. */
export const define = <
  const Name extends string,
  S extends Codec,
  const N extends { readonly [K in keyof N]: NodeShape<keyof N> },
  Start extends keyof N,
  O extends Codec = Schema.Void
>(name: Name, shape: GraphDefinition<S, O, N, Start>): Builder<
  Name,
  { readonly state: S["Type"]; readonly output: O["Type"]; readonly nodes: N },
  Declared<{ readonly state: unknown; readonly output: unknown; readonly nodes: N }, Start, "input">
> => {
  const definition = shape as unknown as GraphDefinition
  const shapeFault = faultOfShape(definition)
  if (shapeFault !== undefined) throw new Error(`Graph.define: in "${name}", ${shapeFault}.`)

  const implement = (kind: NodeDefinition["kind"]) => (node: string, options: object): Node<string> => {
    const implemented = { kind, ...(kind === "step" ? { handle: options } : options) } as NodeDefinition
    const fault = Object.hasOwn(definition.nodes, node) ? faultOfNode(implemented) : "The shape has no such node."
    if (fault !== undefined) throw new Error(`Node "${name}.${node}": ${fault}`)
    return { id: `${name}.${node}`, definition: implemented }
  }

  const build = (given: Readonly<Record<string, Node<string>>>): Graph => {
    for (const node of new Set([...Object.keys(definition.nodes), ...Object.keys(given)])) {
      if (given[node]?.id === `${name}.${node}`) continue
      const fault = Object.hasOwn(given, node) ? `holds "${given[node]?.id}"` : "was never implemented"
      throw new Error(`Graph "${name}": node "${node}" ${fault}. Give build() each node of the shape, under its name.`)
    }
    const nodes = new Map(Object.keys(definition.nodes).map((node) => [node, given[node]!.definition]))
    return { name, version: definition.version ?? 1, definition, nodes }
  }

  return {
    decision: implement("decision"),
    pattern: implement("pattern"),
    action: implement("action"),
    step: implement("step"),
    subgraph: implement("subgraph"),
    build
  } as never
}
