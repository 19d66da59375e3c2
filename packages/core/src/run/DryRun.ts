import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { EvaluatorService } from "../Evaluator.ts"
import type { Graph } from "../graph/Graph.ts"
import { altered } from "../graph/internal/trial.ts"
import type { NodeDefinition, Thresholds } from "../graph/Node.ts"
import type { Entry, EntryOf, Outcome } from "./Entry.ts"
import { applyChanges } from "./internal/changes.ts"
import { decode } from "./internal/codecs.ts"
import { isStepLimit } from "./internal/drive.ts"
import { migrateRun } from "./internal/migrate.ts"
import { observeDecision, observePattern } from "./internal/observe.ts"
import { Recorder } from "./internal/recorder.ts"
import { messageOf, Session } from "./internal/session.ts"
import { applyEntry, firstSnapshot, pathOf, type Snapshot, topFrame } from "./Snapshot.ts"
import * as Step from "./Step.ts"

// The runner's own step, with no journal and no action: what what-if and branch coverage are built on.

export { applyEntry, pathOf }

/** A run at the start of a graph. Throws when the input does not fit. */
export const start = (
  graph: Graph,
  { at, input, message, run }: { run: string; at: number; input?: unknown; message?: string | undefined }
): Snapshot =>
  firstSnapshot(run, { type: "started", at, graph: graph.name, frame: Step.firstFrame(graph, input), message })

/** How a graph would start a run that was started like this one. Throws when its input does not fit. */
export const restart = (graph: Graph, { createdAt, frames: [frame], run }: Snapshot): Snapshot => {
  const { nodes, start: first } = graph.definition
  return start(graph, { run, at: createdAt, input: decode("The input", nodes[first]!.input, frame.input) })
}

/** A snapshot as this graph's `migrate` leaves it: the very same one if it needs none. Throws when it does not fit. */
export const migrated = (graph: Graph, snapshot: Snapshot): Snapshot => {
  const migration = migrateRun(graph, snapshot)
  return migration === undefined ? snapshot : applyEntry(snapshot, { ...migration, at: snapshot.updatedAt })
}

/** The state that a waiting run would have if its deadline passed. */
export const stateAtDeadline = (snapshot: Snapshot): unknown =>
  applyChanges(topFrame(snapshot).state, snapshot.wait?.deadline?.move.changes)

/** A step that a stored run took, or is stuck at. */
export interface StoredStep {
  /** The index of its entry. */
  readonly index: number
  readonly entry: EntryOf<"step" | "failed">
  /** The run just before and just after that entry. */
  readonly before: Snapshot
  readonly after: Snapshot
}

/** The steps among all of a run's entries. A failure counts only if nothing got past it. Throws on a corrupt run. */
export function* storedSteps(run: string, entries: ReadonlyArray<Entry>): Generator<StoredStep> {
  const [first] = entries
  if (first?.type !== "started") throw new Error("Its first entry is missing.")
  const last = entries.findLastIndex(({ type }) => type === "step" || type === "failed")
  let after = firstSnapshot(run, first)
  for (let index = 1; index <= last; index++) {
    const [entry, before] = [entries[index]!, after]
    after = applyEntry(before, entry)
    if (entry.type === "step" || (entry.type === "failed" && index === last && !isStepLimit(entry.message))) {
      yield { index, entry, before, after }
    }
  }
}

/** What to observe a step with, and what to change in its node. */
export interface Options {
  /** Is asked what the snapshot has no recorded answer to. */
  readonly evaluator?: EvaluatorService | undefined
  /** What an action gave. No action is ever run. */
  readonly outcome?: Outcome | undefined
  readonly thresholds?: Thresholds | undefined
  readonly guidance?: string | undefined
  /** The `state` of the step before, which saves decoding it. */
  readonly state?: unknown
}

/** How a step came out. It is `unknown` when it needs an observation that nothing has given. */
export type Result =
  & { readonly calls: ReadonlyArray<EntryOf<"evaluated">> }
  & (
    | { readonly type: "moved"; readonly entry: EntryOf<"step">; readonly after: Snapshot; readonly state: unknown }
    | { readonly type: "failed" | "unknown"; readonly message: string }
  )

