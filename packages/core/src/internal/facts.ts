import * as Schema from "effect/Schema"
import type { Json } from "../Json.ts"
import { isRecord, sizeOf } from "./size.ts"

/**
 * Copies a value as JSON, and throws where `JSON.stringify` would silently change its meaning. With `isEncodable`,
 * a schema will encode the value next, so only what that would let through is refused.
 */
const toJson = (root: unknown, isEncodable: boolean): Json => {
  sizeOf("facts", root)
  const path: Array<string | number> = ["facts"]
  const refuse = (fault: string): never => {
    throw new Error(`${path.slice(0, 8).join(".")} ${fault}`)
  }
  const child = (key: string | number, value: unknown): Json => {
    path.push(key)
    const json = visit(value)
    path.pop()
    return json
  }
  const visit = (value: unknown): Json => {
    // Text cut through an emoji leaves half of a surrogate pair, which servers reject.
    if (typeof value === "string") return value.toWellFormed()
    if (typeof value === "number") return Number.isFinite(value) ? value : refuse(`is ${value}, which is not a fact`)
    if (typeof value === "boolean") return value
    if (value === null || value === undefined) return null
    if (Array.isArray(value)) return Array.from(value, (item, index) => child(index, item))
    if (value instanceof Date) return Number.isNaN(value.getTime()) ? refuse("is an invalid date") : value.toISOString()
    if (value instanceof URL) return value.href
    if (!isRecord(value)) {
      if (isEncodable) return value instanceof Map || value instanceof Set ? visit([...value]) : null
      return refuse("is not JSON: convert it, or give the facts a schema that encodes it")
    }
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, field]) =>
        field === undefined ? [] : [[key.toWellFormed(), child(key, field)]]
      )
    )
  }
  return visit(root)
}

const encoders = new WeakMap<object, (value: unknown) => unknown>()

/** Checks facts and encodes them as JSON. Throws an error that names the field at fault. */
export const encodeFacts = (facts: unknown, schema: Schema.Codec<unknown, unknown> | undefined): Json => {
  if (facts === undefined || facts === null) throw new Error("there are no facts")
  if (schema === undefined) return toJson(facts, false)
  // A JSON codec writes NaN as the text "NaN", so look before encoding.
  toJson(facts, true)
  let encode = encoders.get(schema)
  if (encode === undefined) {
    encode = Schema.encodeUnknownSync(Schema.toCodecJson(schema), { onExcessProperty: "error" })
    encoders.set(schema, encode)
  }
  return toJson(encode(facts), false)
}
