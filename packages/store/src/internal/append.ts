import { type Commit, type Entry, type JournalService, RunError } from "decigraph"
import * as Effect from "effect/Effect"
import type { SqlError } from "effect/sql/SqlError"
import type { Database } from "./Database.ts"
import { commitAlone, makeGroupCommit, type Write } from "./groupCommit.ts"
import { firstPosition, lastCommit } from "./positions.ts"
import { encodeEntries } from "./rows.ts"

const conflict = (run: string): RunError =>
  new RunError({ reason: "Conflict", run, message: `Run "${run}" has moved on.` })

const inputIdOf = (entry: Entry): string | undefined => "id" in entry ? entry.id : undefined

/** Makes a journal's `append`. */
export const makeAppend = (database: Database): JournalService["append"] => {
  const { keepRows, sql } = database
  // The compare-and-set. Of two writers that both see the expected version, the primary key lets one through. It is
  // compiled once, because for many commits it is the only statement.
  const [compareAndSet] = sql`INSERT INTO decigraph_commits (position, version, at, node, entries)
    SELECT ${sql.literal(firstPosition)} + CAST(${"expected"} AS INTEGER), ${"version"}, ${"at"}, ${"node"}, ${"json"}
    FROM decigraph_runs r WHERE r.id = ${"run"} AND coalesce(${sql.literal(lastCommit("version"))}, 0) = ${"expected"}
    ${sql.literal(keepRows)} ON CONFLICT DO NOTHING RETURNING version`.compile()

  const insertCommit = ({ entries, summary }: Commit, json: string): Effect.Effect<void, SqlError | RunError> => {
    const { node, run, updatedAt, version } = summary
    const expected = version - entries.length
    return Effect.flatMap(
      sql.unsafe(compareAndSet, [expected, version, updatedAt, node, json, run, expected]),
      (inserted) => inserted.length === 1 ? Effect.void : Effect.fail(conflict(run))
    )
  }

  const insertAll = Effect.fnUntraced(function*(commit: Commit, json: string, texts: ReadonlyMap<string, string>) {
    const { checkpoint, entries, summary } = commit
    const { graph, run, status, updatedAt, version, wait } = summary
    // Every writer takes its locks in one order, texts by hash and then the run, so that none can deadlock.
    const hashes = [...texts.keys()].sort()
    for (const hash of hashes) {
      yield* sql`INSERT INTO decigraph_texts (hash, json) VALUES (${hash}, ${texts.get(hash)}) ON CONFLICT DO NOTHING`
    }
    const row = {
      status,
      waiting_for: wait?.kind ?? null,
      deadline: wait?.deadline ?? null,
      updated_at: updatedAt,
      summary: JSON.stringify(summary)
    }
    const [stored] = yield* version === entries.length
      ? sql<{ number: number }>`INSERT INTO decigraph_runs ${sql.insert({ id: run, graph, ...row })}
          ON CONFLICT DO NOTHING RETURNING number`
      : sql<{ number: number }>`UPDATE decigraph_runs SET ${sql.update(row)} WHERE id = ${run} RETURNING number`
    if (stored === undefined) return yield* conflict(run)
    yield* insertCommit(commit, json)

    const { number } = stored
    for (const hash of hashes) {
      yield* sql`INSERT INTO decigraph_text_uses (run, hash) VALUES (${number}, ${hash}) ON CONFLICT DO NOTHING`
    }
    for (const [index, entry] of entries.entries()) {
      const id = inputIdOf(entry)
      if (id === undefined) continue
      yield* sql`INSERT INTO decigraph_inputs (run, id, entry)
        VALUES (${number}, ${id}, ${version - entries.length + index})`
    }
    if (checkpoint === undefined) return
    // Deleting first lets SQLite put the new checkpoint in the old one's pages.
    yield* sql`DELETE FROM decigraph_checkpoints WHERE run = ${number}`
    yield* sql`INSERT INTO decigraph_checkpoints (run, version, snapshot)
      VALUES (${number}, ${checkpoint.version}, ${JSON.stringify(checkpoint)})`
  })

  const store = database.hasOneWriter ? makeGroupCommit(database) : (write: Write) => commitAlone(database, write)

  return (commit) =>
    Effect.suspend(() => {
      const { checkpoint, entries, staysRunning } = commit
      const { json, texts } = encodeEntries(entries)
      const isOneRow = staysRunning && checkpoint === undefined && texts.size === 0 && !entries.some(inputIdOf)
      const statements = isOneRow ? insertCommit(commit, json) : insertAll(commit, json, texts)
      return store({ statements, isOneStatement: isOneRow === true })
    })
}
