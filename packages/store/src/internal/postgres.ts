import * as PgClient from "@effect/sql-pg/PgClient"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Reactivity from "effect/reactivity/Reactivity"
import * as Redacted from "effect/Redacted"
import { type Driver, type Fault, type Guard, guardWith, storageError } from "./Database.ts"
import { formatOf, formatTable, upgrade } from "./format.ts"
import { makePostgresVectors } from "./memory/postgresVectors.ts"

/** By the start of a SQLSTATE. A fault of the connection has none. */
const explanations = [
  ["28", "refused the user or the password"],
  ["3D", "has no such database. Create it first"],
  ["42501", "denied a permission"],
  ["53100", "has a full disk. Free some space and try again"],
  ["57P", "is shutting down or starting. Resume the run when it is back"]
] as const

const explain = ({ code, message }: Fault): string => {
  const state = typeof code === "string" && /^\d[\dA-Z]{4}$/.test(code) ? code : undefined
  const explanation = state === undefined
    ? "cannot be reached, or the connection was lost"
    : explanations.find(([start]) => state.startsWith(start))?.[1] ?? "failed"
  return `${explanation} (${message || String(code)}).`
}

/** Opens a pool of connections to PostgreSQL. */
export const open: Driver["open"] = Effect.fnUntraced(function*(db, { timeout = "30 seconds" }) {
  const url = URL.parse(db)
  // An unescaped "/", "?" or "#" in a password would make a part of it pass for the host or the database.
  if (url === null || `${url.pathname}${url.hash}`.includes("@") || (url.pathname === "" && url.search.includes("@"))) {
    return yield* storageError("The PostgreSQL URL is not valid. Percent-encode any special character in its password.")
  }
  const name = `PostgreSQL at ${url.host}${url.pathname}`
  const explained = guardWith((fault) => `${name} ${explain(fault)}`)
  const silence = `${name} gave no answer in ${Duration.format(Duration.fromInputUnsafe(timeout))}.`

  // A rollback waits for a silent server too, so the queries get a fiber that can be left behind.
  const guard: Guard = (queries) =>
    Effect.acquireUseRelease(
      Effect.forkDetach(explained(queries)),
      (fiber) =>
        Effect.timeoutOrElse(Fiber.join(fiber), {
          duration: timeout,
          orElse: () => Effect.fail(storageError(silence))
        }),
      (fiber) => Effect.sync(() => fiber.interruptUnsafe())
    )

  const sql = yield* PgClient.make({
    url: Redacted.make(db),
    keepAlive: "30 seconds",
    // Whatever could be stored must be readable, and this is PostgreSQL's own limit.
    maxMessageSize: 2 ** 30
  }).pipe(Effect.provide(Reactivity.layer), explained)

  yield* guard(Effect.gen(function*() {
    const found = yield* sql`SELECT 1 WHERE to_regclass(${formatTable}) IS NOT NULL`
    yield* upgrade(sql, found.length === 0 ? 0 : yield* formatOf(sql, name))
  }))
  const lockTexts = sql`LOCK TABLE decigraph_texts IN SHARE ROW EXCLUSIVE MODE`
  return {
    sql,
    guard,
    keepRows: "FOR KEY SHARE",
    erase: (deletion) => sql.withTransaction(Effect.andThen(lockTexts, deletion)),
    vectors: makePostgresVectors(sql, guard, explained)
  }
})
