import { type Collection, type EmbeddedItem, MemoryError, type MemoryStoreService, type RunError } from "decigraph"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import type { Database } from "../Database.ts"
import { makeEvents } from "./events.ts"

/** Both databases limit the parameters of a statement. */
const rowsPerStatement = 200

const asMemoryError = <A>(queries: Effect.Effect<A, RunError>): Effect.Effect<A, MemoryError> =>
  Effect.mapError(queries, ({ message }) => new MemoryError({ reason: "Storage", message }))

/** Memory, in SQL that both databases understand. Their searches differ, and are in `database.vectors`. */
export const makeMemoryStore = ({ erase, guard, sql, vectors }: Database): MemoryStoreService => {
  const run = <A>(queries: Effect.Effect<A, unknown>): Effect.Effect<A, MemoryError> => asMemoryError(guard(queries))

  const collectionNamed = (name: string): Effect.Effect<Collection | undefined, unknown> =>
    sql<Collection>`SELECT name, model, dimensions FROM decigraph_memory_collections WHERE name = ${name}`
      .pipe(Effect.map(([found]) => found))

  const put = Effect.fnUntraced(function*(name: string, items: ReadonlyArray<EmbeddedItem>) {
    // This also locks the collection, so its revisions are committed in their order.
    const [counted] = yield* sql<{ revision: number | bigint }>`UPDATE decigraph_memory_collections
      SET revision = revision + ${items.length} WHERE name = ${name} RETURNING revision`
    const first = Number(counted!.revision) - items.length + 1
    // One statement may not write a row twice, so of several items with one id only the last is sent.
    const rows = new Map(items.map(({ fields, id, text, vector }, at) => [
      id,
      sql`(${name}, ${id}, ${first + at}, ${JSON.stringify(text)}, ${vectors.columnsOf(fields, vector)})`
    ]))
    for (const values of Arr.chunksOf(rows.values(), rowsPerStatement)) {
      yield* sql`INSERT INTO decigraph_memory_items (collection, id, revision, text, fields, embedding)
        VALUES ${sql.csv(values)} ON CONFLICT (collection, id) DO UPDATE
        SET revision = excluded.revision, text = excluded.text, fields = excluded.fields, embedding = excluded.embedding`
    }
  }, sql.withTransaction)

  const remove = Effect.fnUntraced(function*(name: string, ids: ReadonlyArray<string>) {
    yield* sql`UPDATE decigraph_memory_collections SET removals = removals + 1 WHERE name = ${name}`
    const removed = yield* Effect.forEach(
      Arr.chunksOf(ids, rowsPerStatement),
      (some) =>
        sql`DELETE FROM decigraph_memory_items WHERE collection = ${name} AND ${sql.in("id", some)} RETURNING id`
    )
    return removed.flat().length
  })

  return {
    collection: (name) => run(collectionNamed(name)),
    create: (collection) =>
      sql`INSERT INTO decigraph_memory_collections ${sql.insert({ ...collection })} ON CONFLICT DO NOTHING`
        .pipe(Effect.andThen(collectionNamed(collection.name)), Effect.map((stored) => stored!), run),
    put: (collection, items) =>
      asMemoryError(Effect.andThen(vectors.prepare(collection), guard(put(collection.name, items)))),
    remove: (name, ids) => run(erase(remove(name, ids))),
    list: (name, query) => asMemoryError(vectors.list(name, query)),
    search: (collection, query) => asMemoryError(vectors.search(collection, query)),
    ...makeEvents(sql, run)
  }
}
