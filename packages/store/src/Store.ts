import { Journal, MemoryStore, type RunError } from "decigraph"
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { type Driver, storageError } from "./internal/Database.ts"
import { makeJournal } from "./internal/journal.ts"
import { makeMemoryStore } from "./internal/memory/store.ts"

/** How to open a database. */
export interface StoreOptions {
  /**
   * SQLite's `synchronous`. With `full`, the default, a commit outlives a power cut. With `normal` it outlives the
   * process, but a power cut may take the last few. PostgreSQL follows its server's `synchronous_commit`.
   */
  readonly durability?: "full" | "normal" | undefined
  /** Whether to create a SQLite file, and its folder, that does not exist. Default: true. */
  readonly create?: boolean | undefined
  /** How long to wait for a locked SQLite file (default: 5 seconds), or for PostgreSQL to answer (30 seconds). */
  readonly timeout?: Duration.Input | undefined
}

/**
 * Keeps runs and memory in a SQLite file, or in PostgreSQL when `db` is a `postgres://` URL. It creates or upgrades its
 * tables, and refuses, without changing it, a file of another program or a database of a newer format.
 */
export const layer = (db: string, options: StoreOptions = {}): Layer.Layer<Journal | MemoryStore, RunError> =>
  Layer.effectContext(
    Effect.gen(function*() {
      const isPostgres = /^postgres(ql)?:\/\//i.test(db)
      // What is not plainly a path may hold a password, so it is neither repeated nor made a file's name.
      if (!isPostgres && /^\s*$|:\/\/|^postgres(ql)?:|\bpassword=/i.test(db)) {
        return yield* storageError("The database must be the path of a SQLite file, or a postgres:// URL.")
      }
      const driver = yield* Effect.promise((): Promise<Driver> =>
        isPostgres ? import("./internal/postgres.ts") : import("./internal/sqlite.ts")
      )
      const database = yield* driver.open(db, options)
      return Context.make(Journal, makeJournal(database)).pipe(Context.add(MemoryStore, makeMemoryStore(database)))
    })
  )
