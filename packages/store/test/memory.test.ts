import { Journal, MemoryStore } from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { journalConformance } from "./conformance.ts"
import { memoryConformance } from "./memoryConformance.ts"
import { connectTo } from "./support.ts"

// A runner lines up the callers of one journal object, so a copy of it races as another process does.
journalConformance(
  "memory",
  Effect.map(connectTo(Journal.layerMemory), (journal) => Effect.sync(() => ({ ...journal })))
)

memoryConformance(
  "the process",
  Effect.map(Layer.build(Layer.merge(Journal.layerMemory, MemoryStore.layerMemory)), Effect.succeed)
)
