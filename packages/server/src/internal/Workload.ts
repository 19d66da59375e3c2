import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as FiberSet from "effect/FiberSet"
import type * as Scope from "effect/Scope"
import type { Problem } from "../api/Problem.ts"
import type { Limits } from "../Limits.ts"
import { refuse } from "./replies.ts"

/** Under Kubernetes' 30 seconds. What is cut off after it stays in the journal, for the next server to finish. */
const gracePeriod = "25 seconds"

/** The turns in flight. Each runs to its end, whatever becomes of its caller. */
export interface Workload {
  /** Starts a turn, or refuses it at once. */
  readonly fork: <A, E>(run: string, turn: Effect.Effect<A, E>) => Effect.Effect<Fiber.Fiber<A, E>, Problem>
  /** As `fork`, and waits for it. */
  readonly take: <A, E>(run: string, turn: Effect.Effect<A, E>) => Effect.Effect<A, E | Problem>
  readonly isStopping: () => boolean
  /** Refuses new turns, and waits for those in flight. Closing the scope does the same. */
  readonly drain: Effect.Effect<void>
}

/** The refusal of a server that is shutting down. */
export const stopping: Effect.Effect<never, Problem> = refuse("Stopping", "The server is shutting down. Try again.")

const busy = (limit: number, what: string): Effect.Effect<never, Problem> =>
  refuse("Busy", `There are already ${limit} ${what} running or in line. Try again shortly.`)

/** Makes an empty workload. */
export const makeWorkload = Effect.fnUntraced(function*(
  { turns, turnsPerRun }: Limits
): Effect.fn.Return<Workload, never, Scope.Scope> {
  const fibers = yield* FiberSet.make()
  const runFork = yield* FiberSet.runtime(fibers)()
  const byRun = new Map<string, number>()
  let total = 0
  let isStopping = false

  const count = (run: string, change: number): void => {
    const held = (byRun.get(run) ?? 0) + change
    total += change
    if (held === 0) byRun.delete(run)
    else byRun.set(run, held)
  }
  const fork: Workload["fork"] = (run, turn) =>
    Effect.suspend(() => {
      if (isStopping) return stopping
      if (total >= turns) return busy(turns, "turns")
      if ((byRun.get(run) ?? 0) >= turnsPerRun) return busy(turnsPerRun, "turns of this run")
      count(run, 1)
      // The yield lets the requests that have come be counted, and quick ones be answered, before the turn begins.
      const fiber = runFork(Effect.andThen(Effect.yieldNow, turn))
      fiber.addObserver(() => count(run, -1))
      return Effect.succeed(fiber)
    })
  const drain = Effect.suspend(() => {
    isStopping = true
    return Effect.timeoutOrElse(FiberSet.awaitEmpty(fibers), {
      duration: gracePeriod,
      orElse: () => FiberSet.clear(fibers)
    })
  })
  yield* Effect.addFinalizer(() => drain)
  return { fork, take: (run, turn) => Effect.flatMap(fork(run, turn), Fiber.join), isStopping: () => isStopping, drain }
})

/** Lets `limit` jobs run, and refuses more. Unlike a turn, such a job stops when its caller leaves. */
export const atMost = (limit: number, what: string) => {
  let running = 0
  return <A, E, R>(job: Effect.Effect<A, E, R>): Effect.Effect<A, E | Problem, R> =>
    Effect.acquireUseRelease(
      Effect.suspend(() => running >= limit ? busy(limit, what) : Effect.succeed(running++)),
      () => job,
      () => Effect.sync(() => running--)
    )
}
