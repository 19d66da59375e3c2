import { type Journal, Runs, type RunSummary } from "decigraph"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Problem } from "../api/Problem.ts"

interface SweepOptions {
  readonly graph: string
  /** How long a turn must have been silent to count as cut off, in milliseconds. */
  readonly silence: number
  readonly recover: (run: string) => Effect.Effect<unknown, Problem>
}

const keyOf = ({ run, version }: RunSummary): string => `${run}@${version}`

const passing: ReadonlyArray<Problem["reason"]> = ["Busy", "Stopping", "Storage", "Unavailable"]

/** Every second, takes the edges of deadlines that have passed, and finishes the turns that were cut off. */
export const sweep = ({ graph, recover, silence }: SweepOptions): Effect.Effect<never, never, Journal> => {
  // A run that cannot go on, say because its graph has changed, is tried and reported once.
  let tried = new Set<string>()
  const tryOnce = (found: RunSummary): Effect.Effect<unknown> =>
    Effect.catch(recover(found.run), ({ message, reason }) =>
      passing.includes(reason)
        ? Effect.sync(() => tried.delete(keyOf(found)))
        : Effect.logWarning("A run could not go on.", { run: found.run, message }))

  return Effect.gen(function*() {
    const now = yield* Clock.currentTimeMillis
    const due = [
      ...yield* Runs.list({ graph, status: "running", updatedBefore: now - silence }),
      ...yield* Runs.list({ graph, dueBy: now })
    ]
    const fresh = due.filter((found) => !tried.has(keyOf(found)))
    tried = new Set(due.map(keyOf))
    // A slow turn must not hold up the next sweep.
    yield* Effect.forkChild(Effect.forEach(fresh, tryOnce, { concurrency: 32, discard: true }))
  }).pipe(
    Effect.catch(({ message }) => Effect.logWarning(message)),
    Effect.andThen(Effect.sleep("1 second")),
    Effect.forever
  )
}
