import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { Json } from "../Json.ts"
import type { Entry } from "./Entry.ts"
import { fold, loadSnapshot, notFound, Session, summaryOf } from "./internal/session.ts"
import { Journal, type RunFilter, type RunSummary, type WaitSummary } from "./Journal.ts"
import type { Label } from "./Label.ts"
import { RunError } from "./RunError.ts"

// What can be done with stored runs without their graph.

/** A whole run, as JSON. */
export interface RunRecord extends RunSummary {
  readonly state: Json
  readonly output?: Json | undefined
  readonly entries: ReadonlyArray<Entry>
  readonly labels: ReadonlyArray<Label>
}

/** A run that was listed by what it waits for has a `wait`. */
type Listed<Filter> = Filter extends { readonly waitingFor: string } ? RunSummary & { readonly wait: WaitSummary }
  : RunSummary

/** Lists runs, the latest updated first. `{ waitingFor: "approval" }` is the inbox; `{ status: "failed" }`, the stuck. */
export const list = <Filter extends RunFilter = RunFilter>(
  filter?: Filter & Record<Exclude<keyof Filter, keyof RunFilter>, never>
): Effect.Effect<ReadonlyArray<Listed<Filter>>, RunError, Journal> =>
  Journal.use((journal) => journal.list(filter)) as Effect.Effect<ReadonlyArray<Listed<Filter>>, RunError, Journal>

/** Reads a whole run, to look at or to export. */
export const inspect = Effect.fnUntraced(function*(run: string): Effect.fn.Return<RunRecord, RunError, Journal> {
  const journal = yield* Journal
  const entries = yield* journal.entries(run)
  const snapshot = yield* fold(run, entries)
  if (snapshot === undefined) return yield* notFound(run)
  const labels = yield* journal.labels(run)
  return { ...summaryOf(snapshot), state: snapshot.frames[0].state, output: snapshot.output, entries, labels }
})

/** Ends a run for good. A turn in progress stops at its next commit; an action in flight is not undone. */
export const cancel = Effect.fnUntraced(
  function*(run: string): Effect.fn.Return<RunSummary, RunError, Journal> {
    const journal = yield* Journal
    const session = new Session(journal, yield* loadSnapshot(journal, run))
    const { status } = session.snapshot
    if (status === "finished") {
      return yield* new RunError({ reason: "Ended", run, message: `Run "${run}" is finished.` })
    }
    if (status !== "cancelled") session.add({ type: "cancelled", at: yield* Clock.currentTimeMillis })
    yield* session.commit
    return summaryOf(session.snapshot)
  },
  Effect.retry({ times: 20, while: (error) => error.reason === "Conflict" })
)

/** Deletes a run, with its messages, facts, answers and labels, and the notes of its feedback on memory. */
export const remove = Effect.fnUntraced(function*(run: string): Effect.fn.Return<void, RunError, Journal> {
  if (!(yield* (yield* Journal).remove(run))) return yield* notFound(run)
})

/** Deletes the finished and cancelled runs that ended longer ago than `olderThan`, and gives their ids. */
export const prune = Effect.fnUntraced(function*(
  options: { readonly olderThan: Duration.Input; readonly graph?: string | undefined }
): Effect.fn.Return<ReadonlyArray<string>, RunError, Journal> {
  const journal = yield* Journal
  const updatedBefore = (yield* Clock.currentTimeMillis) - Duration.toMillis(options.olderThan)
  const removed: Array<string> = []
  for (const status of ["finished", "cancelled"] as const) {
    for (const { run } of yield* journal.list({ graph: options.graph, status, updatedBefore })) {
      if (yield* journal.remove(run)) removed.push(run)
    }
  }
  return removed
})
