import { type Codec, DryRun, type Entry, Graph, hashOf, type Json, type Snapshot } from "decigraph"
import * as Arbitrary from "effect/Arbitrary"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"

// The runs that branch coverage stands a node in.

/** The same for two runs in which a node would see the same. */
export const keyOf = ({ frames, message, outcome }: Snapshot): string => hashOf([frames, message, outcome])

/** Small values of a schema, the same on every call. A filter that few values pass leaves fewer of them, or none. */
const samplesOf = (schema: Codec, count = 10): Effect.Effect<ReadonlyArray<unknown>> =>
  count === 0
    ? Effect.succeed([])
    : Effect.suspend(() => Arbitrary.sampleEffect(Arbitrary.schema(schema), { count, seed: 1, size: 4 }))
      .pipe(Effect.catchCause(() => samplesOf(schema, Math.floor(count / 3))))

/** Values of a schema as the journal would hold them. */
export const storedSamplesOf = (schema: Codec): Effect.Effect<ReadonlyArray<Json>> =>
  Effect.map(
    samplesOf(schema),
    (values) =>
      values.flatMap((value) => Schema.encodeUnknownOption(Schema.toCodecJson(schema))(value).pipe(Option.toArray))
  )

/** The ways in which a run goes on: at once, or with each input that its wait can get. */
export const continuationsOf = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  snapshot: Snapshot,
  messages: ReadonlyArray<string>
): Effect.fn.Return<ReadonlyArray<Snapshot>> {
  const { status, updatedAt: at, wait } = snapshot
  if (wait === undefined) return status === "running" ? [snapshot] : []
  const { event, verdict } = Graph.nodesByPath(graph).get(DryRun.pathOf(snapshot))!.shape
  const inputs: ReadonlyArray<Entry> = wait.kind === "message"
    ? messages.map((text) => ({ type: "message", at, text }))
    : (yield* storedSamplesOf(verdict ?? event!)).map((value) => ({ type: "received", at, wait: wait.id, value }))
  const expiry = wait.deadline ? [{ type: "expired", at: wait.deadline.at, wait: wait.id } as const] : []
  return [...expiry, ...inputs].map((entry) => DryRun.applyEntry(snapshot, entry))
})

/** A run at a node. `state` is laid over the graph's initial state. */
export interface Situation {
  readonly node: string
  readonly state?: object | undefined
  readonly input?: unknown
  readonly message?: string | undefined
}

/** The runs in a situation: several where its node waits for a verdict or an event. Dies if it does not fit. */
export const runsIn = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { input, message, node, state }: Situation
): Effect.fn.Return<ReadonlyArray<Snapshot>> {
  if (!graph.nodes.has(node)) throw new Error(`branchCoverage: "${graph.name}" has no node "${node}".`)
  const definition = { ...graph.definition, start: node, initial: { ...graph.definition.initial as object, ...state } }
  const at = yield* Clock.currentTimeMillis
  const snapshot = DryRun.start({ ...graph, definition }, { run: "coverage", at, input, message })
  const { event, verdict } = definition.nodes[node]!
  const wait = verdict || event ? { id: "wait", kind: verdict ? "approval" : "event" } as const : undefined
  return yield* continuationsOf(graph, { ...snapshot, wait }, [])
})

/** Runs at a node whose state and input are drawn from their schemas. No real run need ever be like them. */
export const inventedRuns = Effect.fnUntraced(function*(
  { graph, name, shape }: Graph.PlacedNode,
  messages: ReadonlyArray<string>
): Effect.fn.Return<ReadonlyArray<Snapshot>> {
  const states = [{}, ...yield* samplesOf(graph.definition.state)] as ReadonlyArray<object>
  const inputs = shape.input ? yield* samplesOf(shape.input) : [undefined]
  const situations = Array.from({ length: Math.max(states.length, inputs.length) }, (_, index): Situation => ({
    node: name,
    state: states[index % states.length],
    input: inputs[index % inputs.length],
    message: messages[index % messages.length]
  }))
  const runs = yield* Effect.forEach(
    situations,
    (one) => Effect.catchDefect(runsIn(graph, one), () => Effect.succeed([]))
  )
  const distinct = new Map(
    runs.flatMap((some, index) => some[index % some.length] ?? []).map((run) => [keyOf(run), run])
  )
  return [...distinct.values()]
})
