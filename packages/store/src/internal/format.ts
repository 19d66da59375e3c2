import type { RunError } from "decigraph"
import * as Effect from "effect/Effect"
import * as Migrator from "effect/sql/Migrator"
import { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import { storageError } from "./Database.ts"

// What a user wrote is only ever stored inside JSON, in TEXT columns. That keeps the order of keys, which jsonb would
// lose, and escapes NUL and lone surrogates, which PostgreSQL would refuse.

type Dialect = (sqlite: string, pg: string) => string

const migration = (
  statementsIn: (dialect: Dialect) => ReadonlyArray<string>
): Effect.Effect<void, SqlError, SqlClient> =>
  Effect.gen(function*() {
    const sql = yield* SqlClient
    const dialect: Dialect = (sqlite, pg) => sql.onDialectOrElse({ pg: () => pg, orElse: () => sqlite })
    for (const statement of statementsIn(dialect)) yield* sql.unsafe(statement)
  })

const createJournal = migration((dialect) => {
  const serial = dialect("INTEGER PRIMARY KEY", "INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY")
  const keyOnly = dialect("WITHOUT ROWID", "")
  return [
    // While a run stays `running`, its row is not rewritten: its last commit says how far it is.
    `CREATE TABLE decigraph_runs (
      number ${serial}, id TEXT NOT NULL UNIQUE, graph TEXT NOT NULL, status TEXT NOT NULL, waiting_for TEXT,
      deadline DOUBLE PRECISION, updated_at DOUBLE PRECISION NOT NULL, summary TEXT NOT NULL)`,
    `CREATE INDEX decigraph_runs_status ON decigraph_runs (status, waiting_for)`,
    `CREATE INDEX decigraph_runs_deadline ON decigraph_runs (deadline) WHERE deadline IS NOT NULL`,
    // `position` is the run's number times 2^32, plus the index of the first entry. One integer key keeps a run's
    // rows together with no second index, so SQLite writes one page for a commit. The rest is the run after it.
    `CREATE TABLE decigraph_commits (
      position ${dialect("INTEGER", "BIGINT")} PRIMARY KEY, version INTEGER NOT NULL, at DOUBLE PRECISION NOT NULL,
      node TEXT NOT NULL, entries TEXT NOT NULL)`,
    `CREATE TABLE decigraph_checkpoints (run INTEGER PRIMARY KEY, version INTEGER NOT NULL, snapshot TEXT NOT NULL)`,
    `CREATE TABLE decigraph_inputs (
      run INTEGER NOT NULL, id TEXT NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (run, id)) ${keyOnly}`,
    // Questions, guidance and large facts. A text goes when the last run that uses it does.
    `CREATE TABLE decigraph_texts (hash TEXT PRIMARY KEY, json TEXT NOT NULL)`,
    `CREATE TABLE decigraph_text_uses (run INTEGER NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (run, hash)) ${keyOnly}`,
    `CREATE INDEX decigraph_text_uses_hash ON decigraph_text_uses (hash)`,
    `CREATE TABLE decigraph_labels (number ${serial}, run INTEGER NOT NULL, label TEXT NOT NULL)`,
    `CREATE INDEX decigraph_labels_run ON decigraph_labels (run)`
  ]
})

const createMemory = migration((dialect) => [
  // Each item written takes the collection's next `revision`. With `removals`, that tells a reader what has changed.
  `CREATE TABLE decigraph_memory_collections (
    name TEXT PRIMARY KEY, model TEXT NOT NULL, dimensions INTEGER NOT NULL, revision BIGINT NOT NULL DEFAULT 0,
    removals BIGINT NOT NULL DEFAULT 0)`,
  // PostgreSQL filters on the fields, so they are jsonb, and core has refused what that cannot hold.
  `CREATE TABLE decigraph_memory_items (
    collection TEXT NOT NULL, id TEXT NOT NULL, revision BIGINT NOT NULL, text TEXT NOT NULL,
    fields ${dialect("TEXT", "JSONB")} NOT NULL, embedding ${dialect("BLOB", "REAL[]")} NOT NULL,
    PRIMARY KEY (collection, id))`,
  `CREATE INDEX decigraph_memory_items_revision ON decigraph_memory_items (collection, revision)`,
  // Uses and feedback. No row is ever deleted, but those of a deleted run lose their `run` and `note`.
  `CREATE TABLE decigraph_memory_events (
    number ${dialect("INTEGER", "BIGINT GENERATED ALWAYS AS IDENTITY")} PRIMARY KEY, key TEXT NOT NULL UNIQUE,
    collection TEXT NOT NULL, item TEXT NOT NULL, kind TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, graph TEXT,
    run TEXT, node TEXT, note TEXT)`,
  `CREATE INDEX decigraph_memory_events_run ON decigraph_memory_events (run, item)`
])

/** Add one when the tables change, or old entries no longer fit core's `Entry`. Never edit one that was released. */
const migrations = { "1_journal": createJournal, "2_memory": createMemory }

/** A database's format is the number of its last migration. */
const currentFormat = Object.keys(migrations).length

/** The table that lists the migrations, and so marks a database as ours. */
export const formatTable = "decigraph_migrations"

/** Reads the format of a database that has the format table, and refuses one that is newer than this code. */
export const formatOf = Effect.fnUntraced(function*(
  sql: SqlClient,
  name: string
): Effect.fn.Return<number, SqlError | RunError> {
  const [row] = yield* sql<{ format: number | null }>`SELECT max(migration_id) AS format FROM ${sql(formatTable)}`
  const format = row?.format ?? 0
  if (format <= currentFormat) return format
  return yield* storageError(
    `${name} has format ${format}, and this version reads up to ${currentFormat}. Upgrade decigraph to use it.`
  )
})

/** Brings a database to the current format. One that is there already is not locked or written. */
export const upgrade = (sql: SqlClient, format: number): Effect.Effect<unknown, Migrator.MigrationError | SqlError> =>
  format === currentFormat ? Effect.void : Effect.provideService(
    Migrator.make({})({ loader: Migrator.fromRecord(migrations), table: formatTable }),
    SqlClient,
    sql
  )
