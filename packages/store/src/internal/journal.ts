import type { Entry, JournalService, RunError, RunFilter, RunSummary } from "decigraph"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment } from "effect/sql/Statement"
import * as Stream from "effect/Stream"
import { makeAppend } from "./append.ts"
import { allGiven, type Condition } from "./conditions.ts"
import type { Database } from "./Database.ts"
import { firstPosition, lastCommit, lastPosition } from "./positions.ts"
import {
  decodeCheckpoint,
  decodeEntries,
  decodeLabel,
  decodeSummary,
  decoding,
  hashesIn,
  parseCommits
} from "./rows.ts"

const pageSize = 500

interface JsonRow {
  readonly version: number
  readonly json: string
}

interface SummaryRow extends Pick<RunSummary, "run" | "version" | "node"> {
  readonly at: number
  readonly summary: string
}

/** The journal, in SQL that both databases understand. */
export const makeJournal = (database: Database): JournalService => {
  const { erase, guard, keepRows, sql } = database
  const [first, last] = [sql.literal(firstPosition), sql.literal(lastPosition)]
  const updatedAt = sql.literal(`CASE WHEN r.status = 'running' THEN ${lastCommit("at")} ELSE r.updated_at END`)

  // No run has a control character in its id, and PostgreSQL cannot be asked about a NUL.
  const askable = (run: string): string => run.replaceAll("\0", "\n")
  const isRun = (run: string): Fragment => sql`r.id = ${askable(run)}`
  const where = (...conditions: ReadonlyArray<Condition>): Fragment => allGiven(sql, ...conditions)

  const entriesOf = Effect.fnUntraced(function*(
    run: string,
    commits: ReadonlyArray<JsonRow>,
    from: number
  ): Effect.fn.Return<ReadonlyArray<Entry>, SqlError | RunError> {
    const parsed = yield* decoding(run, () => parseCommits(commits, from))
    const texts = yield* Effect.forEach(
      Arr.chunksOf(hashesIn(parsed), pageSize),
      (hashes) => sql<{ hash: string; json: string }>`SELECT * FROM decigraph_texts WHERE ${sql.in("hash", hashes)}`
    )
    return yield* decoding(run, () => decodeEntries(parsed, from, texts.flat()))
  })

  // One statement, so that the checkpoint and the commits after it are of one moment. Every turn runs it, so it is
  // compiled once, and its few rows are sorted here, which spares SQLite setting up a sorter.
  const [latestRows] = sql`SELECT 0 AS version, k.snapshot AS json
    FROM decigraph_runs r JOIN decigraph_checkpoints k ON k.run = r.number WHERE ${isRun("run")}
    UNION ALL
    SELECT c.version, c.entries
    FROM decigraph_runs r LEFT JOIN decigraph_checkpoints k ON k.run = r.number
    JOIN decigraph_commits c ON c.position BETWEEN ${first} + coalesce(k.version, 0) AND ${last} WHERE ${isRun("run")}`
    .compile()

  const load = Effect.fnUntraced(function*(run: string) {
    const found = yield* sql.unsafe<JsonRow>(latestRows, [askable(run), askable(run)])
    const rows = found.toSorted((a, b) => a.version - b.version)
    if (rows[0]?.version !== 0) return { entries: yield* entriesOf(run, rows, 0) }
    const checkpoint = yield* decoding(run, () => decodeCheckpoint(rows[0]!.json))
    return { checkpoint, entries: yield* entriesOf(run, rows.slice(1), checkpoint.version) }
  })

  const list = Effect.fnUntraced(function*({ dueBy, graph, limit, status, updatedBefore, waitingFor }: RunFilter) {
    const matching = where(
      ["r.graph", "=", graph],
      ["r.status", "=", status],
      ["r.status", "=", waitingFor && "waiting"],
      ["r.waiting_for", "=", waitingFor],
      ["r.deadline", "<=", dueBy],
      [updatedAt, "<", updatedBefore]
    )
    const rows = yield* sql<SummaryRow>`
      SELECT id AS run, summary, latest AS at, ${sql.literal(lastCommit("version"))} AS version,
        ${sql.literal(lastCommit("node"))} AS node
      FROM (
        SELECT number, id, summary, ${updatedAt} AS latest FROM decigraph_runs r WHERE ${matching}
        ORDER BY latest DESC, number LIMIT ${Math.min(limit ?? Infinity, Number.MAX_SAFE_INTEGER)}
      ) r ORDER BY latest DESC, number`
    return yield* Effect.forEach(
      rows,
      ({ at, node, run, summary, version }) =>
        decoding(run, (): RunSummary => ({ ...decodeSummary(summary), version, node, updatedAt: at }))
    )
  })

  const remove = Effect.fnUntraced(function*(run: string) {
    const [found] = yield* sql<{ number: number }>`DELETE FROM decigraph_runs AS r WHERE ${isRun(run)} RETURNING number`
    if (found === undefined) return false
    const { number } = found
    const bound = (position: Fragment) => sql`(SELECT ${position} FROM (SELECT CAST(${number} AS INTEGER) AS number) r)`
    yield* sql`DELETE FROM decigraph_commits WHERE position BETWEEN ${bound(first)} AND ${bound(last)}`
    yield* sql`DELETE FROM decigraph_texts WHERE hash IN (
      SELECT hash FROM decigraph_text_uses own WHERE run = ${number} AND NOT EXISTS (
        SELECT 1 FROM decigraph_text_uses other WHERE other.hash = own.hash AND other.run <> own.run))`
    for (const table of ["text_uses", "checkpoints", "inputs", "labels"]) {
      yield* sql`DELETE FROM ${sql(`decigraph_${table}`)} WHERE run = ${number}`
    }
    yield* sql`UPDATE decigraph_memory_events SET run = NULL, note = NULL WHERE run = ${run}`
    return true
  })

  return {
    append: makeAppend(database),
    load: (run) => guard(load(run)),
    entries: (run) =>
      sql<JsonRow>`SELECT c.version, c.entries AS json
        FROM decigraph_runs r JOIN decigraph_commits c ON c.position BETWEEN ${first} AND ${last}
        WHERE ${isRun(run)} ORDER BY c.position`
        .pipe(Effect.flatMap((commits) => entriesOf(run, commits, 0)), guard),
    findInput: (run, id) =>
      sql<{ entry: number }>`SELECT i.entry FROM decigraph_runs r JOIN decigraph_inputs i ON i.run = r.number
        WHERE ${isRun(run)} AND i.id = ${id}`
        .pipe(Effect.map(([found]) => found?.entry), guard),
    list: (filter = {}) => guard(list(filter)),
    scan: ({ graph, labelled, updatedSince } = {}) =>
      Stream.paginate(
        undefined as number | undefined,
        (before) =>
          sql<{ number: number; id: string }>`SELECT number, id FROM decigraph_runs r
          WHERE ${where(["r.number", "<", before], ["r.graph", "=", graph], [updatedAt, ">=", updatedSince])}
          ${sql.literal(labelled ? "AND r.number IN (SELECT run FROM decigraph_labels)" : "")}
          ORDER BY number DESC LIMIT ${pageSize}`.pipe(
            Effect.map((rows) =>
              [rows.map(({ id }) => id), Option.fromUndefinedOr(rows[pageSize - 1]?.number)] as const
            ),
            guard
          )
      ),
    addLabel: (run, label) =>
      sql`INSERT INTO decigraph_labels (run, label)
        SELECT r.number, ${JSON.stringify(label)} FROM decigraph_runs r WHERE ${isRun(run)} ${sql.literal(keepRows)}
        RETURNING run`
        .pipe(Effect.map((inserted) => inserted.length === 1), guard),
    labels: (run) =>
      sql<{ label: string }>`SELECT l.label FROM decigraph_runs r JOIN decigraph_labels l ON l.run = r.number
        WHERE ${isRun(run)} ORDER BY l.number`
        .pipe(Effect.flatMap((rows) => decoding(run, () => rows.map(({ label }) => decodeLabel(label)))), guard),
    remove: (run) => guard(erase(remove(run)))
  }
}
