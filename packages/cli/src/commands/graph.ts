import { Graph } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Command } from "../commands.ts"
import { appFrom } from "../wiring.ts"

const graph: Command = (args) => Effect.flatMap(appFrom(args), (app) => Terminal.print(Graph.toMermaid(app.graph)))

export default graph
