import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { type App, type Graph, Journal, MemoryStore } from "decigraph"
import { appOf, layer, messageOf, type Services, type Settings } from "decigraph/node"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as HttpEffect from "effect/http/HttpEffect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { isLoopback } from "./internal/browsers.ts"
import type { ClusterOptions } from "./internal/cluster.ts"
import { makeHttpApp } from "./internal/httpApp.ts"
import { type KeyOptions, type Keys, makeKeys } from "./internal/keys.ts"
import { reply } from "./internal/replies.ts"
import type { Site } from "./internal/Site.ts"
import { sweep } from "./internal/sweep.ts"
import { makeTurnTaker, noApp, type TurnTaker } from "./internal/turnTaker.ts"
import { atMost, makeWorkload, type Workload } from "./internal/Workload.ts"
import { defaultLimits, type Limits } from "./Limits.ts"
import { ServerError } from "./ServerError.ts"

export type { ClusterOptions }

/** What to serve. */
export interface Options extends KeyOptions {
  /** Without one, the server answers System One requests and reads stored runs. */
  readonly app?: App | Graph.Graph | undefined
  readonly limits?: Partial<Limits> | undefined
  readonly cluster?: ClusterOptions | undefined
}

/** Where to listen. */
export interface ListenOptions extends Options {
  /** Default: `127.0.0.1`. Any but a loopback address needs a key. */
  readonly host?: string | undefined
  /** Default: 8417. 0 takes a free one. */
  readonly port?: number | undefined
}

/** How a handler is mounted. */
export interface HandlerOptions extends Options {
  /**
   * A handler cannot tell where its server listens, so it needs a key, unless your own code checks the callers. Then
   * list here the host names that it answers to besides loopback, if any.
   */
  readonly withoutKeyOn?: ReadonlyArray<string> | undefined
}

/** Answers a request of the Fetch API. */
export type Handler = (request: Request) => Promise<Response>

const needsKey = (what: string): ServerError =>
  new ServerError({ message: `${what} needs a key: set DECIGRAPH_API_KEY to a long random text.` })

/** Takes an app's turns, alone or in a cluster, and looks after its deadlines and cut-off turns. */
const runApp = Effect.fnUntraced(function*(
  app: App,
  { cluster, keys, limits }: Pick<Site, "keys" | "limits"> & Pick<Options, "cluster">
): Effect.fn.Return<Pick<Site, "takeTurn" | "workload">, unknown, Services | Scope.Scope> {
  const graph = app.graph.name
  const local = yield* makeTurnTaker(app)
  const journal = yield* Journal
  const sweeping = (workload: Workload, takeTurn: TurnTaker, silence: number): Effect.Effect<never> =>
    sweep({ graph, silence, recover: (run) => workload.take(run, takeTurn({ type: "recover", run })) })
      .pipe(Effect.provideService(Journal, journal))

  if (cluster === undefined) {
    const workload = yield* makeWorkload(limits)
    // Another process may be in the middle of that turn, so it is given time.
    yield* Effect.forkScoped(sweeping(workload, local, 60_000))
    return { workload, takeTurn: local }
  }
  const { joinCluster } = yield* Effect.promise(() => import("./internal/cluster.ts"))
  const { runOnOneNode, takeTurn } = yield* joinCluster(cluster, { graph, keys, limits, local })
  const workload = yield* makeWorkload(limits)
  // In a cluster a live turn is on the run's own node, where the recovery just waits behind it.
  yield* runOnOneNode(sweeping(workload, takeTurn, 1000))
  return { workload, takeTurn }
})

const makeSite = Effect.fnUntraced(function*(
  options: Options,
  keys: Keys
): Effect.fn.Return<Site, unknown, Services | Scope.Scope> {
  const { cluster } = options
  const app = options.app && appOf(options.app)
  if (cluster !== undefined && (app === undefined || !/^postgres(ql)?:\/\//i.test(cluster.db))) {
    return yield* new ServerError({ message: "A cluster needs an APP, and a postgres:// URL as its database." })
  }
  if (cluster?.host !== undefined && !isLoopback(cluster.host) && !keys.isRequired) {
    return yield* needsKey(`A cluster node on ${cluster.host}`)
  }
  const limits = { ...defaultLimits, ...options.limits }
  const stores = Context.pick(Journal, MemoryStore)(yield* Effect.context<Journal | MemoryStore>())
  const read: Site["read"] = (query) => reply(Effect.provideContext(query, stores))
  const admit = atMost(limits.scans, "reads of many runs")
  const turns = app === undefined
    ? { workload: yield* makeWorkload(limits), takeTurn: () => noApp }
    : yield* runApp(app, { cluster, keys, limits })
  return { app, keys, limits, ...turns, read, scan: (query) => admit(read(query)) }
})

/** Serves the API and the console until the scope closes, which first finishes the turns in flight. */
export const listen = Effect.fnUntraced(function*(
  { host = "127.0.0.1", port = 8417, ...options }: ListenOptions = {}
): Effect.fn.Return<{ readonly url: string }, unknown, Services | Scope.Scope> {
  const keys = yield* makeKeys(options)
  if (!isLoopback(host) && !keys.isRequired) return yield* needsKey(`Listening on "${host}"`)
  const site = yield* makeSite(options, keys)
  const httpApp = yield* makeHttpApp(site, [])

  // The keep-alive outlasts a load balancer's usual 60 seconds, so that a request never meets a closing connection.
  const node = createServer({ requestTimeout: 60_000, keepAliveTimeout: 65_000 })
  const server = yield* Effect.mapError(
    NodeHttpServer.make(() => node, { host: host.replace(/^\[(.*)\]$/, "$1"), port, backlog: 4096 }),
    ({ cause }) => new ServerError({ message: `Cannot listen on ${host}, port ${port}: ${messageOf(cause)}` })
  )
  // Finalizers run last to first: finish the turns, let the responses go out, and then drop who is still connected.
  yield* Effect.addFinalizer(() => Effect.sync(() => node.closeAllConnections()))
  yield* server.serve(httpApp)
  yield* Effect.addFinalizer(() => site.workload.drain)

  const { address, family, port: bound } = node.address() as AddressInfo
  return { url: `http://${family === "IPv6" ? `[${address}]` : address}:${bound}` }
})

/** The same as a fetch handler, for a server of your own. Closing the scope finishes the turns in flight. */
export const makeHandler = Effect.fnUntraced(function*(
  options: HandlerOptions = {}
): Effect.fn.Return<Handler, unknown, Services | Scope.Scope> {
  const keys = yield* makeKeys(options)
  const { withoutKeyOn } = options
  if (!keys.isRequired && withoutKeyOn === undefined) return yield* needsKey("A handler without `withoutKeyOn`")
  const httpApp = yield* makeHttpApp(yield* makeSite(options, keys), withoutKeyOn ?? [])
  const handle = HttpEffect.toWebHandlerWith<never, Effect.Services<typeof httpApp>>(yield* Effect.context())(httpApp)
  // Some servers pass a second argument of their own.
  return (request) => handle(request)
})

/** `makeHandler` with Promises. The models and the database come from the settings, as in `decigraph/node`. */
export const openHandler = async (
  options: HandlerOptions & Settings = {}
): Promise<{ readonly fetch: Handler; readonly close: () => Promise<void> }> => {
  const scope = Scope.makeUnsafe()
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))
  const fetch = await Layer.build(layer(options)).pipe(
    Effect.flatMap((services) => Effect.provideContext(makeHandler(options), services)),
    Scope.provide(scope),
    Effect.onError(() => Effect.promise(close)),
    Effect.runPromise
  )
  return { fetch, close }
}
