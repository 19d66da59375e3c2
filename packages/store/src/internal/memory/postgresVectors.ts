import { type Collection, hashOf, type Memory, type VectorQuery } from "decigraph"
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment } from "effect/sql/Statement"
import type { Guard } from "../Database.ts"
import { itemOf, type ItemRow, type Vectors } from "./Vectors.ts"

// Embeddings are kept as `real[]`, and only cast to pgvector's type in an index. So the tables need no extension, and
// one that is installed later serves what is already there.

/** pgvector's limits on an HNSW index, and on the candidates that one scan of it gives. */
const maxIndexedDimensions = 2000
const maxCandidates = 1000

/** A row of a search. `scanned` is the same in all. */
type HitRow = ItemRow & { readonly similarity: number; readonly scanned: number }

interface Support {
  readonly hasVectors: boolean
  readonly hasIndex: boolean
}

const indexOf = ({ name }: Collection): string => `decigraph_memory_hnsw_${hashOf(name)}`

const resultOf = (strategy: Memory.SearchResult["strategy"], rows: ReadonlyArray<HitRow>): Memory.SearchResult => ({
  hits: rows.map((row) => ({ ...itemOf(row), similarity: row.similarity })),
  strategy,
  scanned: rows[0]?.scanned ?? 0
})

/** Search by pgvector's HNSW where the server has it, and otherwise exactly. `patiently` guards with no timeout. */
export const makePostgresVectors = (sql: SqlClient, guard: Guard, patiently: Guard): Vectors => {
  const jsonb = (value: unknown): Fragment => sql`CAST(CAST(${JSON.stringify(value)} AS text) AS jsonb)`
  const reals = (vector: Float32Array): Fragment => sql`CAST(CAST(${`{${vector.join()}}`} AS text) AS real[])`
  const asVector = (array: Fragment, { dimensions }: Collection): Fragment =>
    sql`CAST(${array} AS vector(${sql.literal(`${dimensions}`)}))`
  const embedding = sql.literal("embedding")
  const item = sql.literal("id, text, CAST(fields AS text) AS fields")
  /** The planner only takes a partial index for a condition that is written out. */
  const isIn = ({ name }: Collection): Fragment => sql.literal(`collection = '${name.replaceAll("'", "''")}'`)

  const filterOf = (where: Memory.Where): Fragment =>
    sql.and(
      Object.entries(where).flatMap(([name, condition]) => {
        const field = sql`(fields -> CAST(${name} AS text))`
        if (typeof condition !== "object") return [sql`${field} = ${jsonb(condition)}`]
        const { atLeast, atMost, contains, in: allowed } = condition
        return [
          allowed && sql`${field} IN (SELECT jsonb_array_elements(${jsonb(allowed)}))`,
          (atLeast ?? atMost) !== undefined && sql`jsonb_typeof(${field}) = 'number'`,
          atLeast !== undefined && sql`${field} >= ${jsonb(atLeast)}`,
          atMost !== undefined && sql`${field} <= ${jsonb(atMost)}`,
          contains !== undefined && sql`${field} @> ${jsonb([contains])}`
        ].filter((test) => typeof test === "object")
      })
    )

  const supportFor = (collection: Collection): Effect.Effect<Support, SqlError> =>
    sql<Support>`SELECT to_regtype('vector') IS NOT NULL AS "hasVectors",
      to_regclass(${indexOf(collection)}) IS NOT NULL AS "hasIndex"`.pipe(Effect.map(([support]) => support!))

  /** Only a superuser may add pgvector to a database. */
  const canInstall = sql`SELECT 1 FROM pg_available_extensions
    WHERE name = 'vector' AND current_setting('is_superuser') = 'on'`.pipe(Effect.map((rows) => rows.length > 0))

  const createIndex = Effect.fnUntraced(function*(collection: Collection) {
    // IF NOT EXISTS alone fails when two processes race.
    yield* sql`LOCK TABLE decigraph_memory_items IN SHARE ROW EXCLUSIVE MODE`
    yield* sql`CREATE EXTENSION IF NOT EXISTS vector`
    yield* sql`CREATE INDEX IF NOT EXISTS ${sql(indexOf(collection))} ON decigraph_memory_items
      USING hnsw ((${asVector(embedding, collection)}) vector_ip_ops) WHERE ${isIn(collection)}`
  }, sql.withTransaction)

  const searchIndex = Effect.fnUntraced(function*(
    collection: Collection,
    { limit, vector, where }: VectorQuery,
    candidates: number
  ) {
    // With sorting ruled out, the index is the only way to this order, even in a small table.
    yield* sql`SELECT set_config('hnsw.ef_search', ${`${candidates}`}, true), set_config('enable_sort', 'off', true),
      set_config('jit', 'off', true)`
    const distance = sql`${asVector(embedding, collection)} <#> ${asVector(reals(vector), collection)}`
    return yield* sql<HitRow>`
      WITH nearest AS MATERIALIZED (
        SELECT id, text, fields, revision, ${distance} AS distance FROM decigraph_memory_items
        WHERE ${isIn(collection)} ORDER BY distance LIMIT ${candidates})
      SELECT ${item}, -distance AS similarity, (SELECT CAST(count(*) AS integer) FROM nearest) AS scanned
      FROM nearest WHERE ${filterOf(where)} ORDER BY distance, revision LIMIT ${limit}`
  }, sql.withTransaction)

  const search = Effect.fnUntraced(function*(collection: Collection, query: VectorQuery) {
    const { limit, vector, where } = query
    const { hasIndex, hasVectors } = yield* supportFor(collection)
    // The index knows nothing of the filter. If too few of its candidates pass, it is asked for more, and then left.
    const widths = new Set([Math.min(Math.max(100, 4 * limit), maxCandidates), maxCandidates])
    for (const candidates of hasIndex ? widths : []) {
      const rows = yield* searchIndex(collection, query, candidates)
      if (rows.length === limit) return resultOf("hnsw", rows)
    }
    const similarity = hasVectors
      ? sql`inner_product(${asVector(embedding, collection)}, ${asVector(reals(vector), collection)})`
      : sql`(SELECT sum(CAST(a AS float8) * b) FROM unnest(embedding, (SELECT ${reals(vector)})) AS pairs (a, b))`
    const rows = yield* sql<HitRow>`
      SELECT ${item}, ${similarity} AS similarity, CAST(count(*) OVER () AS integer) AS scanned
      FROM decigraph_memory_items WHERE ${isIn(collection)} AND ${filterOf(where)}
      ORDER BY similarity DESC, revision LIMIT ${limit}`
    return resultOf("exact", rows)
  })

  return {
    columnsOf: (fields, vector) => sql`${jsonb(fields)}, ${reals(vector)}`,
    prepare: Effect.fnUntraced(function*(collection) {
      const { hasIndex, hasVectors } = yield* guard(supportFor(collection))
      if (hasIndex || collection.dimensions > maxIndexedDimensions) return
      if (!hasVectors && !(yield* guard(canInstall))) return
      // Indexing a large collection that is already there takes longer than any query should.
      yield* patiently(createIndex(collection))
    }),
    list: (name, { ids, limit, where = {} }) =>
      sql<ItemRow>`SELECT ${item} FROM decigraph_memory_items
        WHERE collection = ${name} AND ${filterOf(where)} ${ids ? sql`AND ${sql.in("id", ids)}` : sql.literal("")}
        ORDER BY revision DESC LIMIT ${limit}`.pipe(Effect.map((rows) => rows.map(itemOf)), guard),
    search: (collection, query) => guard(search(collection, query))
  }
}
