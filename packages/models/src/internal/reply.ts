import { isJsonObject, type Json, type Usage } from "decigraph"

/** What lies at a path in a reply. Servers leave out, null and add fields freely, so each is checked where it is used. */
export const at = (value: unknown, ...path: ReadonlyArray<string | number>): Json | undefined =>
  path.reduce<Json | undefined>(
    (inner, key) =>
      typeof inner === "object" && inner !== null && Object.hasOwn(inner, key) ? Reflect.get(inner, key) : undefined,
    value as Json
  ) ?? undefined

/** The text at a path, unless it is empty. */
export const textAt = (value: unknown, ...path: ReadonlyArray<string | number>): string | undefined => {
  const found = at(value, ...path)
  return typeof found === "string" && found !== "" ? found : undefined
}

/** The list at a path, or an empty one. */
export const listAt = (value: unknown, ...path: ReadonlyArray<string | number>): ReadonlyArray<Json> => {
  const found = at(value, ...path)
  return Array.isArray(found) ? found : []
}

/** The entries of the object at a path, or none. */
export const entriesAt = (value: unknown, ...path: ReadonlyArray<string | number>): Array<[string, Json]> => {
  const found = at(value, ...path)
  return isJsonObject(found) ? Object.entries(found) : []
}

/** The usage that a reply reports, in any dialect. What it does not report stays unknown. */
export const usageOf = (body: unknown): Usage => {
  const count = (...names: ReadonlyArray<string>): unknown =>
    names.map((name) => at(body, "usage", name)).find((value) => Number.isFinite(value) && Number(value) >= 0)
  const counts = {
    inputTokens: count("input_tokens", "prompt_tokens"),
    outputTokens: count("output_tokens", "completion_tokens"),
    cost: count("cost")
  }
  return Object.fromEntries(Object.entries(counts).filter(([, value]) => value !== undefined))
}
