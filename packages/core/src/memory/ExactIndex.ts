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

/**
 * A search is almost all this. Taking four items at once reads the query a quarter as often, and taking one from each
 * quarter of the list keeps each of the four reads running straight through memory.
 */
const compareFour = (
  items: ReadonlyArray<EmbeddedItem>,
  first: number,
  query: Float64Array,
  into: Float64Array
): void => {
  const quarter = into.length >> 2, last = items.length - 1
  const vectorA = items[first]!.vector
  const vectorB = items[Math.min(first + quarter, last)]!.vector
  const vectorC = items[Math.min(first + 2 * quarter, last)]!.vector
  const vectorD = items[Math.min(first + 3 * quarter, last)]!.vector
  let a = 0, b = 0, c = 0, d = 0
  for (let at = 0; at < query.length; at++) {
    const value = query[at]!
    a += vectorA[at]! * value
    b += vectorB[at]! * value
    c += vectorC[at]! * value
    d += vectorD[at]! * value
  }
  into[first] = a
  into[first + quarter] = b
  into[first + 2 * quarter] = c
  into[first + 3 * quarter] = d
}

/** Each item's cosine to a unit vector, and up to three spare numbers after them. */
const similaritiesOf = (items: ReadonlyArray<EmbeddedItem>, vector: Float32Array): Float64Array => {
  const [query, quarter] = [Float64Array.from(vector), Math.ceil(items.length / 4)]
  const similarities = new Float64Array(4 * quarter)
  for (let first = 0; first < quarter; first++) compareFour(items, first, query, similarities)
  return similarities
}

/** A copy, so that no caller can change what is stored. */
const itemOf = ({ fields, id, text }: Item): Item => ({ id, text, fields: structuredClone(fields) })

/** One collection in the process's memory, searched by comparing every item. For those who write a `MemoryStore`. */
export class ExactIndex {
  /** In the order of writing. */
  private readonly items = new Map<string, EmbeddedItem>()

  /** The same as a list, kept until they change: making it costs a tenth of a search. */
  private listed: ReadonlyArray<EmbeddedItem> | undefined

  private passing(where: Where): ReadonlyArray<EmbeddedItem> {
    this.listed ??= [...this.items.values()]
    const conditions = Object.entries(where)
    if (conditions.length === 0) return this.listed
    return this.listed.filter(({ fields }) => conditions.every(([name, condition]) => passes(fields[name], condition)))
  }

  /** Adds an item, in place of any with its id. */
  put(item: EmbeddedItem): void {
    this.remove(item.id)
    this.items.set(item.id, item)
  }

  /** Deletes an item, and says whether it was there. */
  remove(id: string): boolean {
    this.listed = undefined
    return this.items.delete(id)
  }

  ids(): ReadonlyArray<string> {
    return [...this.items.keys()]
  }

  /** The latest written first. */
  list({ ids, limit, where = {} }: ItemQuery): ReadonlyArray<Item> {
    const named = ids && new Set(ids)
    const found = this.passing(where).filter(({ id }) => named?.has(id) ?? true)
    return found.slice(-limit).reverse().map(itemOf)
  }

  /** Of items that are equally near, the earlier written comes first. */
  search({ limit, vector, where }: VectorQuery): SearchResult {
    const passing = this.passing(where)
    const similarities = similaritiesOf(passing, vector)
    const nearest: Array<{ readonly item: Item; readonly similarity: number }> = []
    let toBeat = -Infinity
    for (let at = 0; at < passing.length; at++) {
      const similarity = similarities[at]!
      if (similarity <= toBeat) continue
      const place = nearest.findLastIndex((other) => other.similarity >= similarity) + 1
      nearest.splice(place, 0, { item: passing[at]!, similarity })
      if (nearest.length > limit) nearest.pop()
      if (nearest.length === limit) toBeat = nearest.at(-1)!.similarity
    }
    const hits = nearest.map(({ item, similarity }): Hit => ({ ...itemOf(item), similarity }))
    return { hits, strategy: "exact", scanned: passing.length }
  }
}
