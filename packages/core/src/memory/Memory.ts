import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Embedder } from "../Embedder.ts"
import type { EvaluatorError } from "../EvaluatorError.ts"
import { hashOf } from "../Hash.ts"
import { CurrentStep } from "../run/CurrentStep.ts"
import { checker, checkName, ItemId, Text } from "./internal/checks.ts"
import { checkFit, Embedding, embeddingOf } from "./internal/embeddings.ts"
import { Fields, type Item, type SearchResult, Where } from "./Item.ts"
import type { MemoryError } from "./MemoryError.ts"
import { MemoryStore } from "./MemoryStore.ts"

// Texts that outlive a run, found by meaning.

export * from "./Feedback.ts"
export { Fields, Hit, Item, SearchResult, Where } from "./Item.ts"
export type { Embedding }

const { optional } = Schema

/** A text to remember. */
export interface NewItem {
  readonly text: string
  /** Default: a hash of the text and the fields, so that adding them again changes nothing but their age. */
  readonly id?: string | undefined
  readonly fields?: Fields | undefined
  /** Default: the `Embedder`'s, of the text. */
  readonly embedding?: Embedding | undefined
}

/** What to look for: a text, or an embedding of your own. */
export type Query = ({ readonly text: string } | { readonly embedding: Embedding }) & {
  readonly where?: Where | undefined
  /** From 1 to 1,000. Default: 5. */
  readonly limit?: number | undefined
}

/** Which items to list. */
export interface ListOptions {
  readonly where?: Where | undefined
  /** Up to 1,000. */
  readonly ids?: ReadonlyArray<string> | undefined
  /** Default: no limit. */
  readonly limit?: number | undefined
}

/** An Effect on memory, which needs the `Embedder` unless its input brings an embedding. */
export type EmbeddingEffect<A, Input> = [Input] extends [{ readonly embedding: Embedding }]
  ? Effect.Effect<A, MemoryError, MemoryStore>
  : Effect.Effect<A, MemoryError | EvaluatorError, MemoryStore | Embedder>

const maxHits = 1000
const Count = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1))

const checkItems = checker(
  "items",
  Schema.Array(
    Schema.Struct({ text: Text, id: optional(ItemId), fields: optional(Fields), embedding: optional(Embedding) })
  )
)
const checkQuery = checker(
  "query",
  Schema.Struct({
    text: optional(Text),
    embedding: optional(Embedding),
    where: optional(Where),
    limit: optional(Count.check(Schema.isLessThanOrEqualTo(maxHits)))
  }).check(
    Schema.makeFilter(({ embedding, text }) => (embedding ?? text) !== undefined || "Expected a text or an embedding")
  )
)
const checkIds = checker("ids", Schema.Array(ItemId))
const checkListOptions = checker(
  "options for a list",
  Schema.Struct({
    where: optional(Where),
    ids: optional(Schema.Array(ItemId).check(Schema.isMaxLength(maxHits))),
    limit: optional(Count)
  })
)

/**
 * Stores items, all or none, and gives their ids. An item replaces any with its id. The first one makes the collection,
 * which from then on refuses embeddings of another model or size.
 */
export const add = Effect.fnUntraced(function*(name: string, given: ReadonlyArray<NewItem>) {
  yield* checkName(name)
  const items = yield* checkItems(given)
  const embeddings = yield* Effect.forEach(items, embeddingOf)
  const [first] = embeddings
  if (first === undefined) return []

  const store = yield* MemoryStore
  const existing = yield* store.collection(name)
  const wanted = existing ?? { name, model: first.model, dimensions: first.vector.length }
  // The items are checked before the collection is made, so that a refused call leaves nothing behind.
  yield* Effect.forEach(embeddings, (embedding) => checkFit(wanted, embedding), { discard: true })
  const collection = existing ?? (yield* store.create(wanted))
  yield* checkFit(collection, first)

  const embedded = items.map(({ fields = {}, text, id = hashOf([text, fields]) }, at) => ({
    id,
    text,
    fields,
    vector: embeddings[at]!.vector
  }))
  yield* store.put(collection, embedded)
  return embedded.map(({ id }) => id)
}) as <Given extends NewItem>(
  collection: string,
  items: ReadonlyArray<Given>
) => EmbeddingEffect<ReadonlyArray<string>, Given>

/**
 * Finds the items nearest in meaning among those that pass the filter: `limit` of them, unless fewer pass. In an
 * action, each hit is recorded as used by its node. A collection that does not exist has no hits.
 */
export const search = Effect.fnUntraced(function*(name: string, query: Query) {
  yield* checkName(name)
  const { limit = 5, where = {}, ...sought } = yield* checkQuery(query)
  const store = yield* MemoryStore
  const collection = yield* store.collection(name)
  if (collection === undefined) return { hits: [], strategy: "exact", scanned: 0 }
  const embedding = yield* embeddingOf(sought)
  yield* checkFit(collection, embedding)
  const result = yield* store.search(collection, { vector: embedding.vector, where, limit })

  const caller = (yield* CurrentStep)()
  if (caller !== undefined) {
    const use = { ...caller, collection: name, kind: "used", at: yield* Clock.currentTimeMillis } as const
    yield* store.record(result.hits.map(({ id }) => ({ ...use, item: id, key: hashOf([caller.key, name, id]) })))
  }
  // Rounding can take a cosine just past its range.
  const hits = result.hits.map((hit) => ({ ...hit, similarity: Math.max(-1, Math.min(1, hit.similarity)) }))
  return { ...result, hits }
}) as <Given extends Query>(collection: string, query: Given) => EmbeddingEffect<SearchResult, Given>

/** Lists items by their fields or ids, the latest written first. This does not count as a use. */
export const list = Effect.fnUntraced(function*(
  collection: string,
  options: ListOptions = {}
): Effect.fn.Return<ReadonlyArray<Item>, MemoryError, MemoryStore> {
  yield* checkName(collection)
  const { limit = Number.MAX_SAFE_INTEGER, ...query } = yield* checkListOptions(options)
  return yield* (yield* MemoryStore).list(collection, { ...query, limit })
})

/** Deletes items, and says how many there were. Their feedback stays. */
export const remove = Effect.fnUntraced(function*(
  collection: string,
  ids: ReadonlyArray<string>
): Effect.fn.Return<number, MemoryError, MemoryStore> {
  yield* checkName(collection)
  return yield* (yield* MemoryStore).remove(collection, yield* checkIds(ids))
})
