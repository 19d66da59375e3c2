import * as Duration from "effect/Duration"
import { faultOfQuestions } from "../../Question.ts"
import type { GraphDefinition } from "../Graph.ts"
import type { NodeDefinition } from "../Node.ts"
import type { NodeShape } from "../Shape.ts"
import { faultOfTrial } from "./trial.ts"

// These mistakes compile, or come from JavaScript, so they are caught when the graph is defined.

const shapeFields = new Set(["to", "alsoTo", "input", "result", "verdict", "event"])

const isWait = (node: NodeShape): boolean => node.verdict !== undefined || node.event !== undefined

/** What is wrong with a graph's shape, if anything. */
export const faultOfShape = ({ nodes, start, state }: GraphDefinition): string | undefined => {
  if (state.ast._tag !== "Objects") return "the state must be a Schema.Struct"
  if (!Object.hasOwn(nodes, start)) return `the start node "${start}" does not exist`
  if (isWait(nodes[start]!)) return `the start node "${start}" cannot have a verdict or an event`
  for (const [name, node] of Object.entries(nodes)) {
    const unknownField = Object.keys(node).find((field) => !shapeFields.has(field))
    if (unknownField !== undefined) return `node "${name}" has the unknown field "${unknownField}"`
    if (name.includes("/")) return `node "${name}" has a "/" in its name, which is kept for paths into subgraphs`
    if (!Array.isArray(node.to)) return `node "${name}" needs "to": the list of nodes that it may jump to`
    if (node.verdict && node.event) return `node "${name}" has a verdict and an event, but can wait for only one`
    const lost = [...node.to, ...node.alsoTo ?? []].find((target) => !Object.hasOwn(nodes, target))
    if (lost !== undefined) return `node "${name}" has an edge to "${lost}", which does not exist`
  }
  return undefined
}

/** What is wrong with a node's options, if anything, as a sentence. */
export const faultOfNode = (node: NodeDefinition): string | undefined => {
  if (typeof node.handle !== "function") return "It needs a handler."
  if (node.kind === "action") {
    if (node.timeout !== undefined) Duration.toMillis(node.timeout)
    const { retries = 0 } = node
    return Number.isInteger(retries) && retries >= 0 ? undefined : `"retries" must be a whole number, not ${retries}.`
  }
  if (node.kind !== "decision" && node.kind !== "pattern") return undefined
  if (typeof node.fallback !== "function") return "It needs a fallback, for when the model gives no answer."
  const notFinite = Object.entries(node.thresholds ?? {}).find(([, value]) => !Number.isFinite(value))
  if (notFinite) return `The threshold "${notFinite[0]}" is ${notFinite[1]}.`
  if (node.kind === "pattern") return undefined
  return faultOfTrial(node) ?? (typeof node.questions === "function" ? undefined : faultOfQuestions(node.questions))
}
