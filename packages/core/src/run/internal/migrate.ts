import * as Effect from "effect/Effect"
import type { Graph } from "../../graph/Graph.ts"
import type { StoredPlace } from "../../graph/Shape.ts"
import type { Deadline, EntryOf, Frame } from "../Entry.ts"
import { RunError } from "../RunError.ts"
import { type Snapshot, topFrame } from "../Snapshot.ts"
import { applyChanges } from "./changes.ts"
import { decode } from "./codecs.ts"
import { messageOf } from "./session.ts"

const advice = "Raise the graph's `version` and give it a `migrate` function."

const migratePlace = (graph: Graph, version: number, stored: StoredPlace): StoredPlace => {
  const { migrate, nodes, state } = graph.definition
  let place = stored
  if (version !== graph.version) {
    const versions = `It was stored under version ${version} of "${graph.name}", which is now version ${graph.version}`
    if (version > graph.version) throw new Error(`${versions}. Use the newer code.`)
    if (migrate === undefined) throw new Error(`${versions} and has no \`migrate\` function.`)
    // The author may change the copy in place.
    place = migrate(structuredClone({ node: stored.node, state: stored.state, input: stored.input }), version)
  }
  if (!graph.nodes.has(place.node)) throw new Error(`"${graph.name}" has no node "${place.node}". ${advice}`)
  if (place !== stored) {
    decode("The migrated state", state, place.state)
    decode("The migrated input", nodes[place.node]!.input, place.input)
  }
  return place
}

const migrateDeadline = (graph: Graph, frame: Frame, { at, move }: Deadline): Deadline => {
  const stored = { node: move.to, state: applyChanges(frame.state, move.changes), input: move.input }
  const { input, node, state } = migratePlace(graph, frame.version, stored)
  return { at, move: { type: "go", to: node, input, changes: [["set", [], state]], say: move.say } }
}

/** The entry that migrates a run, if it needs one. Throws when the run does not fit the graph. */
export const migrateRun = (root: Graph, snapshot: Snapshot): Omit<EntryOf<"migrated">, "at"> | undefined => {
  if (snapshot.graph !== root.name) throw new Error(`It belongs to the graph "${snapshot.graph}", not "${root.name}".`)
  let graph = root
  const frames = snapshot.frames.map((frame, depth): Frame => {
    const { input, node, state } = migratePlace(graph, frame.version, frame)
    const moved = frame.version === graph.version ? frame : { ...frame, version: graph.version, node, state, input }
    if (depth < snapshot.frames.length - 1) {
      const parent = graph.nodes.get(node)!
      if (parent.kind !== "subgraph") throw new Error(`It is inside "${node}", which is not a subgraph in this code.`)
      graph = parent.graph
    }
    return moved
  })

  const { wait } = snapshot
  const { node } = frames.at(-1)!
  const { event, verdict } = graph.definition.nodes[node]!
  if (wait && wait.kind !== (verdict ? "approval" : event ? "event" : "message")) {
    throw new Error(`It has a wait of the kind "${wait.kind}" at "${node}", which waits for something else. ${advice}`)
  }
  const deadline = wait?.deadline && migrateDeadline(graph, topFrame(snapshot), wait.deadline)
  if (frames.every((frame, depth) => frame === snapshot.frames[depth])) return undefined
  return { type: "migrated", frames: frames as [Frame], deadline }
}

/** Checks that a stored run fits the graph, and gives the entry that migrates it if it needs one. */
export const migrationOf = (
  graph: Graph,
  snapshot: Snapshot
): Effect.Effect<Omit<EntryOf<"migrated">, "at"> | undefined, RunError> =>
  Effect.try({
    try: () => migrateRun(graph, snapshot),
    catch: (cause) => {
      const { run } = snapshot
      const message = `Run "${run}" does not fit this graph. ${messageOf(cause)}`
      return new RunError({ reason: "GraphChanged", run, cause, message })
    }
  })
