import { hashOf } from "decigraph"

/** The items in an order that depends only on the seed and their number. */
export const shuffled = <Item>(items: ReadonlyArray<Item>, seed = 1): ReadonlyArray<Item> =>
  items.map((item, index) => ({ item, rank: hashOf([seed, index]) }))
    .sort((a, b) => a.rank < b.rank ? -1 : 1)
    .map(({ item }) => item)

/** A seeded sample. A larger one starts with the smaller, so answers that were kept are used again. */
export const sample = <Item>(items: ReadonlyArray<Item>, count: number, seed = 1): ReadonlyArray<Item> =>
  shuffled(items, seed).slice(0, count)

/** A seeded sample that takes from each group in turn, so that groups are equal for as long as they last. */
export const balancedSample = <Item>(
  items: ReadonlyArray<Item>,
  count: number,
  groupOf: (item: Item) => unknown,
  seed = 1
): ReadonlyArray<Item> =>
  [...Map.groupBy(shuffled(items, seed), groupOf).values()]
    .flatMap((group) => group.map((item, round) => ({ item, round })))
    .sort((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ item }) => item)
