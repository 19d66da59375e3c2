// An entity per run on Effect Cluster, which decides where each run lives. The journal alone holds its state, so the
// cluster's messages are not stored: a call that meets a dead node is sent again, and its id makes that harmless.
import * as NodeClusterSocket from "@effect/platform-node/NodeClusterSocket"
import * as PgClient from "@effect/sql-pg/PgClient"
import { type Entry, hashOf } from "decigraph"
import { messageOf } from "decigraph/node"
import * as Cause from "effect/Cause"
import * as Entity from "effect/cluster/Entity"
import * as MessageStorage from "effect/cluster/MessageStorage"
import * as RunnerAddress from "effect/cluster/RunnerAddress"
import * as Sharding from "effect/cluster/Sharding"
import * as ShardingConfig from "effect/cluster/ShardingConfig"
import * as SqlRunnerStorage from "effect/cluster/SqlRunnerStorage"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import * as Queue from "effect/Queue"
import * as Redacted from "effect/Redacted"
import * as Rpc from "effect/rpc/Rpc"
import * as Schedule from "effect/Schedule"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { once } from "node:events"
import { type AddressInfo, createServer } from "node:net"
import type { Problem } from "../api/Problem.ts"
import type { Turn } from "../api/turns.ts"
import type { Limits } from "../Limits.ts"
import { ServerError } from "../ServerError.ts"
import { isSameSecret, type Keys } from "./keys.ts"
import { refuse } from "./replies.ts"
import type { Call, TurnTaker } from "./turnTaker.ts"
import { makeWorkload, type Workload } from "./Workload.ts"

/** How a server joins a cluster. */
export interface ClusterOptions {
  /** The `postgres://` URL of the journal's database, where the nodes find each other. */
  readonly db: string
  /** The name or address by which the other nodes reach this one. Default: `127.0.0.1`. */
  readonly host?: string | undefined
  /** The port for the other nodes. Default: a free one. */
  readonly port?: number | undefined
}

/** One node's hold on the cluster. */
export interface Cluster {
  /** Carries out a call on the node that has its run. */
  readonly takeTurn: TurnTaker
  /** Runs a job on one node at a time. */
  readonly runOnOneNode: (job: Effect.Effect<never>) => Effect.Effect<void, never, Scope.Scope>
}

/** What a node sends back: entries, if the call is watched, and then its outcome. */
type Event = { readonly entry: Entry } | { readonly turn: Turn } | { readonly problem: Problem }

// Calls and events travel as JSON text. The signature keeps the nodes' port from being a way around the API key.
const SignedCall = Schema.Struct({ call: Schema.String, signature: Schema.String })
type SignedCall = typeof SignedCall.Type

const Run = Entity.make("Run", [
  Rpc.make("Take", { payload: SignedCall, success: Schema.String }),
  Rpc.make("Watch", { payload: SignedCall, success: Schema.String, stream: true })
])

/** A dead node's runs move when its heartbeat is as old as the expiration, and the others next look. */
const timing = {
  shardLockExpiration: "3 seconds",
  shardLockRefreshInterval: "1 second",
  refreshAssignmentsInterval: "250 millis",
  runnerHealthCheckInterval: "1 second",
  entityMaxIdleTime: "10 seconds",
  maxResidentEntities: "unbounded"
} as const

const freePort = (host: string): Effect.Effect<number, unknown> =>
  Effect.tryPromise({
    try: async () => {
      const server = createServer().listen(0, host)
      await once(server, "listening")
      const { port } = server.address() as AddressInfo
      await once(server.close(), "close")
      return port
    },
    catch: (cause) => cause
  })

const layerCluster = (graph: string, db: string, host: string, port: number) => {
  const shardingConfig = { ...timing, runnerAddress: Option.some(RunnerAddress.make(host, port)) }
  // Each graph has a cluster of its own, so that apps can share a database.
  const nodes = SqlRunnerStorage.layerWith({ prefix: `decigraph_cluster_${hashOf(graph).slice(0, 8)}` }).pipe(
    Layer.provide([PgClient.layer({ url: Redacted.make(db) }), ShardingConfig.layer(shardingConfig)])
  )
  return Layer.provide(NodeClusterSocket.layer({ storage: "byo", shardingConfig }), [nodes, MessageStorage.layerNoop])
}

