import {
  type App,
  Graph,
  hashOf,
  type Journal,
  labelIndex,
  Ledger,
  type NodeDefinition,
  type QuestionMap,
  type RunError
} from "decigraph"
import type { InputError } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { LabelledRow, LabelledRows } from "./labelledRows.ts"
import { refuse } from "./options.ts"

/** A node that asks a question map. */
export type DecisionNode = Extract<NodeDefinition, { readonly kind: "decision" }>

/** A graph's decision nodes, by their paths through subgraphs. */
export const decisionNodes = (graph: Graph.Graph): ReadonlyArray<readonly [string, DecisionNode]> =>
  [...Graph.nodesByPath(graph)].flatMap(([path, { node }]) => node.kind === "decision" ? [[path, node] as const] : [])

/** A decision's labels as indexes into today's questions. A label that a question no longer has is left out. */
export const labelsFor = (questions: QuestionMap, decision: Ledger.Decision): ReadonlyMap<string, number> => {
  const latest = new Map(decision.labels.map(({ label, question }) => [question, label]))
  return new Map([...latest].flatMap(([name, label]) => {
    const index = Object.hasOwn(questions, name) ? labelIndex(questions[name]!, label) : undefined
    return index === undefined ? [] : [[name, index]]
  }))
}

/** The labelled decisions of a node, to be asked again as the node is written today. */
export const journalRows = Effect.fnUntraced(function*(
  { graph }: App,
  path: string
): Effect.fn.Return<Omit<LabelledRows, "concurrency">, InputError | RunError, Journal> {
  const nodes = new Map(decisionNodes(graph))
  const node = nodes.get(path)
  if (node === undefined) {
    const message = `"${graph.name}" has no decision node "${path}". It has: ${[...nodes.keys()].join(", ") || "none"}.`
    return yield* refuse(message)
  }
  const decisions = yield* Stream.runCollect(Ledger.decisions({ graph: graph.name, node: path, labelled: true }))
  // The journal has no state to make questions from, so those of the recorded calls stand in if they are all alike.
  const versions = new Set(decisions.map(({ questions }) => hashOf(questions)))
  if (typeof node.questions === "function" && versions.size > 1) {
    return yield* refuse(`The questions of "${path}" change with the state, so they have no one measure.`)
  }
  const questions = typeof node.questions === "function" ? decisions[0]?.questions ?? {} : node.questions
  // Likewise, guidance that needs variables is taken as it was filled in at the time.
  const isFilled = node.variables !== undefined
  const rows = decisions.map((decision): LabelledRow => ({
    id: decision.id,
    facts: decision.facts!,
    labels: labelsFor(questions, decision),
    variables: isFilled ? { recordedGuidance: decision.guidance ?? "" } : undefined
  })).filter(({ labels }) => labels.size > 0)
  if (rows.length === 0) {
    return yield* refuse(`No decision of "${path}" has a label. Add some with decigraph label.`)
  }
  return {
    setting: {
      questions,
      guidance: isFilled ? "{{recordedGuidance}}" : node.guidance,
      examples: node.examples,
      model: node.model
    },
    source: `${graph.name}/${path}`,
    rows: Stream.fromArray(rows),
    total: rows.length
  }
})
