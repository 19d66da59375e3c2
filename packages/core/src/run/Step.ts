import type { Answer, Answers } from "../Answer.ts"
import { isSure } from "../Gate.ts"
import type { Graph } from "../graph/Graph.ts"
import { altered } from "../graph/internal/trial.ts"
import type { NodeDefinition, Thresholds } from "../graph/Node.ts"
import type { NodeShape, Shape, View } from "../graph/Shape.ts"
import { type Intent, intentOf, verbs } from "../graph/Transition.ts"
import { sizeOf } from "../internal/size.ts"
import type { EntryOf, Frame, Go, Move, Outcome } from "./Entry.ts"
import { applyChanges } from "./internal/changes.ts"
import { changesOf, decode, encode } from "./internal/codecs.ts"
import { type Snapshot, topFrame } from "./Snapshot.ts"

// The pure part of a run. Nothing here reads a clock or does I/O, so a stored run can be taken through it again.

/** A run at one node, decoded. */
export interface Position {
  readonly graph: Graph
  readonly frame: Frame
  readonly shape: NodeShape
  /** As this run has it: in a trial's share, the variant. */
  readonly node: NodeDefinition
  readonly trial?: EntryOf<"step">["trial"]
  readonly view: View<Shape, never>
}

/** What a node observed. A step, and a subgraph that is yet to be entered, observe nothing. */
export type Observation =
  | { readonly answers: Answers }
  | ({ readonly result: unknown } | { readonly error: unknown }) & Pick<EntryOf<"step">, "doubted">
  | { readonly outcome: Outcome }
  | undefined

/** What to record of a step, and the decoded state after it. */
export interface Stepped extends Pick<EntryOf<"step">, "thresholds" | "gates" | "doubted" | "fellBack" | "move"> {
  readonly state: unknown
}

/** FNV-1a of the run's id, mixed with the step. */
const seedOf = (run: string, step: number): number => {
  let seed = 0x811c9dc5
  for (let index = 0; index < run.length; index++) seed = Math.imul(seed ^ run.charCodeAt(index), 0x01000193)
  seed = Math.imul(seed ^ step, 0x9e3779b1)
  seed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b)
  return (seed ^ (seed >>> 13)) >>> 0
}

/** A node as one run has it. A run's place in a trial is fixed by its id, so a larger share only adds runs. */
export const nodeFor = (node: NodeDefinition, run: string): Pick<Position, "node" | "trial"> => {
  if (node.kind !== "decision" || node.trial === undefined) return { node }
  const { name, share } = node.trial
  const isVariant = share !== "shadow" && seedOf(`${name}\n${run}`, 0) / 2 ** 32 < share
  return { node: isVariant ? altered(node, node.trial) : node, trial: { name, isVariant } }
}

/** The first frame of a graph. Throws when the input or the initial state does not fit its schema. */
export const firstFrame = ({ definition, name, version }: Graph, input: unknown): Frame => ({
  version,
  node: definition.start,
  state: encode(`The initial state of "${name}"`, definition.state, definition.initial)!,
  input: encode(`The input of "${name}"`, definition.nodes[definition.start]!.input, input)
})

/** Decodes where a run stands. `state` saves decoding the state again. Throws when a stored value does not fit. */
export const positionOf = (root: Graph, snapshot: Snapshot, state?: unknown): Position => {
  let graph = root
  for (let depth = 0; depth < snapshot.frames.length - 1; depth++) {
    graph = (graph.nodes.get(snapshot.frames[depth]!.node) as Extract<NodeDefinition, { kind: "subgraph" }>).graph
  }
  const frame = topFrame(snapshot)
  const shape = graph.definition.nodes[frame.node]!
  const { received } = frame
  const view = {
    state: state ?? decode("The stored state", graph.definition.state, frame.state),
    input: decode("The stored input", shape.input, frame.input),
    verdict: received && decode("The verdict", shape.verdict, received.value),
    event: received && decode("The event", shape.event, received.value),
    decidedBy: received?.by,
    message: snapshot.message,
    asked: snapshot.asked,
    // A copy, so that a handler's `reverse()` or `pop()` is not stored.
    history: snapshot.history.slice() as Snapshot["history"],
    now: snapshot.enteredAt,
    seed: seedOf(snapshot.run, snapshot.step)
  } as View<Shape, never>
  return { graph, frame, shape, view, ...nodeFor(graph.nodes.get(frame.node)!, snapshot.run) }
}

