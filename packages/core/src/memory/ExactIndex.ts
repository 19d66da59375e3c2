import type { Fields, Hit, Item, SearchResult, Where } from "./Item.ts"
import type { EmbeddedItem, ItemQuery, VectorQuery } from "./MemoryStore.ts"

const passes = (value: Fields[string] | undefined, condition: Where[string]): boolean => {
  if (typeof condition !== "object") return value === condition
  const { atLeast, atMost, contains, in: allowed } = condition
  return (allowed === undefined || allowed.some((one) => one === value))
    && (atLeast === undefined || typeof value === "number" && value >= atLeast)
    && (atMost === undefined || typeof value === "number" && value <= atMost)
    && (contains === undefined || Array.isArray(value) && value.includes(contains))
}

const filterOf = (where: Where): (item: Item) => boolean => {
  const conditions = Object.entries(where)
  return ({ fields }) => conditions.every(([name, condition]) => passes(fields[name], condition))
}

/** A search is almost all this. Four sums let the processor work on several products at once. */
const cosineOfUnits = (left: Float32Array, right: Float32Array): number => {
  let a = 0, b = 0, c = 0, d = 0, at = 0
  for (const last = left.length - 3; at < last; at += 4) {
    a += left[at]! * right[at]!
    b += left[at + 1]! * right[at + 1]!
    c += left[at + 2]! * right[at + 2]!
    d += left[at + 3]! * right[at + 3]!
  }
  for (; at < left.length; at++) a += left[at]! * right[at]!
  return a + b + c + d
}

/** A copy, so that no caller can change what is stored. */
const itemOf = ({ fields, id, text }: Item): Item => ({ id, text, fields: structuredClone(fields) })

/** One collection in the process's memory, searched by comparing every item. For those who write a `MemoryStore`. */
export class ExactIndex {
  /** In the order of writing. */
  private readonly items = new Map<string, EmbeddedItem>()

  /** Adds an item, in place of any with its id. */
  put(item: EmbeddedItem): void {
    this.items.delete(item.id)
    this.items.set(item.id, item)
  }

  /** Deletes an item, and says whether it was there. */
  remove(id: string): boolean {
    return this.items.delete(id)
  }

  ids(): ReadonlyArray<string> {
    return [...this.items.keys()]
  }

  /** The latest written first. */
  list({ ids, limit, where = {} }: ItemQuery): ReadonlyArray<Item> {
    const [isWanted, named] = [filterOf(where), ids && new Set(ids)]
    const found = [...this.items.values()].filter((item) => (named?.has(item.id) ?? true) && isWanted(item))
    return found.slice(-limit).reverse().map(itemOf)
  }

  /** Of items that are equally near, the earlier written comes first. */
  search({ limit, vector, where }: VectorQuery): SearchResult {
    const isWanted = filterOf(where)
    const nearest: Array<{ readonly item: Item; readonly similarity: number }> = []
    let [scanned, toBeat] = [0, -Infinity]
    for (const item of this.items.values()) {
      if (!isWanted(item)) continue
      scanned++
      const similarity = cosineOfUnits(item.vector, vector)
      if (similarity <= toBeat) continue
      nearest.splice(nearest.findLastIndex((other) => other.similarity >= similarity) + 1, 0, { item, similarity })
      if (nearest.length > limit) nearest.pop()
      if (nearest.length === limit) toBeat = nearest.at(-1)!.similarity
    }
    const hits = nearest.map(({ item, similarity }): Hit => ({ ...itemOf(item), similarity }))
    return { hits, strategy: "exact", scanned }
  }
}
