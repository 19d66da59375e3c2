import { defineApp } from "decigraph"
import * as Layer from "effect/Layer"
import { travel } from "./graph.ts"
import { fixtureSuppliers } from "./suppliers/fixtures.ts"
import { Suppliers } from "./suppliers/Suppliers.ts"

export default defineApp({
  graph: travel,
  layer: Layer.sync(Suppliers, () => fixtureSuppliers()),
  greeting: "Tell me about your trip: where, when, who is going, your budget and what matters to you. " +
    "The suppliers are fixtures, so nothing real is booked."
})
