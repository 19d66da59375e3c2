import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { hashOf } from "../Hash.ts"
import { CurrentStep } from "../run/CurrentStep.ts"
import { checker, CollectionName, ItemId, Text } from "./internal/checks.ts"
import { PlainText } from "./Item.ts"
import { MemoryError } from "./MemoryError.ts"
import { type EventCount, MemoryStore } from "./MemoryStore.ts"

const { optional } = Schema

/** What an item turned out to be. */
export const FeedbackKind = Schema.Literals(["useful", "irrelevant", "outdated", "wrong"])

/** What an item turned out to be. */
export type FeedbackKind = typeof FeedbackKind.Type

/** What may come with feedback. */
export interface FeedbackOptions {
  /** Kept until its run is deleted. */
  readonly note?: string | undefined
  /** The run in which the item was used. Default: the caller's, in an action. */
  readonly run?: string | undefined
  /** Makes the call safe to repeat. Default: in an action, its step. */
  readonly key?: string | undefined
}

/** What totals can be grouped by. A day is in UTC, and an item's key is `COLLECTION/ID`. */
export const GroupBy = Schema.Literals(["none", "node", "run", "day", "collection", "item"])

/** What totals can be grouped by. */
export type GroupBy = typeof GroupBy.Type

/** Narrows totals. Every field that is given must hold. */
export interface Filter {
  readonly collection?: string | undefined
  readonly graph?: string | undefined
  readonly run?: string | undefined
  readonly node?: string | undefined
  /** In milliseconds since 1970. `until` is not included. */
  readonly since?: number | undefined
  readonly until?: number | undefined
}

/** A group's uses and feedback. Every count is there, if only as 0. */
export const Totals = Schema.Struct({
  key: Schema.String,
  /** How often a search in an action returned an item. */
  uses: Schema.Int,
  useful: Schema.Int,
  irrelevant: Schema.Int,
  outdated: Schema.Int,
  wrong: Schema.Int
})

/** A group's uses and feedback. */
export type Totals = typeof Totals.Type

const checkFeedback = checker(
  "feedback",
  Schema.Struct({
    collection: CollectionName,
    item: ItemId,
    kind: FeedbackKind,
    note: optional(Text),
    run: optional(PlainText),
    key: optional(Schema.String)
  })
)

/**
 * Appends feedback on an item. It is attributed to the node whose search last returned the item in the run; if none
 * did, to the calling node. A step counts once for each item and kind, however often it runs.
 */
export const feedback = Effect.fnUntraced(function*(
  collection: string,
  item: string,
  kind: FeedbackKind,
  options: FeedbackOptions = {}
): Effect.fn.Return<void, MemoryError, MemoryStore> {
  yield* checkFeedback({ ...options, collection, item, kind })
  const store = yield* MemoryStore
  const caller = (yield* CurrentStep)()
  const { note, run = caller?.run } = options
  const key = hashOf([options.key ?? caller?.key ?? crypto.randomUUID(), run ?? null, collection, item, kind])
  // An action may call an item wrong, remove it, and then run again.
  if (yield* store.isRecorded(key)) return
  const user = run === undefined ? undefined : yield* store.lastUser({ run, collection, item })
  if (user === undefined && (yield* store.list(collection, { ids: [item], limit: 1 })).length === 0) {
    return yield* new MemoryError({ reason: "NotFound", message: `Collection "${collection}" has no item "${item}".` })
  }
  const { graph, node } = user ?? (run === caller?.run ? caller : undefined) ?? {}
  yield* store.record([{ key, collection, item, kind, at: yield* Clock.currentTimeMillis, graph, run, node, note }])
})

const checkTotals = checker(
  "options for totals",
  Schema.Struct({
    groupBy: optional(GroupBy),
    collection: optional(CollectionName),
    graph: optional(PlainText),
    run: optional(PlainText),
    node: optional(PlainText),
    since: optional(Schema.Finite),
    until: optional(Schema.Finite)
  })
)

const nameOf = (key: EventCount["key"]): string =>
  typeof key === "number" ? new Date(key * 86_400_000).toISOString().slice(0, 10) : key ?? "(none)"

/** Totals uses and feedback, in the order of the groups' keys. With no grouping there is always one group, `all`. */
export const totals = Effect.fnUntraced(function*(
  options: Filter & { readonly groupBy?: GroupBy | undefined } = {}
): Effect.fn.Return<{ readonly groups: ReadonlyArray<Totals> }, MemoryError, MemoryStore> {
  const { groupBy = "none", ...filter } = yield* checkTotals(options)
  const byKey = Map.groupBy(yield* (yield* MemoryStore).count(groupBy, filter), ({ key }) => nameOf(key))
  const groups = (groupBy === "none" ? ["all"] : [...byKey.keys()].sort()).map((key) => {
    const group = { key, uses: 0, useful: 0, irrelevant: 0, outdated: 0, wrong: 0 }
    for (const { count, kind } of byKey.get(key) ?? []) group[kind === "used" ? "uses" : kind] += count
    return group
  })
  return { groups }
})
