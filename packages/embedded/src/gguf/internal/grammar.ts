import { isJsonObject, type Json, type JsonObject } from "decigraph"

const formats: ReadonlyArray<Json | undefined> = ["date", "time", "date-time"]

/** Restates a JSON Schema in the dialect that node-llama-cpp makes a grammar from. */
export const grammarSchema = (schema: JsonObject): JsonObject => {
  const one = (part: Json): Json => isJsonObject(part) ? grammarSchema(part) : part
  const restate = ([keyword, value]: [string, Json]): Array<[string, Json]> => {
    if (keyword === "format" && !formats.includes(value)) return []
    if (keyword === "items" || keyword === "additionalProperties") return [[keyword, one(value)]]
    if (["anyOf", "oneOf", "prefixItems"].includes(keyword) && Array.isArray(value)) {
      return [[keyword === "anyOf" ? "oneOf" : keyword, value.map(one)]]
    }
    if ((keyword === "properties" || keyword === "$defs") && isJsonObject(value)) {
      return [[keyword, Object.fromEntries(Object.entries(value).map(([name, part]) => [name, one(part)]))]]
    }
    return [[keyword, value]]
  }
  return Object.fromEntries(Object.entries(schema).flatMap(restate))
}
