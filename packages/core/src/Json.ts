/** A value that JSON can hold. */
export type Json = null | boolean | number | string | ReadonlyArray<Json> | JsonObject

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: Json
}

/** Whether a value is an object, and not a list or null. */
export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value)

/** Makes names comparable that differ only in case, outer spaces, or how Unicode spells them. */
export const foldName = (name: string): string => name.normalize("NFKC").trim().toLowerCase()

/** A row's field of this name, or else of another spelling of it, such as a spreadsheet's `Team` for `team`. */
export const fieldOf = (row: JsonObject, name: string): Json | undefined => {
  if (Object.hasOwn(row, name)) return row[name]
  const folded = foldName(name)
  return Object.entries(row).find(([key]) => foldName(key) === folded)?.[1]
}

/** The fields of a row that `fieldOf` finds, under these names and in their order. */
export const pickFields = (row: JsonObject, names: ReadonlyArray<string>): JsonObject =>
  Object.fromEntries(names.flatMap((name) => {
    const value = fieldOf(row, name)
    return value === undefined ? [] : [[name, value]]
  }))
