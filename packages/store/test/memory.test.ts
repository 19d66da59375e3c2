import { Journal } from "decigraph"
import * as Effect from "effect/Effect"
import { journalConformance } from "./conformance.ts"
import { connectTo } from "./support.ts"

// A runner lines up the callers of one journal object, so a copy of it races as another process does.
journalConformance(
  "memory",
  Effect.map(connectTo(Journal.layerMemory), (journal) => Effect.sync(() => ({ ...journal })))
)
