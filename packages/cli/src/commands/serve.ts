import { type InputError, layer, Terminal } from "decigraph/node"
import { Server } from "decigraph/server"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Args, Command } from "../commands.ts"
import { countOf, refuse } from "../options.ts"
import { appFrom, settingsOf, settingsToStore } from "../wiring.ts"

const clusterFrom = Effect.fnUntraced(function*(
  args: Args
): Effect.fn.Return<Server.ClusterOptions | undefined, InputError> {
  const { cluster, host, "cluster-host": ownHost = host } = args
  const port = yield* countOf(args, "cluster-port")
  if (cluster !== true && (port ?? args["cluster-host"]) !== undefined) {
    return yield* refuse("--cluster-host and --cluster-port need --cluster.")
  }
  if (cluster !== true) return undefined
  if (ownHost === "0.0.0.0" || ownHost === "::") {
    return yield* refuse("Give --cluster-host: the address by which other nodes reach this one.")
  }
  return { db: settingsOf(args).db ?? "", host: ownHost, port }
})

/** SIGTERM is how a server is meant to end, so it is a success here, and no interruption. */
const terminated = Effect.callback<void>((resume) => {
  process.removeAllListeners("SIGTERM").on("SIGTERM", () => resume(Effect.void))
})

const serve: Command = Effect.fnUntraced(function*(args) {
  const app = args.operands.length === 0 ? undefined : yield* appFrom(args)
  const port = yield* countOf(args, "port", 0)
  if (port !== undefined && port > 65_535) return yield* refuse("--port must be at most 65535.")
  const cluster = yield* clusterFrom(args)
  // Only an app makes runs, so only it gets the default database.
  const services = yield* Layer.build(layer(app && !cluster ? yield* settingsToStore(args) : settingsOf(args)))
  const { url } = yield* Effect.provideContext(Server.listen({ app, host: args.host, port, cluster }), services)
  const announce = args.json ? Terminal.printJson({ url }) : Terminal.print(`Listening on ${url}`)
  yield* Effect.all([terminated, announce], { concurrency: 2 })
})

export default serve
