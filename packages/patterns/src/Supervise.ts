import { type Evaluator, Graph, type JsonObject } from "decigraph"
import type * as Effect from "effect/Effect"
import type * as Schema from "effect/Schema"
import { migrationOf } from "./internal/supervising/migration.ts"
import { ownNodes } from "./internal/supervising/ownNodes.ts"
import { type AnyOptions, faultOfOptions, planOf } from "./internal/supervising/plan.ts"
import { initialState, outputSchema, stateSchema } from "./internal/supervising/stored.ts"
import { termsOf } from "./internal/supervising/terms.ts"
import { watchedNodes } from "./internal/supervising/watchedNodes.ts"
import type { Intervention, Review, Watched } from "./Intervention.ts"
import type { Rubric } from "./Rubric.ts"
import { type Policy, policySchema } from "./Rules.ts"

type ScoreOf<Q> = [Q] extends [never] ? never : keyof Q & string | "overall"

/** A supervisor's rules. */
export type SupervisorPolicy<State, Output, Q = never> = Policy<
  Watched<State, Output>,
  ScoreOf<Q>,
  Intervention<State, Output>
>

/** What to watch, and with what. A policy is checked against these. */
export interface SupervisorTerms<State, Output, Q, E, R> {
  /** A `subgraph` node counts as one step. One whose own supervisor escalates is always looked at. */
  readonly watch: "steps" | "decisions" | "end"
  /** Gives the rules their scores. A step for which `facts` gives undefined is not judged, and has none. */
  readonly judge?: {
    readonly rubric: Rubric<Q>
    readonly facts: (step: Watched<State, Output>) => unknown
    readonly guidance?: string
    readonly examples?: ReadonlyArray<JsonObject>
    readonly model?: string
  }
  /** The nodes that a reset may go back to. */
  readonly checkpoints?: ReadonlyArray<string>
  /** The field of the state, a list of texts, that context is added to. It outlasts a reset. */
  readonly contextIn?: { [K in keyof State]: State[K] extends ReadonlyArray<string> ? K : never }[keyof State]
  /** Finds more context, such as examples from memory, for a rule that says `fetch`. It is a `readOnly` action. */
  readonly fetch?: (step: Watched<State, Output>) => Effect.Effect<ReadonlyArray<string>, E, R>
}

/** A supervisor's terms, rules and bounds. */
export interface SuperviseOptions<State, Output, Q, E, R> extends SupervisorTerms<State, Output, Q, E, R> {
  readonly policy: NoInfer<SupervisorPolicy<State, Output, Q>>
  /** The most retries and resets that the rules may order in one run. */
  readonly maxRetries: number
  /** The most supervisors that may lie one inside another, with this one. Default: 3. */
  readonly maxDepth?: number
  /** What to do when the retries are used up, a checkpoint was never reached, or the judge fails. Default: `person`. */
  readonly otherwise?: "accept" | "stop" | "parent" | "person"
}

/** What a supervised graph finishes with. It is `escalated` for its parent, or its caller, to deal with. */
export type Supervised<Output> =
  & { readonly reviews: ReadonlyArray<Review> }
  & (
    | { readonly status: "finished"; readonly output: Output }
    | { readonly status: "stopped" | "escalated"; readonly reason: string }
  )

/** The state of a supervised graph. The rest of it is the supervisor's own. */
export interface SupervisedState<State> {
  readonly work: State
  readonly reviews: ReadonlyArray<Review>
}

/** The Schema of a supervisor's policy for this graph, to decode one from configuration. */
export const supervisorPolicySchema = <I, O, State, Q = never>(
  graph: Graph.Graph<I, O, State>,
  terms: SupervisorTerms<NoInfer<State>, NoInfer<O>, Q, unknown, unknown>
): Schema.Codec<SupervisorPolicy<State, O, Q>, unknown> => policySchema(termsOf(graph, terms as never)) as never

/**
 * Gives the same graph with a supervisor's nodes between its steps, so every review is a step in the journal. After a
 * retry or reset only `readOnly` actions run again: any other gives its recorded result. Throws on a mistake.
 */
export const supervise = <I, O, State, E, R, Q = never, FetchError = never, FetchServices = never>(
  graph: Graph.Graph<I, O, State, E, R>,
  options: SuperviseOptions<State, O, Q, FetchError, FetchServices>
): Graph.Graph<
  I,
  Supervised<O>,
  SupervisedState<State>,
  E | FetchError,
  R | FetchServices | ([Q] extends [never] ? never : Evaluator)
> => {
  const fault = faultOfOptions(graph, options as unknown as AnyOptions)
  if (fault !== undefined) throw new Error(`supervise: ${fault}`)
  const plan = planOf(graph, options as unknown as AnyOptions)
  const nodes = [...watchedNodes(plan), ...ownNodes(plan)]
  const builder = Graph.define(graph.name, {
    state: stateSchema(graph),
    initial: initialState(graph),
    output: outputSchema(graph),
    start: graph.definition.start,
    nodes: Object.fromEntries(nodes.map(({ name, shape }) => [name, shape])),
    version: graph.version,
    ...migrationOf(graph)
  })
  const implemented = nodes.map(({ name, node }) => [name, { id: `${graph.name}.${name}`, definition: node }])
  return builder.build(Object.fromEntries(implemented)) as never
}
