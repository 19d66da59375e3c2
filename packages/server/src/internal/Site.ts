import type { App, Journal, MemoryStore } from "decigraph"
import type * as Effect from "effect/Effect"
import type { Problem } from "../api/Problem.ts"
import type { Limits } from "../Limits.ts"
import type { Keys } from "./keys.ts"
import type { Failure } from "./replies.ts"
import type { TurnTaker } from "./turnTaker.ts"
import type { Workload } from "./Workload.ts"

/** What the handlers of one server share. */
export interface Site {
  readonly app: App | undefined
  readonly keys: Keys
  readonly limits: Limits
  readonly workload: Workload
  readonly takeTurn: TurnTaker
  /** Replies with a read of the journal or of memory. */
  readonly read: <A, R>(
    query: Effect.Effect<A, Failure, R | Journal | MemoryStore>
  ) => Effect.Effect<A, Problem, Exclude<R, Journal | MemoryStore>>
  /** As `read`, for one that goes through many runs, and so counts against `limits.scans`. */
  readonly scan: Site["read"]
}
