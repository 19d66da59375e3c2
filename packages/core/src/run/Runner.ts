import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Tracer from "effect/Tracer"
import type { Graph } from "../graph/Graph.ts"
import type { Input } from "./internal/inputs.ts"
import { migrationOf } from "./internal/migrate.ts"
import { loadSnapshot } from "./internal/session.ts"
import { takeTurn, turnOf } from "./internal/takeTurn.ts"
import { Journal } from "./Journal.ts"
import type { RunError } from "./RunError.ts"
import type { Turn } from "./Turn.ts"

/** Makes a call safe to repeat. */
export interface Repeatable {
  /** The caller's own id for this input. Sent again to the same run, it gets the first reply, and nothing runs. */
  readonly id?: string | undefined
}

/** The input of a graph's start node, which may be left out if that node has none. */
export type StartInput<I> = undefined extends I ? { readonly input?: I } : { readonly input: I }

/** How to start a run. */
export type StartOptions<I> = Repeatable & StartInput<I> & {
  /** Default: a random UUID. Keys are made from it, so do not reuse the id of a deleted run. */
  readonly run?: string | undefined
  /** The first message of a conversation. */
  readonly message?: string | undefined
}

/** How to send a message. */
export interface SendOptions<I> extends Repeatable {
  /** The wait that the message answers. If the run has moved past it, the message is refused. */
  readonly wait?: string | undefined
  /** Starts the run if it does not exist yet, with this as the start node's input: `{}` if it has none. */
  readonly orStart?: StartInput<I> | undefined
}

/** A person's verdict on a proposal. */
export interface DecideOptions extends Repeatable {
  /** The id of the wait whose proposal was shown. */
  readonly wait: string
  /** As JSON. The node's `verdict` schema decodes it. */
  readonly verdict: unknown
  /** Who decided. */
  readonly by?: string | undefined
}

/** An outside event. */
export interface SignalOptions extends Repeatable {
  /** Default: the event that the run waits for now. */
  readonly wait?: string | undefined
  /** As JSON. The node's `event` schema decodes it. */
  readonly event: unknown
  readonly by?: string | undefined
}

/** Takes the runs of one graph from wait to wait. It holds nothing of a run between turns. */
export interface Runner<I, T extends Turn, E> {
  readonly start: (
    ...options: undefined extends I ? [options?: StartOptions<I>] : [options: StartOptions<I>]
  ) => Effect.Effect<T, E | RunError>
  /**
   * While the run waits for something else, the message is kept in its history and gets a reply that says so. An
   * earlier message whose turn keeps failing is set aside, unless that turn reached an action that is not `readOnly`.
   */
  readonly send: (run: string, message: string, options?: SendOptions<I>) => Effect.Effect<T, E | RunError>
  /** Of several callers at one wait, one wins, and the others get a `Conflict`. */
  readonly decide: (run: string, options: DecideOptions) => Effect.Effect<T, E | RunError>
  readonly signal: (run: string, options: SignalOptions) => Effect.Effect<T, E | RunError>
  /** Finishes a turn that failed or was cut off, or takes the edge of a deadline that has passed. */
  readonly resume: (run: string) => Effect.Effect<T, E | RunError>
  /** The latest turn. Nothing runs. */
  readonly get: (run: string) => Effect.Effect<T, RunError>
  /**
   * Resumes every run of this graph whose deadline has passed; call it on a timer. A run that fails does not stop the
   * others: it is among `failures`.
   */
  readonly expire: () => Effect.Effect<
    { readonly turns: ReadonlyArray<T>; readonly failures: ReadonlyArray<E | RunError> },
    RunError
  >
}

/** Settings of a runner. */
export interface RunnerOptions {
  /** How many steps a turn may take before it fails with `TooManySteps`. Default: 1,000. */
  readonly maxSteps?: number | undefined
}

/** Makes a runner, with the journal and the services that the graph's nodes need. */
export const make = Effect.fnUntraced(function*<I, O, State, E, R>(
  graph: Graph<I, O, State, E, R>,
  { maxSteps = 1000 }: RunnerOptions = {}
): Effect.fn.Return<Runner<I, Turn<State, O>, E>, never, R | Journal> {
  if (!(maxSteps >= 1)) throw new Error(`Runner.make: maxSteps must be at least 1, not ${maxSteps}.`)
  const journal = yield* Journal
  // A turn's spans belong under its caller's span, not under the one that the runner was made in.
  const services = Context.omit(Tracer.ParentSpan)(yield* Effect.context<never>())
  const engine = { graph, services, maxSteps }

  const turn = (run: string, input: Input) =>
    Effect.withSpan(
      takeTurn(engine, journal, run, input),
      "decigraph.turn",
      { attributes: { "decigraph.graph": graph.name, "decigraph.run": run }, captureStackTrace: false }
    ) as Effect.Effect<Turn<State, O>, E | RunError>
  const resume = (run: string) => turn(run, { type: "resume" })

  return {
    start: (...[options]) =>
      Effect.suspend(() => {
        const { id, input, message, run = crypto.randomUUID() }: Partial<StartOptions<unknown>> = options ?? {}
        return turn(run, { type: "start", id, input, text: message })
      }),
    send: (run, text, { id, orStart, wait } = {}) =>
      turn(run, { type: "message", id, wait, text, startWith: orStart && { input: orStart.input } }),
    decide: (run, { by, id, verdict, wait }) => turn(run, { type: "approval", id, wait, value: verdict, by }),
    signal: (run, { by, event, id, wait }) => turn(run, { type: "event", id, wait, value: event, by }),
    resume,
    get: Effect.fnUntraced(function*(run) {
      const snapshot = yield* loadSnapshot(journal, run)
      const { frames } = (yield* migrationOf(graph, snapshot)) ?? snapshot
      return (yield* turnOf(graph, { ...snapshot, frames })) as Turn<State, O>
    }),
    expire: Effect.fnUntraced(function*() {
      const due = yield* journal.list({ graph: graph.name, dueBy: yield* Clock.currentTimeMillis })
      const [turns, failures] = yield* Effect.partition(due, ({ run }) => resume(run))
      return { turns, failures }
    })
  }
})
