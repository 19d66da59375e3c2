import { DryRun, type Entry, Graph, type Move, type Snapshot } from "decigraph"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { type Attempt, driveNode } from "./internal/drive.ts"
import { continuationsOf, inventedRuns, keyOf, runsIn, type Situation } from "./internal/situations.ts"

export type { Situation }

/** What to start from. A branch that depends on a message or the state is found only if some situation leads to it. */
export interface CoverageOptions {
  /** The start node's input. */
  readonly input?: unknown
  /** What the user may say at any wait. Default: one greeting. */
  readonly messages?: ReadonlyArray<string> | undefined
  /** Situations to start from as well, at nodes of this graph. */
  readonly from?: ReadonlyArray<Situation> | undefined
  /** Stored runs, whose steps are situations too. */
  readonly runs?: ReadonlyArray<{ readonly run: string; readonly entries: ReadonlyArray<Entry> }> | undefined
  /** The most situations to try each node in. Default: 20. */
  readonly situations?: number | undefined
}

/** What driving a graph found. Nodes are named by their paths through subgraphs. */
export interface Coverage {
  /** The declared edges that nothing took, from the nodes that were driven. */
  readonly neverTaken: ReadonlyArray<{ readonly node: string; readonly to: string }>
  /** The nodes that no situation led to. The decisions among them were still driven, in invented states. */
  readonly neverReached: ReadonlyArray<string>
  /** Each error once a node, with what it was first `given`. */
  readonly throws: ReadonlyArray<{ readonly node: string; readonly error: string; readonly given: string }>
}

const mostErrorsOfNode = 5

const targetsOf = (move: Move): ReadonlyArray<string> =>
  "to" in move ? [move.to, ..."deadline" in move && move.deadline ? [move.deadline.move.to] : []] : []

const errorOf = ({ result }: Attempt): string | undefined => result.type === "moved" ? undefined : result.message

/** What has been seen of each node's ways out. */
class Findings {
  readonly throws: Array<Coverage["throws"][number]> = []
  private readonly taken = new Map<string, Set<string>>()

  addEdges(node: string, { result }: Pick<Attempt, "result">): void {
    if (result.type !== "moved") return
    const taken = this.taken.get(node) ?? new Set()
    for (const to of targetsOf(result.entry.move)) taken.add(to)
    this.taken.set(node, taken)
  }

  addError(node: string, attempt: Attempt): void {
    const error = errorOf(attempt)
    if (error === undefined) return
    const known = this.throws.filter((one) => one.node === node)
    if (known.length < mostErrorsOfNode && !known.some((one) => one.error === error)) {
      this.throws.push({ node, error, given: attempt.given })
    }
  }

  /** A node that never got as far as a transition has none to speak of. */
  untaken(node: string, { shape }: Graph.PlacedNode): ReadonlyArray<string> {
    return shape.to.filter((to) => this.taken.get(node)?.has(to) === false)
  }
}

/** The runs after some attempts: no two alike, and at most `count` along each edge. */
const runsAfter = (attempts: ReadonlyArray<Attempt>, count: number): ReadonlyArray<Snapshot> => {
  const moved = attempts.flatMap(({ result }) => result.type === "moved" ? [result] : [])
  const distinct = new Map(moved.map((result) => [JSON.stringify(result.entry.move), result]))
  const byEdge = Map.groupBy(distinct.values(), ({ entry: { move } }) => `${move.type} ${targetsOf(move).join()}`)
  return [...byEdge.values()].flatMap((results) => results.slice(0, count).map(({ after }) => after))
}

/**
 * Drives a graph from its start with the runner's own step, and with no model and no action. Each question gets each
 * label, on both sides of each threshold, and a failure; results, verdicts and events are drawn from their schemas.
 */
export const branchCoverage = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { from = [], input, messages = ["Hello"], runs = [], situations = 20 }: CoverageOptions = {}
): Effect.fn.Return<Coverage> {
  const nodes = Graph.nodesByPath(graph)
  const findings = new Findings()
  const reached = new Map<string, Set<string>>()
  const queue: Array<Snapshot> = []
  const enqueue = (snapshot: Snapshot, room: number): void => {
    const node = DryRun.pathOf(snapshot)
    const known = reached.get(node) ?? new Set()
    if (known.size >= room) return
    const key = keyOf(snapshot)
    if (!known.has(key)) queue.push({ ...snapshot, recorded: [] })
    reached.set(node, known.add(key))
  }

  for (const situation of [...from, ...messages.map((message) => ({ node: graph.definition.start, input, message }))]) {
    for (const snapshot of yield* runsIn(graph, situation)) enqueue(snapshot, Infinity)
  }
  for (const { before, entry } of runs.flatMap(({ entries, run }) => [...DryRun.storedSteps(run, entries)])) {
    const snapshot = Option.getOrUndefined(Option.liftThrowable(DryRun.migrated)(graph, before))
    if (snapshot === undefined) continue
    enqueue(snapshot, Math.ceil(situations / 2))
    // The stored edge does not count: today's code may no longer take it.
    const result = yield* DryRun.step(graph, snapshot, { outcome: entry.outcome ?? before.outcome })
    findings.addEdges(DryRun.pathOf(snapshot), { result })
  }

  for (const snapshot of queue) {
    const path = DryRun.pathOf(snapshot)
    const attempts = yield* driveNode(graph, nodes.get(path)!, snapshot)
    for (const attempt of attempts) {
      findings.addEdges(path, attempt)
      findings.addError(path, attempt)
    }
    for (const after of runsAfter(attempts, situations)) {
      for (const next of yield* continuationsOf(graph, after, messages)) enqueue(next, situations)
    }
  }

  for (const [path, placed] of nodes) {
    if (placed.node.kind !== "decision" || (reached.has(path) && findings.untaken(path, placed).length === 0)) continue
    const invented = yield* inventedRuns(placed, messages)
    const tries = (yield* Effect.forEach(invented, (snapshot) => driveNode(placed.graph, placed, snapshot)))
      .filter((attempts) => attempts.some(({ result }) => result.type === "moved"))
    const errors = tries.map((attempts) => new Set(attempts.map(errorOf)))
    for (const attempt of tries.flat()) {
      findings.addEdges(path, attempt)
      // An invented state may be one that the graph rules out, so only an error that comes in them all counts.
      if (tries.length > 1 && errors.every((seen) => seen.has(errorOf(attempt)))) findings.addError(path, attempt)
    }
  }

  return {
    neverTaken: [...nodes].flatMap(([node, placed]) => findings.untaken(node, placed).map((to) => ({ node, to }))),
    neverReached: [...nodes.keys()].filter((node) => !reached.has(node)),
    throws: findings.throws
  }
})
