// `add.ts DB COLLECTION ITEM` adds one item, given as JSON, from a process of its own.
import { Memory } from "decigraph"
import { runMain } from "decigraph/node"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"

const [db, collection, json] = process.argv.slice(2) as [string, string, string]
const item = JSON.parse(json) as Memory.NewItem & { readonly embedding: Memory.Embedding }

runMain(Effect.provide(Memory.add(collection, [item]), Store.layer(db)))
