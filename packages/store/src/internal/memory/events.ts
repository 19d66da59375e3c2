import type { EventCount, Memory, MemoryError, MemoryStoreService } from "decigraph"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import { allGiven } from "../conditions.ts"

const keys: Record<Memory.GroupBy, string> = {
  none: "'all'",
  node: "node",
  run: "run",
  day: "CAST(floor(at / 86400000) AS INTEGER)",
  collection: "collection",
  item: "collection || '/' || item"
}

/** What is stored, under the names that the events' columns have. */
const stored: Partial<Record<Memory.GroupBy, string>> = {
  collection: "SELECT name AS collection FROM decigraph_memory_collections",
  item: "SELECT collection, id AS item FROM decigraph_memory_items"
}

/** The uses of items, and the feedback on them. */
export const makeEvents = (
  sql: SqlClient,
  run: <A>(queries: Effect.Effect<A, unknown>) => Effect.Effect<A, MemoryError>
): Pick<MemoryStoreService, "record" | "isRecorded" | "lastUser" | "count"> => ({
  record: (events) => {
    // In one order, so that two processes that run the same step cannot deadlock.
    const rows = events.toSorted((a, b) => a.key < b.key ? -1 : 1).map((event) => ({
      key: event.key,
      collection: event.collection,
      item: event.item,
      kind: event.kind,
      at: event.at,
      graph: event.graph ?? null,
      run: event.run ?? null,
      node: event.node ?? null,
      note: event.note === undefined ? null : JSON.stringify(event.note)
    }))
    if (!Arr.isArrayNonEmpty(rows)) return Effect.void
    return run(Effect.asVoid(sql`INSERT INTO decigraph_memory_events ${sql.insert(rows)} ON CONFLICT DO NOTHING`))
  },
  isRecorded: (key) =>
    run(Effect.map(sql`SELECT 1 FROM decigraph_memory_events WHERE key = ${key}`, (rows) => rows.length > 0)),
  lastUser: (use) =>
    sql<{ graph: string; node: string }>`SELECT graph, node FROM decigraph_memory_events
      WHERE run = ${use.run} AND item = ${use.item} AND collection = ${use.collection} AND kind = 'used'
      ORDER BY number DESC LIMIT 1`.pipe(Effect.map(([user]) => user), run),
  count: (groupBy, filter) => {
    const key = sql.literal(keys[groupBy])
    const inCollection = ["collection", "=", filter.collection] as const
    const matching = allGiven(
      sql,
      inCollection,
      ["graph", "=", filter.graph],
      ["run", "=", filter.run],
      ["node", "=", filter.node],
      ["at", ">=", filter.since],
      ["at", "<", filter.until]
    )
    const zeros = stored[groupBy] === undefined ? sql.literal("") : sql`UNION ALL
      SELECT ${key}, 'used', 0 FROM (${sql.literal(stored[groupBy])}) AS stored WHERE ${allGiven(sql, inCollection)}`
    return run(sql<EventCount>`SELECT ${key} AS key, kind, CAST(count(*) AS INTEGER) AS count
      FROM decigraph_memory_events WHERE ${matching} GROUP BY 1, 2 ${zeros}`)
  }
})
