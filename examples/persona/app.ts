import { defineApp } from "decigraph"
import { layerEmbedder } from "decigraph/node"
import * as Layer from "effect/Layer"
import { layerCareNotes } from "./careNotes.ts"
import { conversation } from "./graph.ts"
import { persona } from "./persona.ts"

export default defineApp({
  graph: conversation,
  layer: Layer.provideMerge(layerCareNotes, layerEmbedder),
  greeting: `You are talking to ${persona.identity.name}, ${persona.role}.`
})
