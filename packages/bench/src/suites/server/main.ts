// One server, in a process of its own. It sends its parent its URL, and answers any message with its memory.
import { runMain } from "decigraph/node"
import * as Effect from "effect/Effect"
import { settledMemory } from "../../resources.ts"
import type { Setup } from "./work.ts"

const setup = JSON.parse(process.argv[2]!) as Setup
const { listen } = await (setup.side === "decigraph" ? import("./decigraph.ts") : import("./langgraph.ts"))

process.on("message", () => process.send!(settledMemory())).on("disconnect", () => process.exit())
runMain(listen(setup).pipe(Effect.map((url) => process.send!(url)), Effect.andThen(Effect.never)))
