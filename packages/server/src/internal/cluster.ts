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
import { makeWorkload } from "./Workload.ts"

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

type Event = { readonly entry: Entry } | { readonly turn: Turn } | { readonly problem: Problem }

// Calls and events travel as JSON text. The signature keeps the nodes' port from being a way around the API key.
const Run = Entity.make("Run", [
  Rpc.make("Take", {
    payload: { call: Schema.String, signature: Schema.String, isWatched: Schema.Boolean },
    success: Schema.String,
    stream: true
  })
])

/** A dead node's runs move when its heartbeat is as old as the expiration, and the others next look. */
const timing = {
  shardLockExpiration: "3 seconds",
  shardLockRefreshInterval: "500 millis",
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

/** Joins the cluster of a graph, and takes the turns of this node's runs with `local`. */
export const joinCluster = Effect.fnUntraced(function*(
  { db, host = "127.0.0.1", port }: ClusterOptions,
  { graph, keys, limits, local }: { graph: string; keys: Keys; limits: Limits; local: TurnTaker }
): Effect.fn.Return<Cluster, ServerError, Scope.Scope> {
  // The node that took the request has counted it. This outlives the entities, so a turn outlives its caller's node.
  const workload = yield* makeWorkload({ ...limits, turns: Infinity, turnsPerRun: Infinity })

  const take = Effect.fnUntraced(function*(call: string, signature: string, isWatched: boolean) {
    const events = yield* Queue.unbounded<string, Cause.Done>()
    const emit = (event: Event): void => void Queue.offerUnsafe(events, JSON.stringify(event))
    const turn = Effect.suspend(() =>
      isSameSecret(signature, keys.sign("call", call))
        ? local(JSON.parse(call) as Call, isWatched ? (entry) => emit({ entry }) : undefined)
        : refuse("Misconfigured", "The nodes of this cluster have different API keys.")
    )
    yield* Effect.orDie(workload.fork(
      "",
      Effect.match(turn, { onSuccess: (turn) => emit({ turn }), onFailure: (problem) => emit({ problem }) })
        .pipe(Queue.into(events))
    ))
    return events
  })
  const entities = Run.toLayer(
    {
      Take: ({ payload }) =>
        Stream.unwrap(Effect.map(take(payload.call, payload.signature, payload.isWatched), Stream.fromQueue))
    },
    // The runner keeps a run's turns in order.
    { concurrency: "unbounded", disableFatalDefects: true }
  )

  const services = yield* Effect.gen(function*() {
    return yield* Layer.build(
      Layer.provideMerge(entities, layerCluster(graph, db, host, port ?? (yield* freePort(host))))
    )
  }).pipe(
    Effect.mapError((error) =>
      new ServerError({
        message: `Cannot join the cluster from ${host}: ${messageOf((error as Error).cause ?? error)}`
      })
    )
  )
  const clientFor = yield* Effect.provideContext(Run.client, services)

  const send = Effect.fnUntraced(function*(run: string, call: string, onEntry: Parameters<TurnTaker>[1]) {
    let last: Event | undefined
    yield* Stream.runForEach(
      clientFor(run).Take({ call, signature: keys.sign("call", call), isWatched: onEntry !== undefined }),
      (text) =>
        Effect.sync(() => {
          last = JSON.parse(text) as Event
          if ("entry" in last) onEntry?.(last.entry)
        })
    )
    return last === undefined || "entry" in last ? yield* Effect.fail("cut short") : last
  })

  return {
    takeTurn: (call, onEntry) =>
      call.type === "get" ? local(call) : Effect.suspend(() =>
        // A node that hands its runs over may interrupt a call, which then goes to their next owner.
        send(call.run, JSON.stringify({ ...call, id: call.id ?? crypto.randomUUID() }), onEntry).pipe(
          Effect.sandbox,
          Effect.retry({ schedule: Schedule.spaced("200 millis"), times: 10 }),
          Effect.catch((cause) =>
            refuse("Unavailable", `The run's node could not be reached: ${messageOf(Cause.squash(cause))}`)
          ),
          Effect.flatMap((event) => "turn" in event ? Effect.succeed(event.turn) : Effect.fail(event.problem))
        )
      ),
    runOnOneNode: (job) => Context.get(services, Sharding.Sharding).registerSingleton("sweep", job)
  }
})
