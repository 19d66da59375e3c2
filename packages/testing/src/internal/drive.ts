import { DryRun, type Graph, type Outcome, type Snapshot } from "decigraph"
import * as Effect from "effect/Effect"
import { Prober } from "./Prober.ts"
import { storedSamplesOf } from "./situations.ts"

/** One try at a node: what it was given, in words, and what came of that. */
export interface Attempt {
  readonly given: string
  readonly result: DryRun.Result
}

const failures = ["Error", "TimeoutError"].map((tag): Outcome => ({ failure: { tag, message: "It failed." } }))

/** Tries the node that a run of `graph` stands at with all that it could observe. */
export const driveNode = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { node, shape }: Graph.PlacedNode,
  snapshot: Snapshot
): Effect.fn.Return<ReadonlyArray<Attempt>> {
  const attempts: Array<Attempt> = []
  const { received } = snapshot.frames.at(-1)!
  const heard = received
    ? JSON.stringify(received.value)
    : snapshot.message && `the message ${JSON.stringify(snapshot.message)}`
  const attempt = (options: DryRun.Options, given: () => string): Effect.Effect<unknown> =>
    Effect.map(
      DryRun.step(graph, snapshot, options),
      (result) => attempts.push({ result, given: [given(), heard].filter(Boolean).join(" and ") })
    )

  if (node.kind === "decision" || node.kind === "pattern") {
    const trialled = node.kind === "decision" ? node.trial?.thresholds : undefined
    const prober = new Prober([node.thresholds, trialled].flatMap((some = {}) => Object.values(some) as Array<number>))
    for (const { evaluator, given } of prober.rounds()) yield* attempt({ evaluator }, given)
  } else if (node.kind === "action") {
    const values = shape.result ? yield* storedSamplesOf(shape.result) : [undefined]
    for (const value of values) yield* attempt({ outcome: { value } }, () => `the result ${JSON.stringify(value)}`)
    for (const outcome of node.onFailure ? failures : []) yield* attempt({ outcome }, () => "a failure")
  } else {
    yield* attempt({}, () => "")
  }
  return attempts
})
