import * as SqliteClient from "@effect/sql-sqlite-node/SqliteClient"
import * as Effect from "effect/Effect"
import * as Reactivity from "effect/reactivity/Reactivity"
import { PreventSchedulerYield } from "effect/Scheduler"
import { existsSync, mkdirSync } from "node:fs"
import { dirname } from "node:path"
import { type Driver, type Fault, type Guard, guardWith, storageError } from "./Database.ts"
import { formatOf, formatTable, upgrade } from "./format.ts"
import { makeSqliteVectors } from "./memory/sqliteVectors.ts"

/** By SQLite's primary result code. */
const explanations: Readonly<Record<number, string>> = {
  5: "is locked by another process. Try again when that one is done",
  8: "cannot be written. Check the permissions of the file and its folder",
  10: "could not be read or written. The disk may be full or failing",
  11: "is damaged. Restore it from a backup",
  13: "cannot grow, because the disk is full. Free some space and try again",
  14: "cannot be opened. Check that the path names a file, and its permissions",
  26: "is not a SQLite file, and was left as it is"
}

/** Opens a SQLite file. */
export const open: Driver["open"] = (filename, { create = true, durability = "full", timeout }) => {
  const name = `The database "${filename}"`
  const explained = guardWith(({ errcode, message }: Fault) =>
    `${name} ${explanations[Number(errcode) & 0xff] ?? "failed"} (${message}).`
  )
  // SQLite waits for a lock by blocking the thread, so a transaction must not give way to another connection's fiber.
  const guard: Guard = (queries) => Effect.provideService(explained(queries), PreventSchedulerYield, true)
  const connect = (disableWAL: boolean) =>
    Effect.provide(SqliteClient.make({ filename, disableWAL, busyTimeout: timeout }), Reactivity.layer)

  // Turning on the write-ahead log changes a file and fixes its page size, so the first connection does without.
  const prepare = Effect.scoped(Effect.gen(function*() {
    const sql = yield* connect(true)
    // Most commits are far smaller than a page, and each writes a whole one.
    yield* sql`PRAGMA page_size = 2048`
    const tables = yield* sql<{ name: string }>`SELECT name FROM sqlite_schema`
    if (tables.length > 0 && !tables.some((table) => table.name === formatTable)) {
      return yield* storageError(`${name} belongs to another program, and was left as it is. Name a new file.`)
    }
    yield* upgrade(sql, tables.length === 0 ? 0 : yield* formatOf(sql, name))
  }))

  return guard(Effect.gen(function*() {
    if (create) mkdirSync(dirname(filename), { recursive: true })
    else if (!existsSync(filename)) return yield* storageError(`${name} does not exist.`)
    yield* prepare
    const sql = yield* connect(false)
    yield* sql`PRAGMA synchronous = ${sql.literal(durability === "normal" ? "NORMAL" : "FULL")}`
    // A short log is soon written over, and syncing that costs less than syncing a file that has grown.
    if (durability !== "normal") yield* sql`PRAGMA wal_autocheckpoint = 200`
    // On macOS only this kind of sync empties the drive's own cache.
    yield* sql`PRAGMA fullfsync = ON`
    // With these two, the text of a deleted run stays neither in free pages nor in the log.
    yield* sql`PRAGMA secure_delete = ON`
    const emptyLog = sql`PRAGMA wal_checkpoint(TRUNCATE)`
    return {
      sql,
      guard,
      hasOneWriter: true,
      keepRows: "",
      erase: (deletion) => Effect.tap(sql.withTransaction(deletion), emptyLog),
      vectors: makeSqliteVectors(sql, guard)
    }
  }))
}
