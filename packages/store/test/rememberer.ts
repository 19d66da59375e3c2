// `rememberer.ts DB` replaces the note "a", removes "b" and adds "c".
import { Memory } from "decigraph"
import * as Store from "decigraph/store"
import { wordEmbedder } from "decigraph/testing"
import * as Effect from "effect/Effect"

await Memory.add("notes", [{ id: "a", text: "green tea" }, { id: "c", text: "tea" }]).pipe(
  Effect.andThen(Memory.remove("notes", ["b"])),
  Effect.provide([Store.layer(process.argv[2]!), wordEmbedder().layer]),
  Effect.runPromise
)
