import { ExactIndex, type RunError } from "decigraph"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import { type Guard, storageError } from "../Database.ts"
import { itemOf, type ItemRow, type Vectors } from "./Vectors.ts"

// Reading 100,000 vectors from SQLite takes many times as long as comparing them. So a process keeps a copy of each
// collection that it searches, and before every search reads only what has changed.

interface Counters {
  readonly revision: number
  readonly removals: number
}

interface Copy {
  readonly index: ExactIndex
  revision: number
  removals: number
}

/** Bounds how long a first read holds the thread. */
const pageSize = 2000

/** Exact search, on a copy in the process. */
export const makeSqliteVectors = (sql: SqlClient, guard: Guard): Vectors => {
  const copies = new Map<string, Copy>()
  const oneAtATime = Semaphore.makeUnsafe(1)

  const readPage = Effect.fnUntraced(function*(
    name: string,
    dimensions: number,
    copy: Copy
  ): Effect.fn.Return<number, SqlError | RunError> {
    const rows = yield* sql<ItemRow & { revision: number; embedding: Uint8Array }>`
      SELECT id, text, fields, revision, embedding FROM decigraph_memory_items
      WHERE collection = ${name} AND revision > ${copy.revision} ORDER BY revision LIMIT ${pageSize}`
    // Vectors that lie side by side are scanned faster than those that each have a buffer of their own.
    const [page, size] = [new Uint8Array(4 * dimensions * rows.length), 4 * dimensions]
    for (const [at, row] of rows.entries()) {
      if (row.embedding.length !== size) return yield* storageError(`The embedding of ${name}/${row.id} is corrupt.`)
      page.set(row.embedding, at * size)
      const { fields, id, text } = itemOf(row)
      copy.index.put({ id, text, fields, vector: new Float32Array(page.buffer, at * size, dimensions) })
      copy.revision = row.revision
    }
    return rows.length
  })

  // No transaction is needed. The counters are read first, so whatever changes meanwhile is caught the next time.
  const refreshed = Effect.fnUntraced(function*(name: string): Effect.fn.Return<ExactIndex, RunError> {
    const [stored] = yield* guard(sql<Counters & { dimensions: number }>`
      SELECT revision, removals, dimensions FROM decigraph_memory_collections WHERE name = ${name}`)
    if (stored === undefined) return new ExactIndex()
    const copy = copies.get(name) ?? { index: new ExactIndex(), revision: 0, removals: stored.removals }
    copies.set(name, copy)
    while (copy.revision < stored.revision) {
      const count = yield* guard(readPage(name, stored.dimensions, copy))
      if (count < pageSize) copy.revision = Math.max(copy.revision, stored.revision)
      else yield* Effect.yieldNow
    }
    if (copy.removals !== stored.removals) {
      const rows = yield* guard(sql<{ id: string }>`SELECT id FROM decigraph_memory_items WHERE collection = ${name}`)
      const kept = new Set(rows.map(({ id }) => id))
      for (const id of copy.index.ids()) if (!kept.has(id)) copy.index.remove(id)
      copy.removals = stored.removals
    }
    return copy.index
  }, (refresh) => oneAtATime.withPermit(refresh))

  return {
    columnsOf: (fields, { buffer, byteLength, byteOffset }) =>
      sql`${JSON.stringify(fields)}, ${new Uint8Array(buffer, byteOffset, byteLength)}`,
    prepare: () => Effect.void,
    list: (name, query) => Effect.map(refreshed(name), (index) => index.list(query)),
    search: ({ name }, query) => Effect.map(refreshed(name), (index) => index.search(query))
  }
}
