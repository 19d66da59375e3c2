import { hashOf, Memory } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { type Fields, Kind } from "./brief.ts"
import { readRows } from "./prompts.ts"

// Good messages in memory: those of exemplars.jsonl, and the writer's own that scored well.

const collection = "writer_exemplars"

const seeds = readRows("exemplars.jsonl", Schema.Struct({ kind: Kind, text: Schema.NonEmptyString }))

const itemOf = (text: string, kind: Fields["kind"]): Memory.NewItem => ({ id: hashOf(text), text, fields: { kind } })

/** The good messages of the same kind that are nearest to a brief's fact. */
export const findExemplars = Effect.fnUntraced(function*({ fact, kind }: Fields) {
  const items = seeds.map(({ kind, text }) => itemOf(text, kind))
  const known = yield* Memory.list(collection, { ids: items.map(({ id }) => id!) })
  yield* Memory.add(collection, items.filter(({ id }) => !known.some((item) => item.id === id)))
  const { hits } = yield* Memory.search(collection, { text: fact, where: kind === "other" ? {} : { kind }, limit: 2 })
  return hits.map(({ text }) => text)
})

export const keepExemplar = Effect.fnUntraced(function*(text: string, { kind }: Fields) {
  yield* Memory.add(collection, [itemOf(text, kind)])
})

/** Says whether what a second draft was shown made it better. Context that a person added is no item of memory. */
export const rateExemplars = Effect.fnUntraced(function*(texts: ReadonlyArray<string>, helped: boolean) {
  for (const { id } of yield* Memory.list(collection, { ids: texts.map(hashOf) })) {
    yield* Memory.feedback(collection, id, helped ? "useful" : "irrelevant")
  }
})
