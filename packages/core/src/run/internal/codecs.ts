import * as Schema from "effect/Schema"
import type { Codec } from "../../graph/Shape.ts"
import { faultOfSize } from "../../internal/size.ts"
import type { Json, JsonObject } from "../../Json.ts"
import type { Change } from "../Entry.ts"
import { diff, own } from "./changes.ts"

interface JsonCodec {
  readonly encode: (value: unknown) => unknown
  readonly decode: (json: unknown) => unknown
  readonly decodeExactly: (json: unknown) => unknown
}

const codecs = new WeakMap<Codec, JsonCodec>()

const jsonCodec = (schema: Codec): JsonCodec => {
  let codec = codecs.get(schema)
  if (codec === undefined) {
    const json = Schema.toCodecJson(schema)
    codec = {
      encode: Schema.encodeUnknownSync(json),
      decode: Schema.decodeUnknownSync(json),
      decodeExactly: Schema.decodeUnknownSync(json, { onExcessProperty: "error" })
    }
    codecs.set(schema, codec)
  }
  return codec
}

const checked = <A>(what: string, value: A): A => {
  const fault = faultOfSize("value", value)
  if (fault !== undefined) throw new Error(`${what} is too large: ${fault}.`)
  return value
}

const convert = (direction: keyof JsonCodec, what: string, schema: Codec, value: unknown): unknown => {
  try {
    return jsonCodec(schema)[direction](value)
  } catch (cause) {
    // A schema that recurses fails on a cycle or a deep value, but without saying so.
    checked(what, value)
    throw new Error(`${what} does not fit its schema: ${(cause as Error).message}`, { cause })
  }
}

/** Encodes a value for the journal; nothing is stored where no schema is declared. Throws an error naming `what`. */
export const encode = (what: string, schema: Codec | undefined, value: unknown): Json | undefined =>
  schema && checked(what, convert("encode", what, schema, value) as Json)

/** The reverse of `encode`. */
export const decode = (what: string, schema: Codec | undefined, json: Json | undefined): unknown =>
  schema && convert("decode", what, schema, json)

/** Decodes JSON from outside. A field that the schema lacks is refused, since dropping it could lose an edit. */
export const decodeExactly = (what: string, schema: Codec, json: unknown): unknown =>
  convert("decodeExactly", what, schema, checked(what, json))

interface Field {
  /** A struct of this field alone. */
  readonly schema: Codec
  /** A list whose items can be checked without the rest of it. */
  readonly isPlainList: boolean
}

const fieldsByState = new WeakMap<Codec, ReadonlyMap<string, Field> | undefined>()

/** A state's fields, if each can be checked alone: a rule or a transformation over the whole struct prevents that. */
const separateFields = (state: Codec): ReadonlyMap<string, Field> | undefined => {
  if (!fieldsByState.has(state)) {
    const { fields } = state as { readonly fields?: Readonly<Record<string, Codec>> }
    const isPlain = ({ ast }: Codec): boolean => ast.checks === undefined && ast.encoding === undefined
    const separate = ([key, field]: readonly [string, Codec]): [string, Field] => [key, {
      schema: Schema.Struct({ [key]: field }),
      isPlainList: isPlain(field) && field.ast._tag === "Arrays" && field.ast.elements.length === 0 &&
        field.ast.rest.length === 1
    }]
    fieldsByState.set(state, fields && isPlain(state) ? new Map(Object.entries(fields).map(separate)) : undefined)
  }
  return fieldsByState.get(state)
}

const grewFrom = (list: ReadonlyArray<unknown>, start: ReadonlyArray<unknown>): boolean =>
  list.length > start.length && start.every((item, index) => item === list[index])

/** Checks a patch to the state, and gives the changes to store. It encodes only what the patch touches. */
export const changesOf = (schema: Codec, state: object, stored: Json, patch: object): Array<Change> => {
  const what = "The new state"
  const fields = separateFields(schema)
  if (fields === undefined) return diff(stored, encode(what, schema, { ...state, ...patch }), [])
  return Object.entries(patch).flatMap(([key, after]): Array<Change> => {
    const field = fields.get(key)
    if (field === undefined) throw new Error(`The state has no field "${key}".`)
    const encodeField = (value: unknown) => own(encode(what, field.schema, { [key]: value }) as JsonObject, key)
    const before: unknown = Reflect.get(state, key)
    if (field.isPlainList && Array.isArray(before) && Array.isArray(after) && grewFrom(after, before)) {
      return [["append", [key], encodeField(after.slice(before.length))!]]
    }
    return diff(own(stored as JsonObject, key), encodeField(after), [key])
  })
}
