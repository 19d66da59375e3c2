import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { FeedbackKind, Filter, GroupBy } from "./Feedback.ts"
import { makeTransientStore } from "./internal/transientStore.ts"
import type { Item, SearchResult, Where } from "./Item.ts"
import type { MemoryError } from "./MemoryError.ts"

/** Items whose embeddings can be compared: they are of one model and one size. */
export interface Collection {
  readonly name: string
  readonly model: string
  readonly dimensions: number
}

/** An item with its embedding, at unit length. */
export interface EmbeddedItem extends Item {
  readonly vector: Float32Array
}

/** Asks for the `limit` items nearest to a unit vector, among those that pass a filter. */
export interface VectorQuery {
  readonly vector: Float32Array
  readonly where: Where
  readonly limit: number
}

/** Asks for items by their fields or ids. */
export interface ItemQuery {
  readonly where?: Where | undefined
  readonly ids?: ReadonlyArray<string> | undefined
  readonly limit: number
}

/** A use of an item, or feedback on it. */
export interface MemoryEvent {
  /** A second event with the same key is dropped. */
  readonly key: string
  readonly collection: string
  readonly item: string
  readonly kind: "used" | FeedbackKind
  readonly at: number
  /** Who used the item. */
  readonly graph?: string | undefined
  readonly run?: string | undefined
  readonly node?: string | undefined
  readonly note?: string | undefined
}

/** How many events of one kind a group has. Its key is null where they have no run or node; a day's is its number. */
export interface EventCount {
  readonly key: string | number | null
  readonly kind: MemoryEvent["kind"]
  readonly count: number
}

/** Where memory is kept. Use it through `Memory`, which checks all that a store is given. */
export interface MemoryStoreService {
  readonly collection: (name: string) => Effect.Effect<Collection | undefined, MemoryError>
  /** Makes a collection unless one has its name, and gives the one that stands. */
  readonly create: (collection: Collection) => Effect.Effect<Collection, MemoryError>
  /** Stores all of the items or none. Each replaces any with its id. */
  readonly put: (collection: Collection, items: ReadonlyArray<EmbeddedItem>) => Effect.Effect<void, MemoryError>
  /** Deletes items, and says how many there were. Their events stay. */
  readonly remove: (collection: string, ids: ReadonlyArray<string>) => Effect.Effect<number, MemoryError>
  /** The latest written first. */
  readonly list: (collection: string, query: ItemQuery) => Effect.Effect<ReadonlyArray<Item>, MemoryError>
  readonly search: (collection: Collection, query: VectorQuery) => Effect.Effect<SearchResult, MemoryError>
  readonly record: (events: ReadonlyArray<MemoryEvent>) => Effect.Effect<void, MemoryError>
  readonly isRecorded: (key: string) => Effect.Effect<boolean, MemoryError>
  /** The node that last used an item in a run. */
  readonly lastUser: (
    use: { readonly run: string; readonly collection: string; readonly item: string }
  ) => Effect.Effect<{ readonly graph: string; readonly node: string } | undefined, MemoryError>
  /** Counts events. By collection or item, each that is stored has a count too, if only of 0. */
  readonly count: (groupBy: GroupBy, filter: Filter) => Effect.Effect<ReadonlyArray<EventCount>, MemoryError>
}

/** Where memory is kept. `decigraph/store` has SQLite and PostgreSQL. */
export class MemoryStore extends Context.Service<MemoryStore, MemoryStoreService>()("decigraph/MemoryStore") {
  /** Keeps everything until the process ends: for tests and short jobs. */
  static readonly layerMemory: Layer.Layer<MemoryStore> = Layer.effect(MemoryStore, Effect.sync(makeTransientStore))
}
