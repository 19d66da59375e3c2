import type { RunError } from "decigraph"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Database } from "./Database.ts"

/** One commit's statements. */
export interface Write {
  readonly statements: Effect.Effect<void, unknown>
  /** A single statement is a transaction by itself. */
  readonly isOneStatement: boolean
}

/** Makes a write durable, in a transaction of its own. */
export const commitAlone = ({ guard, sql }: Database, write: Write): Effect.Effect<void, RunError> =>
  guard(write.isOneStatement ? write.statements : sql.withTransaction(write.statements))

/** Bounds how long one transaction holds the thread. */
const maxGroup = 128

const afterPendingInput = Effect.callback<void>((resume) => void setImmediate(resume, Effect.void))

/**
 * Lets the writes that arrive in one pass of the event loop share a transaction, and so one sync. No caller hears of
 * success before that sync. If the group fails, nothing of it is stored, and each write is tried alone.
 */
export const makeGroupCommit = (database: Database): (write: Write) => Effect.Effect<void, RunError> => {
  const { guard, sql } = database
  type Group = Array<Write & { readonly done: Deferred.Deferred<void, RunError> }>
  let open: Group | undefined

  const flush = Effect.fnUntraced(function*(group: Group) {
    yield* afterPendingInput
    if (open === group) open = undefined
    const together = Effect.forEach(group, ({ statements }) => statements, { discard: true })
    const isStored = group.length > 1 && Exit.isSuccess(yield* Effect.exit(guard(sql.withTransaction(together))))
    for (const write of group) {
      yield* Deferred.done(write.done, isStored ? Exit.void : yield* Effect.exit(commitAlone(database, write)))
    }
  })

  // The first caller writes for the whole group, so it must not be interrupted.
  return (write) =>
    Effect.uninterruptible(Effect.suspend(() => {
      const done = Deferred.makeUnsafe<void, RunError>()
      if (open !== undefined && open.length < maxGroup) {
        open.push({ ...write, done })
        return Deferred.await(done)
      }
      open = [{ ...write, done }]
      return Effect.andThen(flush(open), Deferred.await(done))
    }))
}
