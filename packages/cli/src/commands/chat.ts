import { chat as converse, layer, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Command } from "../commands.ts"
import { appFrom, settingsToStore } from "../wiring.ts"

const chat: Command = Effect.fnUntraced(function*(args) {
  const app = yield* appFrom(args)
  const last = yield* Effect.provide(converse(app, args), layer(yield* settingsToStore(args)))
  if (args.json !== true && args.run === undefined && last?.status === "waiting") {
    yield* Terminal.printNote(`To go on with this conversation, add --run ${last.run}`)
  }
})

export default chat
