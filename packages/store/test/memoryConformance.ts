// What every store of memory must do.
import { describe, expect, it } from "@effect/vitest"
import { Graph, Memory, Runner, Runs } from "decigraph"
import * as Store from "decigraph/store"
import { wordEmbedder } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as fc from "fast-check"

/** Opens a connection of its own to one database, as another process would. */
export const memoryIn = (db: string) => Layer.build(Layer.fresh(Store.layer(db, { durability: "normal" })))

type Connect = ReturnType<typeof memoryIn>

/** Connects, and gives a function that runs Effects on that connection. */
export const clientOf = (connect: Connect) =>
  Effect.map(
    connect,
    (stores) => <A, E, R>(effect: Effect.Effect<A, E, R>) =>
      effect.pipe(Effect.provideContext(stores), Effect.provide(wordEmbedder().layer))
  )

export const embedded = (...vector: Array<number>) => ({ embedding: { model: "own", vector } })

/** Seeded directions, as items whose `rank` field counts from 0. */
export const scattered = (count: number, dimensions: number, seed: number) => {
  let state = seed
  const next = () => (state = state * 48271 % 2147483647) / 2147483647 - 0.5
  return Array.from({ length: count }, (_, rank) => ({
    id: `${rank}`,
    text: "",
    fields: { rank },
    ...embedded(...Array.from({ length: dimensions }, next))
  }))
}

type Scattered = ReturnType<typeof scattered>[number]

/** The ids of the items nearest to another, worked out the plain way. */
export const nearestTo = ({ embedding: query }: Scattered, items: ReadonlyArray<Scattered>, limit: number) =>
  items.map(({ embedding: { vector }, id }) => ({
    id,
    closeness: vector.reduce((sum, value, at) => sum + value * query.vector[at], 0) / Math.hypot(...vector)
  })).sort((a, b) => b.closeness - a.closeness).slice(0, limit).map(({ id }) => id)

const idsOf = (items: ReadonlyArray<Memory.Item>) => items.map(({ id }) => id)

const sortedIds = (items: ReadonlyArray<Memory.Item>) => idsOf(items).sort((a, b) => a.localeCompare(b)).join(" ")

const notes: ReadonlyArray<Memory.NewItem> = [
  { id: "tea", text: "green tea", fields: { kind: "drink", price: 3, hot: true, tags: ["calm", "leaf"] } },
  { id: "coffee", text: "black coffee", fields: { kind: "drink", price: 4.5, hot: true, tags: ["bean"] } },
  { id: "salad", text: "green salad bowl", fields: { kind: "food", price: "3", hot: false, tags: "leaf" } },
  { id: "bare", text: "a bare note" }
]

const zeros = { uses: 0, useful: 0, irrelevant: 0, outdated: 0, wrong: 0 }

const Shop = Graph.define("shop", {
  state: Schema.Struct({}),
  initial: {},
  start: "recall",
  nodes: { recall: { result: Memory.SearchResult, to: ["rate"] }, rate: { input: Schema.String, to: [] } }
})

/** One node searches, and a later one rates the hit. Each fails once after its work, and so runs twice. */
const flakyShop = () => {
  const tried = new Set<string>()
  const failOnce = (key: string) =>
    Effect.suspend(() => tried.has(key) ? Effect.void : (tried.add(key), Effect.fail(new Error("Cut off"))))
  return Shop.build({
    recall: Shop.action("recall", {
      run: ({ key, message }) => Effect.tap(Memory.search("menu", { text: message, limit: 1 }), failOnce(key)),
      retries: 1,
      handle: ({ go, result }) => go("rate", result.hits[0].id)
    }),
    rate: Shop.action("rate", {
      run: ({ input, key }) =>
        Effect.all([
          Memory.feedback("menu", input, "useful"),
          Memory.feedback("menu", "bare", "outdated", { note: "Gone \0" }),
          Memory.remove("menu", ["bare"]),
          failOnce(key)
        ], { discard: true }),
      handle: ({ finish }) => finish()
    })
  })
}

