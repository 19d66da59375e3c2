import { isJsonObject, type Json, type JsonObject } from "../../Json.ts"
import type { Change } from "../Entry.ts"

type Path = Change[1]

/** The changes that turn one JSON value into another. Growing a list costs its new items, not the list. */
export const diff = (before: Json | undefined, after: Json | undefined, path: Path): Array<Change> => {
  if (before === after) return []
  if (after === undefined) return [["remove", path, null]]
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    const edits = before.flatMap((item: Json, index) => diff(item, after[index], [...path, index]))
    if (edits.length <= before.length / 2) {
      return after.length === before.length ? edits : [...edits, ["append", path, after.slice(before.length)]]
    }
  } else if (isJsonObject(before) && isJsonObject(after)) {
    const kept = Object.keys(before).filter((key) => Object.hasOwn(after, key))
    const keys = Object.keys(after)
    // Applying changes puts new keys last, so any other order needs the whole object.
    if (kept.every((key, index) => key === keys[index])) {
      return [...new Set([...Object.keys(before), ...keys])]
        .flatMap((key) => diff(own(before, key), own(after, key), [...path, key]))
    }
  }
  return [["set", path, after]]
}

/** An object's own field, and never one of `Object`'s members. */
export const own = (object: JsonObject, key: string): Json | undefined =>
  Object.hasOwn(object, key) ? object[key] : undefined

type Container = Record<string | number, Json>

/** Applies changes to a copy. Each list or object on their paths is copied once, and the rest is shared. */
export const applyChanges = (value: Json, changes: ReadonlyArray<Change> | undefined): Json => {
  if (changes === undefined) return value
  const copies = new Set<unknown>()
  const writable = (original: Json | undefined): Container => {
    if (copies.has(original)) return original as Container
    if (typeof original !== "object" || original === null) throw new Error("a change does not fit the stored state")
    const copy = isJsonObject(original) ? { ...original } : [...original]
    copies.add(copy)
    return copy as Container
  }
  const apply = (current: Json | undefined, change: Change, depth: number): Json => {
    const [operation, path, operand] = change
    if (depth === path.length) {
      return operation === "append" ? (current as ReadonlyArray<Json>).concat(operand) : operand
    }
    const container = writable(current)
    const key = path[depth]!
    if (operation === "remove" && depth === path.length - 1) delete container[key]
    else if (Object.hasOwn(container, key)) container[key] = apply(container[key], change, depth + 1)
    // Plain assignment would turn a new key named "__proto__" into a prototype.
    else Object.defineProperty(container, key, { value: apply(undefined, change, depth + 1), ...plainField })
    return container
  }
  return changes.reduce<Json>((current, change) => apply(current, change, 0), value)
}

const plainField = { enumerable: true, writable: true, configurable: true } as const
