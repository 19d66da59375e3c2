import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { EntryOf } from "./Entry.ts"

/** What the journal keeps of one call to a text generator. */
export type Generation = Omit<EntryOf<"generated">, "type" | "at" | "node" | "step">

/** Where calls to a generator are reported. Inside an action they go to the run's journal; elsewhere, nowhere. */
export const GenerationLog = Context.Reference<(generation: Generation) => Effect.Effect<void>>(
  "decigraph/GenerationLog",
  { defaultValue: () => () => Effect.void }
)
