import { defineApp } from "decigraph"
import { layerEmbedder } from "decigraph/node"
import { writer } from "./graph.ts"

export default defineApp({
  graph: writer,
  layer: layerEmbedder,
  greeting: "Give me a brief for a short message: who it is for, and what it must say."
})