/** A step's result, with the calls that its evaluator got. */
export type Tried = Result & {
  /** The same step under other thresholds. A decision is not observed again, so this is cheap. */
  readonly under: (thresholds: Thresholds) => Effect.Effect<Result>
}

class Unrecorded extends Error {}

/** A call that a sibling's failure cut short was never recorded, so its siblings get to go first once more. */
const giveWay = Effect.replicateEffect(Effect.yieldNow, 8, { discard: true })

const noModel = (model: string): EvaluatorService => ({
  model,
  identity: (named = model) => Effect.succeed(named),
  weigh: () => Effect.andThen(giveWay, Effect.die(new Unrecorded("It asks what no model was asked in this run.")))
})

const nowhere = { append: () => Effect.void }

const observe = Effect.fnUntraced(function*(
  position: Step.Position,
  snapshot: Snapshot,
  { evaluator = noModel(snapshot.recorded[0]?.model ?? "none"), outcome }: Options,
  calls: Array<EntryOf<"evaluated">>
): Effect.fn.Return<Step.Observation> {
  const { node } = position
  if (node.kind === "step") return undefined
  if (node.kind === "subgraph") return snapshot.outcome && { outcome: snapshot.outcome }
  if (node.kind === "action") {
    return outcome ? { outcome } : yield* Effect.die(new Unrecorded("Its action has no recorded result."))
  }
  const clock = yield* Clock.Clock
  const session = new Session(nowhere, snapshot, (entry) => entry.type === "evaluated" && calls.push(entry))
  const recorder = new Recorder(session, clock)
  const observation = node.kind === "decision"
    ? yield* observeDecision(node, position, recorder.wrap(evaluator, node.kind))
    : yield* observePattern(node, position, recorder.wrap(evaluator, node.kind, node.model), clock)
  yield* Effect.orDie(session.commit)
  return observation
})

const changed = (position: Step.Position, run: string, { guidance, thresholds }: Options): Step.Position => {
  if (thresholds === undefined && guidance === undefined) return position
  const written = position.graph.nodes.get(position.frame.node) as Extract<NodeDefinition, { kind: "decision" }>
  return { ...position, ...Step.nodeFor(altered(written, { guidance, thresholds }), run) }
}

/** Takes the step that a snapshot stands at. What its node throws is a result, not a defect. */
export const step = (graph: Graph, snapshot: Snapshot, options: Options = {}): Effect.Effect<Tried> =>
  Effect.suspend(() => {
    const calls: Array<EntryOf<"evaluated">> = []
    let decided: { readonly position: Step.Position; readonly observation: Step.Observation } | undefined

    const decide = (position: Step.Position, observation: Step.Observation): Result => {
      const { state, ...stepped } = Step.step(position, observation)
      const place = { at: snapshot.enteredAt, node: pathOf(snapshot), step: snapshot.step }
      const entry = { type: "step", ...place, kind: position.node.kind, ...stepped } as const
      return { type: "moved", calls, entry, after: applyEntry(snapshot, entry), state }
    }
    const caught = (attempt: () => Effect.Effect<Result>): Effect.Effect<Result> =>
      Effect.catchCause(Effect.suspend(attempt), (cause) => {
        const thrown = Cause.squash(cause)
        const type = thrown instanceof Unrecorded ? "unknown" : "failed"
        return Effect.succeed({ type, calls, message: messageOf(thrown) })
      })
    const under = (thresholds: Thresholds): Effect.Effect<Result> => {
      const other = { ...options, thresholds: { ...options.thresholds, ...thresholds } }
      if (decided === undefined) return step(graph, snapshot, other)
      const { observation, position } = decided
      return caught(() => Effect.succeed(decide(changed(position, snapshot.run, other), observation)))
    }

    const result = caught(() => {
      const position = changed(Step.positionOf(graph, snapshot, options.state), snapshot.run, options)
      return Effect.map(observe(position, snapshot, options, calls), (observation) => {
        if (position.node.kind === "decision") decided = { position, observation }
        return decide(position, observation)
      })
    })
    return Effect.map(result, (came) => ({ ...came, under }))
  })
