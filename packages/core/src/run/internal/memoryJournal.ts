import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Entry } from "../Entry.ts"
import type { JournalService, RunFilter, RunSummary } from "../Journal.ts"
import type { Label } from "../Label.ts"
import { RunError } from "../RunError.ts"
import type { Snapshot } from "../Snapshot.ts"

interface StoredRun {
  summary: RunSummary
  checkpoint?: Snapshot | undefined
  readonly entries: Array<Entry>
  readonly inputs: Map<string, number>
  readonly labels: Array<Label>
}

const passes = (summary: RunSummary, { dueBy, graph, status, updatedBefore, waitingFor }: RunFilter): boolean =>
  (graph === undefined || summary.graph === graph) &&
  (status === undefined || summary.status === status) &&
  (waitingFor === undefined || summary.wait?.kind === waitingFor) &&
  (dueBy === undefined || (summary.wait?.deadline ?? Infinity) <= dueBy) &&
  (updatedBefore === undefined || summary.updatedAt < updatedBefore)

/** A journal in a Map. Entries are immutable JSON, so they are kept without a copy. */
export const makeMemoryJournal = (): JournalService => {
  const runs = new Map<string, StoredRun>()
  return {
    append: ({ checkpoint, entries, summary }) =>
      Effect.suspend(() => {
        const { run } = summary
        const stored: StoredRun = runs.get(run) ?? { summary, entries: [], inputs: new Map(), labels: [] }
        if (stored.entries.length !== summary.version - entries.length) {
          return Effect.fail(new RunError({ reason: "Conflict", run, message: `Run "${run}" has moved on.` }))
        }
        for (const entry of entries) {
          if ("id" in entry && entry.id !== undefined) stored.inputs.set(entry.id, stored.entries.length)
          stored.entries.push(entry)
        }
        stored.summary = summary
        stored.checkpoint = checkpoint ?? stored.checkpoint
        runs.set(run, stored)
        return Effect.void
      }),
    load: (run) =>
      Effect.sync(() => {
        const { checkpoint, entries = [] } = runs.get(run) ?? {}
        return { checkpoint, entries: entries.slice(checkpoint?.version ?? 0) }
      }),
    entries: (run) => Effect.sync(() => [...runs.get(run)?.entries ?? []]),
    findInput: (run, id) => Effect.sync(() => runs.get(run)?.inputs.get(id)),
    list: (filter = {}) =>
      Effect.sync(() =>
        runs.values().map(({ summary }) => summary).filter((summary) => passes(summary, filter)).toArray()
          .sort((a, b) => b.updatedAt - a.updatedAt).slice(0, filter.limit)
      ),
    scan: ({ graph, labelled, updatedSince = -Infinity } = {}) =>
      Stream.suspend(() =>
        Stream.fromArray(
          runs.values().filter(({ summary }) => passes(summary, { graph }) && summary.updatedAt >= updatedSince)
            .filter(({ labels }) => labelled !== true || labels.length > 0)
            .map(({ summary }) => summary.run).toArray().reverse()
        )
      ),
    addLabel: (run, label) => Effect.sync(() => runs.get(run)?.labels.push(label) !== undefined),
    labels: (run) => Effect.sync(() => [...runs.get(run)?.labels ?? []]),
    remove: (run) => Effect.sync(() => runs.delete(run))
  }
}