export const memoryConformance = (
  name: string,
  newDatabase: Effect.Effect<Connect, unknown, Scope.Scope>,
  usualStrategy = "exact"
) =>
  describe(`memory in ${name}`, () => {
    const opened = Effect.gen(function*() {
      const connect = yield* newDatabase
      const use = yield* clientOf(connect)
      yield* use(Memory.add("menu", notes))
      return { use, connectAgain: clientOf(connect) }
    })

    it.live("finds the nearest texts, and says how it searched", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const { hits, scanned, strategy } = yield* use(Memory.search("menu", { text: "Green tea", limit: 2 }))
        expect(hits).toEqual([
          { ...notes[0], similarity: expect.closeTo(1, 5) },
          { ...notes[2], similarity: expect.closeTo(1 / Math.sqrt(6), 5) }
        ])
        expect([scanned, strategy]).toEqual([4, usualStrategy])
        expect(yield* use(Memory.search("empty", { text: "tea" }))).toEqual({ hits: [], strategy: "exact", scanned: 0 })
      }))

    it.live("filters by value, range, list and membership, and never across types", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const cases: ReadonlyArray<readonly [Memory.Where, string]> = [
          [{ kind: "drink" }, "coffee tea"],
          [{ price: 3 }, "tea"],
          [{ hot: false }, "salad"],
          [{ price: { atLeast: 3, atMost: 4 } }, "tea"],
          [{ price: { atMost: 9 } }, "coffee tea"],
          [{ price: { in: ["3", 4.5] } }, "coffee salad"],
          [{ price: { in: [] } }, ""],
          [{ tags: { contains: "leaf" } }, "tea"],
          [{ kind: "drink", tags: { contains: "bean" } }, "coffee"],
          [{ constructor: { atLeast: 0 } }, ""],
          [{ "it's": "a \"quote\"" }, ""]
        ]
        for (const [where, expected] of cases) {
          const { hits, scanned } = yield* use(Memory.search("menu", { text: "tea", where }))
          const listed = yield* use(Memory.list("menu", { where }))
          expect([where, sortedIds(hits), sortedIds(listed), scanned])
            .toEqual([where, expected, expected, hits.length])
        }
      }))

    it.live("gives the right count of the nearest items, however few pass the filter", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const items = scattered(2100, 7, 1)
        yield* use(Memory.add("points", items))
        const queries = yield* Effect.promise(() =>
          fc.sample(fc.tuple(fc.constantFrom(0, 3, 12, 200, 2100), fc.integer({ min: 1, max: 20 })), {
            seed: 1,
            numRuns: 20
          })
        )
        for (const [at, [passing, limit]] of queries.entries()) {
          const [query] = scattered(1, 7, 1000 + at)
          const where = { rank: { atMost: passing - 1 } }
          const { hits } = yield* use(Memory.search("points", { embedding: query.embedding, where, limit }))
          expect(idsOf(hits)).toEqual(nearestTo(query, items.slice(0, passing), limit))
        }
      }))

    it.live("replaces by id, adds a repeated text once, and shows each change to another connection", () =>
      Effect.gen(function*() {
        const { connectAgain, use } = yield* opened
        const other = yield* connectAgain
        expect(idsOf(yield* other(Memory.list("menu")))).toEqual(["bare", "salad", "coffee", "tea"])
        const odd = "NUL \0, half \ud83d, 'quotes' and 😀"
        const [id] = yield* use(Memory.add("menu", [{ text: odd }]))
        yield* use(Memory.add("menu", [{ id: "tea", text: "old" }, { text: odd }, { id: "tea", text: "mint" }]))
        expect(yield* use(Memory.remove("menu", ["salad", "salad", "nothing"]))).toBe(1)
        expect(idsOf(yield* other(Memory.list("menu")))).toEqual(["tea", id, "bare", "coffee"])
        expect(yield* other(Memory.list("menu", { ids: [id, "coffee"], limit: 1 })))
          .toEqual([{ id, text: odd, fields: {} }])
        expect(yield* other(Memory.list("menu", { ids: [] }))).toEqual([])
        expect((yield* other(Memory.search("menu", { text: "mint" }))).hits[0].text).toBe("mint")
      }))

    it.live("loses nothing when two connections make and fill a collection at once", () =>
      Effect.gen(function*() {
        const { connectAgain, use } = yield* opened
        const clients = [use, yield* connectAgain]
        yield* Effect.forEach(
          scattered(12, 3, 1),
          (item, at) => Effect.andThen(clients[at % 2](Memory.add("new", [item])), use(Memory.list("new"))),
          { concurrency: "unbounded" }
        )
        expect((yield* use(Memory.search("new", { ...embedded(1, 0, 0), limit: 20 }))).hits).toHaveLength(12)
      }))

    it.live("refuses an embedding of another size or model, and stores nothing of that call", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const mixed = [{ text: "a", ...embedded(1, 0) }, { text: "b", ...embedded(1, 0, 0) }]
        expect((yield* Effect.flip(use(Memory.add("own", mixed)))).reason).toBe("WrongEmbedding")
        yield* use(Memory.add("own", mixed.slice(1)))
        const otherModel = { embedding: { model: "newer", vector: [0, 1, 0] } }
        const refusals = [
          [Memory.add("own", [{ text: "c", ...embedded(0, 0, 1) }, ...mixed]), /of 3 dimensions .* has 2 from "own"/],
          [Memory.add("own", [{ text: "c", ...otherModel }]), /from "own", and this one has 3 from "newer"/],
          [Memory.search("own", otherModel), /"newer"/],
          [Memory.search("own", { text: "b" }), /has 256 from "words"/]
        ]
        for (const [call, message] of refusals) {
          expect(yield* Effect.flip(use(call)))
            .toMatchObject({ reason: "WrongEmbedding", message: expect.stringMatching(message) })
        }
        expect(yield* use(Memory.list("own"))).toMatchObject([{ text: "b" }])
      }))

    it.live("names what is malformed", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const refusals = [
          [Memory.add("my notes", []), /collection name/],
          [Memory.add("own", [{ text: "", ...embedded(0, 0) }]), /not 0/],
          [Memory.add("own", [{ text: "", embedding: { model: "m", vector: Float32Array.of(1, NaN) } }]), /finite/],
          [Memory.add("own", [{ text: "x", fields: { price: NaN } }]), /price/],
          [Memory.add("own", [{ text: "x", id: "\0" }]), /NUL/],
          [Memory.search("menu", { text: "x", limit: 0 }), /limit/],
          [Memory.search("menu", { text: "x", where: { price: { above: 1 } } as never }), /above/],
          [Memory.search("menu", { text: "x", where: { owner: undefined } as never }), /owner/],
          [Memory.feedback("menu", "tea", "great" as never), /useful/]
        ]
        for (const [call, message] of refusals) {
          expect(yield* Effect.flip(use(call)))
            .toMatchObject({ reason: "InvalidInput", message: expect.stringMatching(message) })
        }
        expect((yield* Effect.flip(use(Memory.feedback("menu", "cake", "wrong")))).reason).toBe("NotFound")
      }))

    it.live("attributes feedback to the node that used the item, once, though each action runs twice", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const runner = yield* use(Runner.make(flakyShop()))
        yield* Effect.flip(runner.start({ run: "r", message: "tea" }))
        expect((yield* runner.resume("r")).status).toBe("finished")
        // A person rates it later, from outside the run, and sends that twice.
        const rate = use(Memory.feedback("menu", "tea", "wrong", { run: "r", key: "form-1" }))
        yield* Effect.all([rate, rate], { concurrency: 2 })
        yield* use(Runs.remove("r"))
        expect((yield* use(Memory.totals({ groupBy: "node", graph: "shop" }))).groups).toEqual([
          { ...zeros, key: "rate", outdated: 1 },
          { ...zeros, key: "recall", uses: 1, useful: 1, wrong: 1 }
        ])
      }))

    it.live("counts feedback under one key once for each run that it is about", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        for (const run of ["a", "b", "a"]) yield* use(Memory.feedback("menu", "tea", "useful", { run, key: "survey" }))
        expect((yield* use(Memory.totals({ groupBy: "run" }))).groups)
          .toEqual([{ ...zeros, key: "a", useful: 1 }, { ...zeros, key: "b", useful: 1 }])
      }))

    it.live("totals with zeros, by every grouping and filter", () =>
      Effect.gen(function*() {
        const { use } = yield* opened
        const totals = (options?: Parameters<typeof Memory.totals>[0]) =>
          Effect.map(use(Memory.totals(options)), ({ groups }) => groups)
        expect(yield* totals()).toEqual([{ ...zeros, key: "all" }])
        yield* use(Memory.add("spare", [{ text: "unused" }]))
        const since = Date.now()
        for (const id of ["tea", "tea", "salad"]) yield* use(Memory.feedback("menu", id, "irrelevant"))
        yield* use(Memory.remove("menu", ["salad"]))

        const group = (key: unknown, irrelevant: number) => ({ ...zeros, key, irrelevant })
        expect(yield* totals({ groupBy: "item", collection: "menu" }))
          .toEqual([group("menu/bare", 0), group("menu/coffee", 0), group("menu/salad", 1), group("menu/tea", 2)])
        expect(yield* totals({ groupBy: "collection" })).toEqual([group("menu", 3), group("spare", 0)])
        expect(yield* totals({ groupBy: "run", since })).toEqual([group("(none)", 3)])
        expect((yield* totals({ groupBy: "day" }))[0].key).toBe(new Date(since).toISOString().slice(0, 10))
        for (const filter of [{ until: since }, { node: "recall" }, { run: "r" }]) {
          expect(yield* totals(filter)).toEqual([group("all", 0)])
        }
      }))
  })
