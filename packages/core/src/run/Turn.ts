import type * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import type { Usage } from "../Usage.ts"
import type { Entry } from "./Entry.ts"
import type { WaitSummary } from "./Journal.ts"
import type { RunStatus } from "./Snapshot.ts"

/** How a turn ended. All of it is in the journal by the time that a caller has it. */
export interface Turn<State = unknown, Output = unknown> {
  readonly run: string
  /** After a turn it is `waiting`, `finished` or `cancelled`. */
  readonly status: RunStatus
  /** All that the turn said, as paragraphs. */
  readonly reply: string
  readonly state: State
  /** What the run finished with. */
  readonly output: Output | undefined
  /** The node that runs next, as a path through subgraphs. */
  readonly node: string
  readonly wait: WaitSummary | undefined
  /** What this turn's calls to models used. */
  readonly usage: Usage & { readonly calls: number }
}

/** A journal entry of a turn, or at last the turn itself. */
export type TurnEvent<T = Turn> = Entry | { readonly type: "turn"; readonly turn: T }

/** Hears each entry once it is committed. */
export const EntryListener = Context.Reference<((entry: Entry) => void) | undefined>("decigraph/EntryListener", {
  defaultValue: () => undefined
})

/** Takes a turn, and streams its entries as they are committed: `streamTurn(runner.send(run, text))`. */
export const streamTurn = <T, E, R>(turn: Effect.Effect<T, E, R>): Stream.Stream<TurnEvent<T>, E, R> =>
  Stream.unwrap(Effect.gen(function*() {
    const events = yield* Queue.unbounded<TurnEvent<T>, E | Cause.Done>()
    yield* turn.pipe(
      Effect.provideService(EntryListener, (entry) => void Queue.offerUnsafe(events, entry)),
      Effect.flatMap((ended) => Queue.offer(events, { type: "turn", turn: ended })),
      Queue.into(events),
      Effect.forkScoped
    )
    return Stream.fromQueue(events)
  }))
