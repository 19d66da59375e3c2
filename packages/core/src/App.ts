import type * as Layer from "effect/Layer"
import type { Evaluator } from "./Evaluator.ts"
import type { Generator } from "./Generator.ts"
import type { Graph } from "./graph/Graph.ts"
import type { MemoryStore } from "./memory/MemoryStore.ts"
import type { RunnerOptions, StartInput } from "./run/Runner.ts"

/** What the command line gives every app, from `--model`, `--generator`, `--db` and the environment. */
export type AppServices = Evaluator | Generator | MemoryStore

/** A graph with what it needs to run: the default export of a module that the command line loads. */
export interface App<G extends Graph = Graph> extends RunnerOptions {
  readonly graph: G
  /** The graph's own services. */
  readonly layer?: Layer.Layer<never, unknown, AppServices> | undefined
  /** The input of the start node, for runs that begin with a message. */
  readonly input?: unknown
  /** What a person sees before their first message. */
  readonly greeting?: string | undefined
}

type OwnLayer<R> = [R] extends [never] ? { readonly layer?: Layer.Layer<never, unknown, AppServices> }
  : { readonly layer: Layer.Layer<R, unknown, AppServices> }

/** Makes an app. It must have a `layer` if the graph needs services other than the models and memory. */
export const defineApp = <I, O, State, E, R>(
  app:
    & { readonly graph: Graph<I, O, State, E, R>; readonly greeting?: string }
    & RunnerOptions
    & NoInfer<OwnLayer<Exclude<R, AppServices>> & StartInput<I>>
): App<Graph<I, O, State, E, R>> => app
