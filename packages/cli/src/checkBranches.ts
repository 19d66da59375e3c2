import { type App, Graph, Journal, type RunError } from "decigraph"
import { branchCoverage } from "decigraph/testing"
import type { Finding } from "decigraph/tuning"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Stream from "effect/Stream"

const latestRuns = 50
const mostMessages = 20

/** Finds dead branches and handlers that throw, from an app's start and from the situations of its latest runs. */
export const checkBranches = Effect.fnUntraced(function*(
  { graph, input }: App
): Effect.fn.Return<ReadonlyArray<Finding>, RunError, Journal> {
  const journal = yield* Journal
  const runs = yield* journal.scan({ graph: graph.name }).pipe(
    Stream.take(latestRuns),
    Stream.mapEffect((run) => Effect.map(journal.entries(run), (entries) => ({ run, entries }))),
    Stream.filter(({ entries }) => entries.length > 0),
    Stream.runCollect
  )
  const said = runs.flatMap(({ entries }) => entries)
    .flatMap((entry) => entry.type === "message" ? entry.text : entry.type === "started" && entry.message || [])
  const messages = said.length === 0 ? undefined : [...new Set(said)].slice(0, mostMessages)
  // A bare graph may need an input that only its callers have.
  const covered = yield* Effect.exit(branchCoverage(graph, { input, messages, runs }))
  if (Exit.isFailure(covered)) {
    const message = `Its branches were not tried. ${(Cause.squash(covered.cause) as Error).message}`
    return [{ severity: "note", rule: "untried-branch", node: graph.definition.start, message }]
  }
  const { neverReached, neverTaken, throws } = covered.value

  // Every answer to a decision that was reached was tried, but only some of the messages and states that other nodes turn on.
  const nodes = Graph.nodesByPath(graph)
  const dead = neverTaken.filter(({ node }) =>
    nodes.get(node)!.node.kind === "decision" && !neverReached.includes(node)
  )
  const untried = neverTaken.filter((edge) => !dead.includes(edge)).map(({ node, to }) => `${node} -> ${to}`)
  const note = `No situation that was tried took ${untried.join(", ")}.` +
    (neverReached.length === 0 ? "" : ` None reached ${neverReached.join(", ")}.`) +
    " Stored runs add situations, and so can a test with branchCoverage."
  return [
    ...throws.map(({ error, given, node }): Finding => ({
      severity: "warning",
      rule: "throws",
      node,
      message: `${given === "" ? "It" : `Given ${given}, it`} throws: ${error}`
    })),
    ...dead.map(({ node, to }): Finding => ({
      severity: "warning",
      rule: "dead-branch",
      node,
      message: `No answer and no failure took its edge to "${to}" in the situations tried. ` +
        "Remove the edge, or look at the handler."
    })),
    ...untried.length === 0 ? [] : [{ severity: "note", rule: "untried-branch", message: note } as const]
  ]
})
