import { afterAll, describe, expect, it } from "@effect/vitest"
import { Memory } from "decigraph"
import * as Effect from "effect/Effect"
import { clientOf, embedded, memoryConformance, memoryIn, nearestTo, scattered } from "./memoryConformance.ts"
import { query, startPostgres, withPgvector } from "./postgres.ts"

const postgres = await startPostgres(withPgvector())
afterAll(postgres.close)

const newDb = Effect.sync(postgres.newDatabase)

memoryConformance("PostgreSQL with pgvector", Effect.map(newDb, memoryIn), "hnsw")

describe("pgvector", () => {
  it.live("serves a search from its index, widens it for a filter, and leaves it for a rare one", () =>
    Effect.gen(function*() {
      const db = yield* newDb
      const items = scattered(3000, 24, 1)
      const [sought] = scattered(1, 24, 99)
      yield* Effect.scoped(Effect.gen(function*() {
        const use = yield* clientOf(memoryIn(db))
        yield* use(Memory.add("points", items))
        for (
          const [passing, strategy, scanned] of [[3000, "hnsw", 100], [90, "hnsw", 1000], [12, "exact", 12]] as const
        ) {
          const where = { rank: { atMost: passing - 1 } }
          const result = yield* use(Memory.search("points", { embedding: sought.embedding, where, limit: 10 }))
          const best = nearestTo(sought, items.slice(0, passing), 10)
          expect([result.strategy, result.scanned, result.hits.length]).toEqual([strategy, scanned, 10])
          expect(result.hits.filter(({ id }) => best.includes(id)).length).toBeGreaterThanOrEqual(9)
        }
      }))
      // The server counts a connection's scans when it has closed.
      const scans = yield* query(
        db,
        "SELECT CAST(idx_scan AS integer) AS scans FROM pg_stat_user_indexes WHERE indexrelname LIKE '%hnsw%'"
      ).pipe(Effect.delay(100), Effect.repeat({ until: ([row]) => row.scans === 5, times: 50 }))
      expect(scans).toEqual([{ scans: 5 }])
    }))

  it.live("that a user may not install leaves searches exact, until it is there and the collection is written", () =>
    Effect.gen(function*() {
      const db = yield* newDb
      yield* query(db, "CREATE ROLE app LOGIN PASSWORD 'app'")
      yield* query(db, "GRANT CREATE ON SCHEMA public TO app")
      const use = yield* clientOf(memoryIn(db.replace(`postgres:${postgres.password}`, "app:app")))
      const search = use(Memory.search("points", { ...embedded(1, 0), limit: 1 }))
      yield* use(Memory.add("points", [{ text: "east", ...embedded(1, 0) }]))
      expect(yield* search).toMatchObject({ strategy: "exact", hits: [{ text: "east" }] })
      yield* query(db, "CREATE EXTENSION vector")
      yield* use(Memory.add("points", [{ text: "north", ...embedded(0, 1) }]))
      expect(yield* search).toMatchObject({ strategy: "hnsw", hits: [{ text: "east" }] })
    }))

  it.live("searches exactly where embeddings are too wide for its index", () =>
    Effect.gen(function*() {
      const use = yield* clientOf(memoryIn(yield* newDb))
      const items = scattered(3, 3072, 1)
      yield* use(Memory.add("wide", items))
      expect(yield* use(Memory.search("wide", { embedding: items[1].embedding, limit: 1 })))
        .toMatchObject({ strategy: "exact", scanned: 3, hits: [{ id: "1" }] })
    }))
})
