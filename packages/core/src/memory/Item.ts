import * as Schema from "effect/Schema"
import { faultOfSize } from "../internal/size.ts"

const { optionalKey } = Schema

/** Text that a database compares, so that every store must be able to hold it as it is. */
export const PlainText = Schema.String.check(
  Schema.makeFilter((text) => !/[\0\p{Surrogate}]/u.test(text) || "Expected text with no NUL or half a character")
)

const Scalar = Schema.Union([PlainText, Schema.Finite, Schema.Boolean])

const maxSizeOfFields = 1_000_000

const byName = <Value extends Schema.Top>(value: Value) =>
  Schema.Record(Schema.String, value).check(
    Schema.makeFilter((record) => Object.keys(record).every(Schema.is(PlainText)) || "Expected names in plain text"),
    Schema.makeFilter((record) => faultOfSize("fields", record, maxSizeOfFields))
  )

/** What a filter can ask about an item: texts, numbers, booleans and lists of texts, by name. */
export const Fields = byName(Schema.Union([Scalar, Schema.Array(PlainText)]))

/** What a filter can ask about an item. */
export type Fields = typeof Fields.Type

/** A stored text. */
export const Item = Schema.Struct({ id: Schema.String, text: Schema.String, fields: Fields })

/** A stored text. */
export type Item = typeof Item.Type

const Tests = Schema.Struct({
  in: optionalKey(Schema.Array(Scalar)),
  atLeast: optionalKey(Schema.Finite),
  atMost: optionalKey(Schema.Finite),
  /** The field is a list that holds this text. */
  contains: optionalKey(PlainText)
}).check(Schema.makeFilter((tests) => Object.keys(tests).length > 0 || "Expected in, atLeast, atMost or contains"))

/** For each field, the value that it must have, or tests that it must all pass. An item without the field fails. */
export const Where = byName(Schema.Union([Scalar, Tests]))

/** For each field, the value that it must have, or tests that it must all pass. */
export type Where = typeof Where.Type

/** An item that a search found. `similarity` is the cosine, from -1 to 1. */
export const Hit = Schema.Struct({ ...Item.fields, similarity: Schema.Finite })

/** An item that a search found. */
export type Hit = typeof Hit.Type

/** What a search found, and how. As a schema, it can be an action's `result`. */
export const SearchResult = Schema.Struct({
  /** The nearest first. */
  hits: Schema.Array(Hit),
  strategy: Schema.Literals(["exact", "hnsw"]),
  /** For `exact`, the items that passed the filter, all of which were compared. For `hnsw`, the index's candidates. */
  scanned: Schema.Int
})

/** What a search found, and how. */
export type SearchResult = typeof SearchResult.Type
