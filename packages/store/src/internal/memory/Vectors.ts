import type { Collection, ItemQuery, Memory, RunError, VectorQuery } from "decigraph"
import type * as Effect from "effect/Effect"
import type { Fragment } from "effect/sql/Statement"

/** The part of memory that differs between SQLite and PostgreSQL. */
export interface Vectors {
  /** The values of an item's `fields` and `embedding` columns. */
  readonly columnsOf: (fields: Memory.Fields, vector: Float32Array) => Fragment
  /** Makes what a collection needs before it is written to. */
  readonly prepare: (collection: Collection) => Effect.Effect<void, RunError>
  readonly list: (collection: string, query: ItemQuery) => Effect.Effect<ReadonlyArray<Memory.Item>, RunError>
  readonly search: (collection: Collection, query: VectorQuery) => Effect.Effect<Memory.SearchResult, RunError>
}

/** An item as it is selected. Its text and fields are JSON. */
export type ItemRow = Readonly<Record<keyof Memory.Item, string>>

/** Decodes an item, or throws. */
export const itemOf = ({ fields, id, text }: ItemRow): Memory.Item => ({
  id,
  text: JSON.parse(text) as string,
  fields: JSON.parse(fields) as Memory.Fields
})
