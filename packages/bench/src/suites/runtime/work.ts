import type { Message } from "decigraph"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** Where a contestant keeps its runs: in memory, or in a SQLite file at a sync level. */
export type Storage = "memory" | { readonly file: string; readonly durability: "normal" | "full" }

/** The state that both sides must end with. */
interface State {
  readonly count: number
  readonly messages: ReadonlyArray<Message>
}

/** Opens the storage and builds the graph, which is not timed, and gives the job that is. */
export type Job = (
  storage: Storage,
  work: { readonly steps: number; readonly messages: ReadonlyArray<Message> }
) => Effect.Effect<Effect.Effect<State, unknown>, unknown, Scope.Scope>

/** One side of the race. Each step adds 1 to the count, and is stored before the next begins. */
export interface Contestant {
  /** One call, in which a node loops. */
  readonly loop: Job
  /** A call for each step, as in a conversation: it loads the run, stores a message, runs the node and waits again. */
  readonly turns: Job
}

/** A message of about 230 bytes as JSON, so that 200 of them are 46 KB. */
export const messageAt = (index: number): Message => ({
  role: index % 2 === 0 ? "user" : "assistant",
  text: `Message ${index}: ${"a quiet room near the old town, please. ".repeat(5)}`.slice(0, 200)
})
