import type { JsonObject } from "decigraph"
import { readExamples, readGuidance } from "decigraph/node"

/** How a node is taught to judge: Markdown for any model, and labelled rows for the embedded one. */
export interface Teaching {
  readonly guidance: string
  readonly examples: ReadonlyArray<JsonObject>
}

/** Reads NAME.md and NAME.jsonl from prompts/hotel. */
export const teaching = (name: "route" | "stance" | "interpret" | "judge" | "confirm" | "review"): Teaching => ({
  guidance: readGuidance(new URL(`../../../prompts/hotel/${name}.md`, import.meta.url)),
  examples: readExamples(new URL(`../../../prompts/hotel/${name}.jsonl`, import.meta.url))
})
