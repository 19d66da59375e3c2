// Exact search on SQLite, against a bare scan of the same vectors.
import { Memory } from "decigraph"
import * as Store from "decigraph/store"
import { dot } from "decigraph/tuning"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { join } from "node:path"
import { node } from "../processes.ts"
import { scratchFile } from "../resources.ts"
import { median } from "../statistics.ts"
import type { Suite } from "../suite.ts"
import { timed } from "../timing.ts"

const [count, dimensions, limit, warmUp] = [100_000, 384, 10, 3]
const [collection, model] = ["bench", "random"]

const rowOf = (vectors: Float32Array, row: number): Float32Array =>
  vectors.subarray(row * dimensions, (row + 1) * dimensions)

const unitVectors = Effect.fnUntraced(function*(rows: number) {
  const random = yield* Random.Random
  const vectors = new Float32Array(rows * dimensions).map(() => random.nextDoubleUnsafe() - 0.5)
  for (let row = 0; row < rows; row++) {
    const vector = rowOf(vectors, row)
    const length = Math.sqrt(dot(vector, vector))
    vector.set(vector.map((value) => value / length))
  }
  return vectors
})

/** The nearest rows of one flat array. It keeps four sums, which is faster than the plain loop. */
const bareScan = (vectors: Float32Array, query: Float32Array): ReadonlyArray<string> => {
  let best: Array<{ readonly row: number; readonly score: number }> = []
  let toBeat = -Infinity
  for (let row = 0, at = 0; row < count; row++) {
    let a = 0, b = 0, c = 0, d = 0
    for (let column = 0; column < dimensions; column += 4, at += 4) {
      a += vectors[at]! * query[column]!
      b += vectors[at + 1]! * query[column + 1]!
      c += vectors[at + 2]! * query[column + 2]!
      d += vectors[at + 3]! * query[column + 3]!
    }
    const score = a + b + c + d
    if (score <= toBeat) continue
    best = [...best, { row, score }].sort((left, right) => right.score - left.score).slice(0, limit)
    toBeat = best[limit - 1]?.score ?? -Infinity
  }
  return best.map(({ row }) => `${row}`)
}

const fill = (vectors: Float32Array) =>
  Effect.forEach(Arr.chunksOf(Arr.range(0, count - 1), 2000), (rows) =>
    Memory.add(
      collection,
      rows.map((row) => ({
        id: `${row}`,
        text: `Note ${row}. ${"A sentence of a typical note. ".repeat(6)}`,
        fields: { shelf: row % 10 },
        embedding: { model, vector: rowOf(vectors, row) }
      }))
    ), { discard: true })

const search = (vector: Float32Array, where?: Memory.Where) =>
  timed(Memory.search(collection, { embedding: { model, vector }, where, limit }))

const suite: Suite = Effect.fnUntraced(function*({ full, report }) {
  const db = yield* scratchFile
  const rounds = warmUp + (full ? 101 : 21)
  const [vectors, queries] = yield* Random.withSeed(Effect.all([unitVectors(count), unitVectors(rounds)]), 1)
  report("storing 100,000 vectors: seconds", (yield* timed(Effect.provide(fill(vectors), Store.layer(db)))).ms / 1000)

  // A new connection, which has read nothing yet.
  yield* Effect.gen(function*() {
    const first = rowOf(queries, 0)
    report("the first search, cold: ms", (yield* search(first)).ms)

    const measured = yield* Effect.forEach(Arr.makeBy(rounds, (round) => rowOf(queries, round)), (query) =>
      Effect.all({
        bare: timed(Effect.sync(() => bareScan(vectors, query))),
        ours: search(query),
        filtered: search(query, { shelf: 3 })
      }))
    const msOf = (side: "bare" | "ours" | "filtered"): number =>
      median(measured.slice(warmUp).map((round) => round[side].ms))
    const inexact = measured.filter(({ bare, ours: { value: { hits, scanned, strategy } } }) =>
      strategy !== "exact" || scanned !== count || hits.map(({ id }) => id).join() !== bare.value.join()
    )
    report("a bare Float32Array scan: ms", msOf("bare"))
    report("a search: ms", msOf("ours"))
    report("a search, over a bare scan", msOf("ours") / msOf("bare"), { atMost: 2 })
    report("searches that differ from the bare scan", inexact.length, { atMost: 0 })
    report("a search that a tenth of the items pass: ms", msOf("filtered"))

    const late = { id: "late", text: "", embedding: { model, vector: [...first] } }
    node(join(import.meta.dirname, "memory/add.ts"), db, collection, JSON.stringify(late))
    const { ms, value } = yield* search(first)
    if (value.hits[0]?.id !== late.id) return yield* Effect.fail(new Error("Another process's write was not seen."))
    report("a search that finds another process's write: ms", ms)
  }).pipe(Effect.provide(Store.layer(db)))
})

export default suite
