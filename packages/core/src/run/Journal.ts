import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Stream from "effect/Stream"
import type { Json } from "../Json.ts"
import type { Entry } from "./Entry.ts"
import { makeMemoryJournal } from "./internal/memoryJournal.ts"
import type { Label } from "./Label.ts"
import type { RunError } from "./RunError.ts"
import type { RunStatus, Snapshot, WaitKind } from "./Snapshot.ts"

/** What a run waits for. */
export interface WaitSummary {
  /** Stable, and never used for another wait. */
  readonly id: string
  readonly kind: WaitKind
  /** The waiting node's input, as JSON. For an approval it is exactly what will be carried out. */
  readonly proposal?: Json | undefined
  /** In milliseconds since 1970. */
  readonly deadline?: number | undefined
}

/** Where a run stands. */
export interface RunSummary {
  readonly run: string
  readonly graph: string
  /** How many entries it has. */
  readonly version: number
  readonly status: RunStatus
  readonly node: string
  readonly wait?: WaitSummary | undefined
  readonly error?: string | undefined
  readonly createdAt: number
  readonly updatedAt: number
}

/** Entries to append, all or none. */
export interface Commit {
  /** The run after them. The stored version must be `summary.version - entries.length`, which is 0 for a new run. */
  readonly summary: RunSummary
  readonly entries: ReadonlyArray<Entry>
  /** Now and then, the snapshot after them. It replaces the one before. */
  readonly checkpoint?: Snapshot | undefined
  /** The run was `running` before these entries and still is, so a store need not index it again. */
  readonly staysRunning?: boolean | undefined
}

/** Narrows a list of runs. Every field that is given must hold. */
export interface RunFilter {
  readonly graph?: string | undefined
  readonly status?: RunStatus | undefined
  readonly waitingFor?: WaitKind | undefined
  /** The wait has a deadline at or before this time. */
  readonly dueBy?: number | undefined
  readonly updatedBefore?: number | undefined
  /** Default: no limit. */
  readonly limit?: number | undefined
}

/** Narrows a scan of runs. Every field that is given must hold. */
export interface ScanFilter {
  readonly graph?: string | undefined
  readonly updatedSince?: number | undefined
  /** If true, only the runs with a label or a draw. */
  readonly labelled?: boolean | undefined
}

/** A store of runs. A failure of the store itself is a `RunError` with the reason `Storage` or `Corrupt`. */
export interface JournalService {
  /** Returns once the entries are durable. Fails with `Conflict` when another writer got there first. */
  readonly append: (commit: Commit) => Effect.Effect<void, RunError>
  /** The latest checkpoint, if any, and the entries after it. An unknown run has neither. */
  readonly load: (run: string) => Effect.Effect<
    { readonly checkpoint?: Snapshot | undefined; readonly entries: ReadonlyArray<Entry> },
    RunError
  >
  /** All of a run's entries, in order. */
  readonly entries: (run: string) => Effect.Effect<ReadonlyArray<Entry>, RunError>
  /** The index of the entry that has a caller's `id`. */
  readonly findInput: (run: string, id: string) => Effect.Effect<number | undefined, RunError>
  /** The latest updated first. */
  readonly list: (filter?: RunFilter) => Effect.Effect<ReadonlyArray<RunSummary>, RunError>
  /** The ids of all runs, the latest started first, without holding them all in memory. */
  readonly scan: (filter?: ScanFilter) => Stream.Stream<string, RunError>
  /** Appends a label, and says whether there is such a run. It leaves the run's version alone. */
  readonly addLabel: (run: string, label: Label) => Effect.Effect<boolean, RunError>
  /** A run's labels, in the order that they were added. */
  readonly labels: (run: string) => Effect.Effect<ReadonlyArray<Label>, RunError>
  /** Deletes everything that is stored of a run, and says whether there was one. */
  readonly remove: (run: string) => Effect.Effect<boolean, RunError>
}

/** Where runs are kept. `decigraph/store` has SQLite and PostgreSQL. */
export class Journal extends Context.Service<Journal, JournalService>()("decigraph/Journal") {
  /** Keeps runs until the process ends: for tests and short jobs. */
  static readonly layerMemory: Layer.Layer<Journal> = Layer.effect(Journal, Effect.sync(makeMemoryJournal))
}
