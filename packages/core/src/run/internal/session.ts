import * as Effect from "effect/Effect"
import { shortened } from "../../internal/size.ts"
import type { Entry, EntryOf } from "../Entry.ts"
import type { JournalService, RunSummary } from "../Journal.ts"
import { RunError } from "../RunError.ts"
import { applyEntry, firstSnapshot, pathOf, type Snapshot, topFrame } from "../Snapshot.ts"

const crosses = (multiple: number, from: number, to: number): boolean =>
  Math.floor(to / multiple) > Math.floor(from / multiple)

/**
 * Loading a run between turns folds fewer than 32 entries, however long the run is. A run is seldom loaded in the
 * middle of a turn, so there the whole state is written less often.
 */
const isCheckpointDue = ({ status, turn, version }: Snapshot, committed: number): boolean =>
  status === "running" ? crosses(512, committed, version) : crosses(32, Math.min(turn.first, committed), version)

/** Where a snapshot's run stands. */
export const summaryOf = (snapshot: Snapshot): RunSummary => {
  const { createdAt, error, graph, run, status, updatedAt, version, wait } = snapshot
  return {
    run,
    graph,
    version,
    status,
    node: pathOf(snapshot),
    wait: wait && { id: wait.id, kind: wait.kind, proposal: topFrame(snapshot).input, deadline: wait.deadline?.at },
    error,
    createdAt,
    updatedAt
  }
}

const wholeMessageOf = (cause: unknown): string => {
  if (cause instanceof Error) return cause.message || cause.name
  const { _tag, message } = Object(cause) as { readonly _tag?: unknown; readonly message?: unknown }
  return [message, _tag].find((text) => typeof text === "string") ?? String(cause)
}

/** The message of whatever was thrown or failed with. It is stored and listed, so a huge one is cut. */
export const messageOf = (cause: unknown): string => shortened(wholeMessageOf(cause))

/** Runs code that reads stored values, and reports what it throws as a corrupt run. */
export const reading = <A>(run: string, read: () => A): Effect.Effect<A, RunError> =>
  Effect.try({
    try: read,
    catch: (cause) =>
      new RunError({ reason: "Corrupt", run, cause, message: `Run "${run}" cannot be read. ${messageOf(cause)}` })
  })

/** The snapshot after some entries, which begin at the run's first unless there is a checkpoint. */
export const fold = (
  run: string,
  entries: ReadonlyArray<Entry>,
  checkpoint?: Snapshot
): Effect.Effect<Snapshot | undefined, RunError> =>
  reading(run, () =>
    entries.reduce<Snapshot | undefined>((snapshot, entry) => {
      if (snapshot !== undefined) return applyEntry(snapshot, entry)
      if (entry.type !== "started") throw new Error("Its first entry is missing.")
      return firstSnapshot(run, entry)
    }, checkpoint))

/** The error for an id that no run has. */
export const notFound = (run: string): RunError =>
  new RunError({ reason: "NotFound", run, message: `There is no run "${shortened(run)}".` })

/** The latest snapshot of a run, if there is such a run. */
export const findSnapshot = (journal: JournalService, run: string): Effect.Effect<Snapshot | undefined, RunError> =>
  Effect.flatMap(journal.load(run), ({ checkpoint, entries }) => fold(run, entries, checkpoint))

/** The latest snapshot of a run that must exist. */
export const loadSnapshot = (journal: JournalService, run: string): Effect.Effect<Snapshot, RunError> =>
  Effect.flatMap(findSnapshot(journal, run), (found) => found ? Effect.succeed(found) : Effect.fail(notFound(run)))

/** One writer's hold on a run: the snapshot as it moves, and the entries that are yet to be committed. */
export class Session {
  snapshot: Snapshot
  /** The run's version in the journal, as far as this writer knows. */
  committed: number
  /** Whether a commit found that another writer had got there first. */
  lostRace = false
  private isStoredAsRunning = false
  private pending: Array<Entry> = []
  private readonly journal: Pick<JournalService, "append">
  private readonly announce: ((entry: Entry) => void) | undefined

  constructor(journal: Pick<JournalService, "append">, snapshot: Snapshot, announce?: (entry: Entry) => void) {
    this.journal = journal
    this.snapshot = snapshot
    this.committed = snapshot.version
    this.announce = announce
  }

  /** A session on a run that is not stored yet. */
  static start(
    journal: JournalService,
    run: string,
    entry: EntryOf<"started">,
    announce?: Session["announce"]
  ): Session {
    const session = new Session(journal, firstSnapshot(run, entry), announce)
    session.committed = 0
    session.pending.push(entry)
    return session
  }

  add(entry: Entry): void {
    this.snapshot = applyEntry(this.snapshot, entry)
    this.pending.push(entry)
  }

  /** Stores the pending entries, and only then announces them. Commits must not overlap. */
  readonly commit: Effect.Effect<void, RunError> = Effect.uninterruptible(Effect.suspend(() => {
    if (this.pending.length === 0) return Effect.void
    const { snapshot } = this
    const entries = this.pending.slice()
    const isRunning = snapshot.status === "running"
    const commit = {
      summary: summaryOf(snapshot),
      entries,
      checkpoint: isCheckpointDue(snapshot, this.committed) ? snapshot : undefined,
      staysRunning: isRunning && this.isStoredAsRunning
    }
    return Effect.matchEffect(this.journal.append(commit), {
      onFailure: (error) => {
        this.lostRace = error.reason === "Conflict"
        return Effect.fail(error)
      },
      onSuccess: () => {
        this.committed = snapshot.version
        this.isStoredAsRunning = isRunning
        this.pending = this.pending.slice(entries.length)
        for (const entry of entries) this.announce?.(entry)
        return Effect.void
      }
    })
  }))
}
