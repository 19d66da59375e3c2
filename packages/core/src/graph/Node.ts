import type * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import type { Answers } from "../Answer.ts"
import type { Evaluator } from "../Evaluator.ts"
import type { EvaluatorError } from "../EvaluatorError.ts"
import type { JsonObject } from "../Json.ts"
import type { QuestionMap } from "../Question.ts"
import type { Graph } from "./Graph.ts"
import type { Codec, Declared, Handler, Shape, View } from "./Shape.ts"

/** A node's named thresholds. */
export type Thresholds<Name extends string = string> = { readonly [N in Name]: number }

/** A second variant of a decision node. What it leaves out is as the node has it. */
export interface Trial<T extends string = string> {
  /** Totals are kept under this name, and a share is drawn from it: give a changed trial a new one. */
  readonly name: string
  /** The share of runs, from 0 to 1, in which the variant decides. As a `shadow` it is only recorded, in every run. */
  readonly share: number | "shadow"
  readonly guidance?: string
  readonly model?: string
  readonly examples?: ReadonlyArray<JsonObject>
  readonly thresholds?: Partial<Thresholds<T>>
  /** How long a turn waits for a shadow's model. Default: 5 seconds. */
  readonly timeout?: Duration.Input
}

/** A node that asks a question map about some facts. */
export interface DecisionOptions<G extends Shape, K, Q, F, Selected, T extends string> {
  /** A function must be written above `handle`, or the answers lose their labels. */
  readonly questions: Q | ((view: View<G, K>) => Q)
  readonly facts: { readonly schema: F; readonly select: (view: View<G, K>) => Selected }
  /** Markdown that says how to judge, as a Handlebars template over the facts and `variables`. */
  readonly guidance?: string
  readonly variables?: (view: View<G, K>) => object
  /** Labelled rows, from which the embedded model learns these questions on first use. */
  readonly examples?: ReadonlyArray<JsonObject>
  /** A model to use in place of the default. */
  readonly model?: string
  /** One that is named like a question gates it: the journal records whether the answer reached it. */
  readonly thresholds?: Thresholds<T>
  readonly trial?: Trial<NoInfer<T>>
  readonly handle: Handler<G, K, { readonly answers: Answers<NoInfer<Q>>; readonly thresholds: Thresholds<T> }>
  /** Runs in place of `handle` when the model gives no answer. */
  readonly fallback: Handler<G, K, { readonly error: EvaluatorError }>
}

/** A decision node that observes a pattern: any Effect that needs only the Evaluator. */
export interface PatternOptions<G extends Shape, K, A, E, T extends string> {
  /** Each evaluation is recorded as it returns. After a crash this runs again, on the recorded answers. */
  readonly run: (view: View<G, K> & { readonly thresholds: Thresholds<T> }) => Effect.Effect<A, E, Evaluator>
  /** A model to use where an evaluation names none. */
  readonly model?: string
  readonly thresholds?: Thresholds<T>
  readonly handle: Handler<G, K, { readonly result: NoInfer<A>; readonly thresholds: Thresholds<T> }>
  readonly fallback: Handler<G, K, { readonly error: NoInfer<E> }>
}

/** How an action failed, as the journal keeps it. */
export interface ActionFailure {
  /** The error's `_tag` or name. A timeout is `TimeoutError`. */
  readonly tag: string
  readonly message: string
}

/** What an action is given beside the view. */
export interface Attempt {
  /** The same on every try of this step: give it to the other side to deduplicate. */
  readonly key: string
  /** Aborts when this try times out, or its turn is interrupted. */
  readonly signal: AbortSignal
}

/** A node that has a side effect. */
export interface ActionOptions<G extends Shape, K, E, R> {
  /** Gives an Effect or a Promise, and runs at least once. A rejection is a failure. */
  readonly run: (
    view: View<G, K> & Attempt
  ) => Effect.Effect<Declared<G, K, "result", void>, E, R> | PromiseLike<Declared<G, K, "result", void>>
  /** It changes nothing outside, as a search does. A later message may then set aside a failed turn that ran it. */
  readonly readOnly?: boolean
  /** The limit on each try. */
  readonly timeout?: Duration.Input
  /** How often to try again after a failure, with waits that double from 100 ms. Default: 0. */
  readonly retries?: number
  readonly handle: Handler<G, K, { readonly result: Declared<G, K, "result", void> }>
  /** The failure edge. Without it a failure fails the turn, and the run stays here to be retried. */
  readonly onFailure?: Handler<G, K, { readonly error: ActionFailure }>
}

/** A node that runs another graph to its end, waits and all. */
export type SubgraphOptions<G extends Shape, K, I, O, E, R> =
  & { readonly graph: Graph<I, O, unknown, E, R>; readonly handle: Handler<G, K, { readonly output: NoInfer<O> }> }
  & (undefined extends I ? { readonly input?: (view: View<G, K>) => NoInfer<I> }
    : { readonly input: (view: View<G, K>) => NoInfer<I> })

/** A node's options with their types erased, as the runner and tools read them. */
export type NodeDefinition =
  | { readonly kind: "decision" } & DecisionOptions<Shape, never, QuestionMap, Codec, unknown, string>
  | { readonly kind: "pattern" } & PatternOptions<Shape, never, unknown, unknown, string>
  | { readonly kind: "action" } & ActionOptions<Shape, never, unknown, never>
  | { readonly kind: "step"; readonly handle: Handler<Shape, never> }
  | { readonly kind: "subgraph" } & SubgraphOptions<Shape, never, unknown, unknown, unknown, unknown>

/** An implemented node. `Id` is `graph.node`; `E` and `R` are what it may fail with and what it needs. */
export interface Node<Id extends string, E = never, R = never> {
  readonly id: Id
  readonly definition: NodeDefinition
  /** Holds types only. */
  readonly "~types"?: { readonly error: E; readonly services: R }
}
