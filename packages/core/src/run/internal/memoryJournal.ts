import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Entry } from "../Entry.ts"
import type { JournalService, RunFilter, RunSummary } from "../Journal.ts"
import type { Label } from "../Label.ts"
import { RunError } from "../RunError.ts"
import type { Snapshot } from "../Snapshot.ts"

/** The strings are JSON. */
interface StoredRun {
  summary: RunSummary
  checkpoint?: string | undefined
  readonly entries: Array<string>
  readonly inputs: Map<string, number>
  readonly labels: Array<string>
}

const parseAll = <A>(texts: ReadonlyArray<string> = []): Array<A> => texts.map((json) => JSON.parse(json) as A)

const copyOf = (summary: RunSummary): RunSummary => ({
  ...summary,
  wait: summary.wait && structuredClone(summary.wait)
})

const passes = (summary: RunSummary, { dueBy, graph, status, updatedBefore, waitingFor }: RunFilter): boolean =>
  (graph === undefined || summary.graph === graph) &&
  (status === undefined || summary.status === status) &&
  (waitingFor === undefined || summary.wait?.kind === waitingFor) &&
  (dueBy === undefined || (summary.wait?.deadline ?? Infinity) <= dueBy) &&
  (updatedBefore === undefined || summary.updatedAt < updatedBefore)

/** A journal in a Map. Like a database, it shares no object with its callers, so none can change what is stored. */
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
          stored.entries.push(JSON.stringify(entry))
        }
        stored.summary = copyOf(summary)
        if (checkpoint !== undefined) stored.checkpoint = JSON.stringify(checkpoint)
        runs.set(run, stored)
        return Effect.void
      }),
    load: (run) =>
      Effect.sync(() => {
        const stored = runs.get(run)
        const checkpoint = stored?.checkpoint === undefined ? undefined : JSON.parse(stored.checkpoint) as Snapshot
        return { checkpoint, entries: parseAll<Entry>(stored?.entries.slice(checkpoint?.version ?? 0)) }
      }),
    entries: (run) => Effect.sync(() => parseAll<Entry>(runs.get(run)?.entries)),
    findInput: (run, id) => Effect.sync(() => runs.get(run)?.inputs.get(id)),
    list: (filter = {}) =>
      Effect.sync(() =>
        runs.values().map(({ summary }) => summary).filter((summary) => passes(summary, filter)).toArray()
          .sort((a, b) => b.updatedAt - a.updatedAt).slice(0, filter.limit).map(copyOf)
      ),
    scan: ({ graph, labelled, updatedSince = -Infinity } = {}) =>
      Stream.suspend(() =>
        Stream.fromArray(
          runs.values().filter(({ summary }) => passes(summary, { graph }) && summary.updatedAt >= updatedSince)
            .filter(({ labels }) => labelled !== true || labels.length > 0)
            .map(({ summary }) => summary.run).toArray().reverse()
        )
      ),
    addLabel: (run, label) => Effect.sync(() => runs.get(run)?.labels.push(JSON.stringify(label)) !== undefined),
    labels: (run) => Effect.sync(() => parseAll<Label>(runs.get(run)?.labels)),
    remove: (run) => Effect.sync(() => runs.delete(run))
  }
}