const layerEntities = (local: TurnTaker, keys: Keys, workload: Workload) => {
  const take = ({ call, signature }: SignedCall, onEntry?: (entry: Entry) => void): Effect.Effect<string> => {
    const turn = isSameSecret(signature, keys.sign("call", call))
      ? workload.take("", local(JSON.parse(call) as Call, onEntry))
      : refuse("Misconfigured", "The nodes of this cluster have different API keys.")
    return Effect.match(turn, {
      onSuccess: (turn) => JSON.stringify({ turn }),
      onFailure: (problem) => JSON.stringify({ problem })
    })
  }
  return Run.toLayer(
    {
      Take: ({ payload }) => take(payload),
      Watch: ({ payload }) =>
        Stream.callback<string>((events) =>
          take(payload, (entry) => void Queue.offerUnsafe(events, JSON.stringify({ entry })))
            .pipe(Effect.flatMap((outcome) => Queue.offer(events, outcome)), Queue.into(events))
        )
    },
    // The runner keeps a run's turns in order.
    { concurrency: "unbounded", disableFatalDefects: true }
  )
}

/** Joins the cluster of a graph, and takes the turns of this node's runs with `local`. */
export const joinCluster = Effect.fnUntraced(function*(
  { db, host = "127.0.0.1", port }: ClusterOptions,
  { graph, keys, limits, local }: { graph: string; keys: Keys; limits: Limits; local: TurnTaker }
): Effect.fn.Return<Cluster, ServerError, Scope.Scope> {
  // No limit: the node that took the request has counted it. Here a turn is only kept from ending with that node.
  const workload = yield* makeWorkload({ ...limits, turns: Infinity, turnsPerRun: Infinity })
  const services = yield* (port === undefined ? freePort(host) : Effect.succeed(port)).pipe(
    Effect.flatMap((own) =>
      Layer.build(Layer.provideMerge(layerEntities(local, keys, workload), layerCluster(graph, db, host, own)))
    ),
    Effect.mapError((error) => {
      const message = `Cannot join the cluster from ${host}: ${messageOf((error as Error).cause ?? error)}`
      return new ServerError({ message })
    })
  )
  const clientFor = yield* Effect.provideContext(Run.client, services)

  const send = (run: string, call: string, onEntry?: (entry: Entry) => void): Effect.Effect<Event, unknown> => {
    const signed = { call, signature: keys.sign("call", call) }
    const parse = (text: string): Event => JSON.parse(text) as Event
    return onEntry === undefined ? Effect.map(clientFor(run).Take(signed), parse) : clientFor(run).Watch(signed).pipe(
      Stream.map(parse),
      Stream.tap((event) => Effect.sync(() => "entry" in event && onEntry(event.entry))),
      Stream.runLast,
      Effect.flatMap(Effect.fromOption)
    )
  }

  const forward: TurnTaker = (call, onEntry) =>
    send(call.run, JSON.stringify({ ...call, id: call.id ?? crypto.randomUUID() }), onEntry).pipe(
      Effect.filterOrFail((event) => "turn" in event || "problem" in event),
      // A node that hands its runs over may interrupt a call, which then goes to their next owner.
      Effect.sandbox,
      Effect.retry({ schedule: Schedule.spaced("200 millis"), times: 10 }),
      Effect.catch((cause) =>
        refuse("Unavailable", `The run's node is out of reach: ${messageOf(Cause.squash(cause))}`)
      ),
      Effect.flatMap((outcome) => "turn" in outcome ? Effect.succeed(outcome.turn) : Effect.fail(outcome.problem))
    )

  return {
    takeTurn: (call, onEntry) => call.type === "get" ? local(call) : Effect.suspend(() => forward(call, onEntry)),
    runOnOneNode: (job) => Context.get(services, Sharding.Sharding).registerSingleton("sweep", job)
  }
})
