// A file's columns are text, named as their author pleased. A node's facts have names and types of their own.
import { fieldOf, foldName, type Json, type JsonObject, labelIndex, noul } from "decigraph"
import * as Schema from "effect/Schema"

const yesOrNo = noul("Is it true?")

/** What a cell may stand for, the most literal first. Undefined leaves its field out. */
const readingsOf = (cell: Json | undefined): ReadonlyArray<Json | undefined> => {
  if (typeof cell !== "string") return [cell]
  if (cell === "") return [cell, null, undefined]
  const truth = labelIndex(yesOrNo, cell)
  return [
    cell,
    .../^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(cell) ? [Number(cell)] : [],
    ...truth === undefined ? [] : [truth === 1]
  ]
}

/** Reads a row's columns as the facts of a schema. What does not fit is left as it is, for the schema to refuse. */
export const typedFacts = (schema: Schema.Codec<unknown, unknown>): (columns: JsonObject) => Json => {
  const { ast } = Schema.toEncoded(Schema.toCodecJson(schema))
  if (ast._tag !== "Objects") {
    return (columns) => Object.keys(columns).length === 1 ? Object.values(columns)[0]! : columns
  }
  const fields = ast.propertySignatures.map(({ name, type }) => {
    const fits = Schema.is(Schema.make<Schema.Codec<unknown>>(type))
    const isOptional = type.context?.isOptional === true
    return { name: String(name), fits: (value: unknown): boolean => value === undefined ? isOptional : fits(value) }
  })
  const names = new Set(fields.map(({ name }) => foldName(name)))
  return (columns) =>
    Object.fromEntries([
      ...fields.flatMap(({ fits, name }) => {
        const readings = readingsOf(fieldOf(columns, name))
        const value = readings[Math.max(0, readings.findIndex(fits))]
        return value === undefined ? [] : [[name, value] as const]
      }),
      ...Object.entries(columns).filter(([name]) => !names.has(foldName(name)))
    ])
}
