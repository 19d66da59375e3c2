import { type Graph, Journal, type RunError, Runner, Runs, type Turn } from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** A turn, with the nodes that it ran. */
export interface TestTurn<State, Output> extends Turn<State, Output> {
  readonly path: ReadonlyArray<string>
}

/** Plays one run of a graph, a turn at a time. */
export interface Harness<T, E> {
  /** Starts the run with no message. */
  readonly start: Effect.Effect<T, E | RunError>
  /** Sends a message. The first one starts the run. */
  readonly send: (message: string) => Effect.Effect<T, E | RunError>
  /** Sends each message in turn, and gives every turn. */
  readonly play: (messages: Iterable<string>) => Effect.Effect<ReadonlyArray<T>, E | RunError>
  /** Gives a verdict on the proposal that the run waits with. */
  readonly decide: (verdict: unknown, by?: string) => Effect.Effect<T, E | RunError>
  readonly signal: (event: unknown) => Effect.Effect<T, E | RunError>
  /** Retries a failed turn, or takes the edge of a deadline that has passed. */
  readonly resume: Effect.Effect<T, E | RunError>
  /** The run with all its entries. */
  readonly inspect: Effect.Effect<Runs.RunRecord, RunError>
}

/** Makes a harness on the real runner, with a journal of its own in memory. */
export const harness = Effect.fnUntraced(function*<I, O, State, E, R>(
  graph: Graph.Graph<I, O, State, E, R>,
  ...[options]: undefined extends I ? [options?: Runner.RunnerOptions & { readonly input?: I }]
    : [options: Runner.RunnerOptions & { readonly input: I }]
): Effect.fn.Return<Harness<TestTurn<State, O>, E>, never, R> {
  const run = "test"
  const journal = yield* Effect.scoped(Layer.build(Journal.layerMemory))
  const untyped = graph as Graph.Graph<unknown, O, State, E, R>
  const runner = yield* Effect.provideContext(Runner.make(untyped, options), journal)
  const inspect = Effect.provideContext(Runs.inspect(run), journal)
  const start = { input: options?.input }

  let seen = 0
  const withPath = Effect.fnUntraced(function*(taken: Effect.Effect<Turn<State, O>, E | RunError>) {
    const turn = yield* taken
    const { entries } = yield* inspect
    // The steps of a failed turn count if it was finished, and not if it was set aside.
    const from = Math.max(seen, entries.findLastIndex((entry) => "backTo" in entry && entry.backTo !== undefined))
    const path = entries.slice(from).flatMap((entry) => entry.type === "step" ? [entry.node] : [])
    seen = entries.length
    return { ...turn, path }
  })
  const send = (message: string) => withPath(runner.send(run, message, { orStart: start }))

  return {
    start: withPath(runner.start({ run, ...start })),
    send,
    play: (messages) => Effect.forEach(messages, send),
    decide: (verdict, by) =>
      withPath(
        Effect.flatMap(runner.get(run), ({ wait }) => runner.decide(run, { wait: wait?.id ?? "none", verdict, by }))
      ),
    signal: (event) => withPath(runner.signal(run, { event })),
    resume: withPath(runner.resume(run)),
    inspect
  }
})
