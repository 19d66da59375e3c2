import { RunError } from "decigraph"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { StoreOptions } from "../Store.ts"
import type { Vectors } from "./memory/Vectors.ts"

/** Runs queries, and turns whatever goes wrong in them into an error that a person can act on. */
export type Guard = <A, R>(queries: Effect.Effect<A, unknown, R>) => Effect.Effect<A, RunError, R>

/** An open database of the current format, with all that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly sql: SqlClient
  readonly guard: Guard
  /** Whether transactions take turns anyway, so that several runs lose nothing by sharing one. */
  readonly hasOneWriter?: boolean
  /** Ends a SELECT, so that its rows are not deleted before the statement is committed. */
  readonly keepRows: string
  /** Runs a deletion in a transaction during which nobody begins to use a shared text. */
  readonly erase: <A>(deletion: Effect.Effect<A, SqlError>) => Effect.Effect<A, SqlError>
  readonly vectors: Vectors
}

/** The module of one kind of database. */
export interface Driver {
  readonly open: (db: string, options: StoreOptions) => Effect.Effect<Database, RunError, Scope.Scope>
}

/** A failure of the database itself. It carries no cause, since a driver's errors can hold the connection URL. */
export const storageError = (message: string): RunError => new RunError({ reason: "Storage", message })

/** What a driver threw, under the wrappers of `effect/sql`. */
export interface Fault {
  readonly message: string
  readonly code?: unknown
  readonly errcode?: unknown
}

const faultOf = (error: unknown): Fault => {
  const { cause, message, reason } = Object(error) as { cause?: unknown; message?: unknown; reason?: unknown }
  const inner = [cause, reason].find((value) => value instanceof Error)
  if (inner !== undefined) return faultOf(inner)
  return typeof message === "string" ? error as Fault : { message: String(error) }
}

/** Makes a guard. It catches defects too: a rollback on a lost connection is one. */
export const guardWith = (explain: (fault: Fault) => string): Guard => (queries) =>
  Effect.catchCause(queries, (cause) => {
    if (Cause.hasInterruptsOnly(cause)) return Effect.failCause(cause as Cause.Cause<never>)
    const error = Cause.squash(cause)
    return Effect.fail(error instanceof RunError ? error : storageError(explain(faultOf(error))))
  })