const waysIn = { approve: "approve()", event: "waitFor()", go: "go() or ask()" } as const

const moveOf = (position: Position, intent: Intent): Move => {
  const { frame, graph: { definition }, shape, view } = position
  const { deadline, patch, question, said, to = "", type, value } = intent
  const changed = patch && changesOf(definition.state, view.state as object, frame.state, patch)
  const changes = changed?.length === 0 ? undefined : changed
  const say = type === "ask" ? [...said ?? [], question!] : said
  if (say?.some((text) => typeof text !== "string")) throw new Error("ask() and say() take text.")
  if (say !== undefined) sizeOf("What it says", say.join(""))
  if (type === "finish") return { type, output: encode("The output", definition.output, value), changes, say }

  if (!shape.to.includes(to) && !shape.alsoTo?.includes(to)) {
    throw new Error(`It has no edge to "${to}". Add one to its "to" in the graph's shape.`)
  }
  const target = definition.nodes[to]!
  const wayIn = target.verdict ? "approve" : target.event ? "event" : "go"
  if (wayIn !== (type === "ask" ? "go" : type)) throw new Error(`"${to}" can be entered only by ${waysIn[wayIn]}.`)
  const input = target.input && encode(`The input of "${to}"`, target.input, value)
  if (type === "go" || deadline === undefined) return { type, to, input, changes, say }

  const waiting = {
    ...position,
    frame: { ...frame, state: applyChanges(frame.state, changes) },
    view: { ...view, state: { ...view.state as object, ...patch } }
  }
  const move = moveOf(waiting, deadline.otherwise) as Go
  return { type, to, input, changes, say, deadline: { afterMs: deadline.afterMs, move } }
}

/** For each question with a threshold of its name, whether its answer reached it. */
export const gatesOf = (answers: Answers, thresholds: Thresholds): Stepped["gates"] =>
  Object.fromEntries(
    Object.entries<Answer>(answers).filter(([name]) => Object.hasOwn(thresholds, name))
      .map(([name, answer]) => [name, isSure(answer, thresholds[name]!) ? "sure" : "unsure"])
  )

/** The handler that an observation calls for, and what that handler is given beside the view. */
const handlerFor = ({ node, shape }: Position, observation: Observation): readonly [unknown, object | undefined] => {
  if (observation === undefined || !("outcome" in observation)) {
    return [observation && "error" in observation && "fallback" in node ? node.fallback : node.handle, observation]
  }
  const { failure, value } = observation.outcome
  if (node.kind === "subgraph") {
    return [node.handle, { output: decode("The subgraph's output", node.graph.definition.output, value) }]
  }
  if (failure === undefined) return [node.handle, { result: decode("The stored result", shape.result, value) }]
  return [node.kind === "action" ? node.onFailure : undefined, { error: failure }]
}

/** Takes one step: gives an observation to the node's handler, and checks its transition. Throws on a mistake. */
export const step = (position: Position, observation: Observation): Stepped => {
  const { node, view } = position
  if (node.kind === "subgraph" && observation === undefined) {
    return { move: { type: "enter", frame: firstFrame(node.graph, node.input?.(view)) }, state: undefined }
  }
  const thresholds = "thresholds" in node ? node.thresholds : undefined
  const [handler, observed] = handlerFor(position, observation)
  const context = Object.assign({ thresholds }, view, verbs, observed)
  const transition = (handler as (context: object) => unknown)(context)
  const intent = intentOf(transition)
  return {
    thresholds,
    gates: thresholds && observation && "answers" in observation ? gatesOf(observation.answers, thresholds) : undefined,
    doubted: observation && "doubted" in observation ? observation.doubted : undefined,
    fellBack: handler === node.handle ? undefined : true,
    move: moveOf(position, intent),
    // After `finish` the run is in the parent graph, whose state is yet to be decoded.
    state: intent.type === "finish"
      ? undefined
      : intent.patch
      ? { ...view.state as object, ...intent.patch }
      : view.state
  }
}
