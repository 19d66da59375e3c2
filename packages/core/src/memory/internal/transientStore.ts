import * as Effect from "effect/Effect"
import { ExactIndex } from "../ExactIndex.ts"
import type { Filter, GroupBy } from "../Feedback.ts"
import type { Collection, EventCount, MemoryEvent, MemoryStoreService } from "../MemoryStore.ts"

const keyOf: Record<GroupBy, (event: MemoryEvent) => EventCount["key"]> = {
  none: () => "all",
  node: ({ node }) => node ?? null,
  run: ({ run }) => run ?? null,
  day: ({ at }) => Math.floor(at / 86_400_000),
  collection: ({ collection }) => collection,
  item: ({ collection, item }) => `${collection}/${item}`
}

const matches = (event: MemoryEvent, { since = -Infinity, until = Infinity, ...equal }: Filter): boolean =>
  event.at >= since && event.at < until
  && (["collection", "graph", "run", "node"] as const).every((name) => (equal[name] ?? event[name]) === event[name])

/** A store that lasts as long as the process. */
export const makeTransientStore = (): MemoryStoreService => {
  const collections = new Map<string, { readonly collection: Collection; readonly index: ExactIndex }>()
  const events = new Map<string, MemoryEvent>()
  const indexOf = (name: string): ExactIndex => collections.get(name)?.index ?? new ExactIndex()

  const storedKeys = (groupBy: GroupBy, { collection }: Filter): ReadonlyArray<string> => {
    const names = [...collections.keys()].filter((name) => name === (collection ?? name))
    if (groupBy === "item") return names.flatMap((name) => indexOf(name).ids().map((id) => `${name}/${id}`))
    return groupBy === "collection" ? names : []
  }

  return {
    collection: (name) => Effect.sync(() => collections.get(name)?.collection),
    create: (collection) =>
      Effect.sync(() => {
        if (!collections.has(collection.name)) collections.set(collection.name, { collection, index: new ExactIndex() })
        return collections.get(collection.name)!.collection
      }),
    put: ({ name }, items) => Effect.sync(() => items.forEach((item) => indexOf(name).put(item))),
    remove: (name, ids) => Effect.sync(() => ids.filter((id) => indexOf(name).remove(id)).length),
    list: (name, query) => Effect.sync(() => indexOf(name).list(query)),
    search: ({ name }, query) => Effect.sync(() => indexOf(name).search(query)),
    record: (added) =>
      Effect.sync(() => {
        for (const event of added) if (!events.has(event.key)) events.set(event.key, event)
      }),
    isRecorded: (key) => Effect.sync(() => events.has(key)),
    lastUser: ({ item, ...filter }) =>
      Effect.sync(() => {
        const use = [...events.values()].findLast((one) =>
          one.kind === "used" && one.item === item && matches(one, filter)
        )
        return use && { graph: use.graph!, node: use.node! }
      }),
    count: (groupBy, filter) =>
      Effect.sync(() => [
        ...storedKeys(groupBy, filter).map((key): EventCount => ({ key, kind: "used", count: 0 })),
        ...[...events.values()].filter((event) => matches(event, filter))
          .map((event) => ({ key: keyOf[groupBy](event), kind: event.kind, count: 1 }))
      ])
  }
}
