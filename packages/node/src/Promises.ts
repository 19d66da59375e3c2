import {
  type App,
  type AppServices,
  evaluate,
  type EvaluateOptions,
  type Evaluation,
  type FactKey,
  type Graph,
  type QuestionMap,
  type Runner,
  type Turn
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import * as Scope from "effect/Scope"
import { appOf, runnerOf } from "./Apps.ts"
import { layer, type Services } from "./Layers.ts"
import type { Settings } from "./Settings.ts"

/** Lets a call be given up. It then rejects with the signal's reason. */
export interface Abortable {
  readonly signal?: AbortSignal | undefined
}

/** A `Runner` whose methods give Promises. */
export interface PromiseRunner<I, T extends Turn> {
  readonly start: (
    ...options: undefined extends I ? [options?: Runner.StartOptions<I> & Abortable]
      : [options: Runner.StartOptions<I> & Abortable]
  ) => Promise<T>
  readonly send: (run: string, message: string, options?: Runner.SendOptions<I> & Abortable) => Promise<T>
  readonly decide: (run: string, options: Runner.DecideOptions & Abortable) => Promise<T>
  readonly signal: (run: string, options: Runner.SignalOptions & Abortable) => Promise<T>
  readonly resume: (run: string, options?: Abortable) => Promise<T>
  readonly get: (run: string, options?: Abortable) => Promise<T>
  readonly expire: (
    options?: Abortable
  ) => Promise<{ readonly turns: ReadonlyArray<T>; readonly failures: ReadonlyArray<unknown> }>
}

/** decigraph for code that does not use Effect. A failure rejects with the typed error, such as `EvaluatorError`. */
export interface Decigraph extends AsyncDisposable {
  /** Asks a map of questions about some facts. */
  readonly evaluate: <F, const Q extends QuestionMap<FactKey<F, keyof Q>>>(
    options: EvaluateOptions<F, Q> & Abortable
  ) => Promise<Evaluation<Q>>
  /** Makes the runner of an app, or of a graph that needs only the models. Make it once and keep it. */
  readonly runner: <I, O, State>(
    app: App<Graph.Graph<I, O, State>> | Graph.Graph<I, O, State, unknown, AppServices>
  ) => PromiseRunner<I, Turn<State, O>>
  /** Runs any of the library's Effects, such as a pattern or `Runs.list()`. A server lasts until `close`. */
  readonly run: <A, E>(effect: Effect.Effect<A, E, Services | Scope.Scope>, options?: Abortable) => Promise<A>
  /** Stops what is under way and closes the database. A program with no PostgreSQL connection ends without it. */
  readonly close: () => Promise<void>
}

/** Opens the models and the journal of the settings, on first use. `overrides` replaces some, such as for a test. */
export const open = (settings?: Settings, overrides: Layer.Layer<never, unknown> = Layer.empty): Decigraph => {
  const runtime = ManagedRuntime.make(Layer.merge(layer(settings), overrides))
  let isClosed = false

  const run: Decigraph["run"] = async (effect, { signal } = {}) => {
    signal?.throwIfAborted()
    return runtime.runPromise(Scope.provide(effect, runtime.scope), signal && { signal }).catch((error: unknown) => {
      if (signal?.aborted) throw signal.reason
      throw isClosed ? new Error("The call did not end before close() was called.", { cause: error }) : error
    })
  }

  const runner = (app: App | Graph.Graph): PromiseRunner<unknown, Turn> => {
    const made = Effect.runSync(Effect.cached(Effect.uninterruptible(runnerOf(appOf(app)))))
    const call = <A>(use: (runner: Effect.Success<typeof made>) => Effect.Effect<A, unknown>, options?: Abortable) =>
      run(Effect.flatMap(made, use), options)
    return {
      start: (options) => call((runner) => runner.start(options), options),
      send: (id, message, options) => call((runner) => runner.send(id, message, options), options),
      decide: (id, options) => call((runner) => runner.decide(id, options), options),
      signal: (id, options) => call((runner) => runner.signal(id, options), options),
      resume: (id, options) => call((runner) => runner.resume(id), options),
      get: (id, options) => call((runner) => runner.get(id), options),
      expire: (options) => call((runner) => runner.expire(), options)
    }
  }

  const close = (): Promise<void> => {
    isClosed = true
    return runtime.dispose()
  }
  return {
    evaluate: (options) => run(evaluate(options), options),
    runner: runner as Decigraph["runner"],
    run,
    close,
    [Symbol.asyncDispose]: close
  }
}
