import * as Duration from "effect/Duration"
import type { NodeDefinition, Thresholds, Trial } from "../Node.ts"

type DecisionNode = Extract<NodeDefinition, { readonly kind: "decision" }>

/** A node with the parts that are given replaced. Thresholds are replaced one by one. */
export const altered = (
  node: DecisionNode,
  { examples, guidance, model, thresholds }: { readonly [Part in keyof Trial]?: Trial[Part] | undefined } = {}
): DecisionNode => ({
  ...node,
  ...guidance !== undefined && { guidance },
  ...model !== undefined && { model },
  ...examples && { examples },
  ...thresholds && { thresholds: { ...node.thresholds, ...thresholds as Thresholds } }
})

/** What is wrong with a node's trial, if anything, as a sentence. */
export const faultOfTrial = ({ thresholds = {}, trial }: DecisionNode): string | undefined => {
  if (trial === undefined) return undefined
  const { name, share, timeout } = trial
  if (typeof name !== "string" || name === "") return "Its trial needs a name."
  if (share !== "shadow" && !(typeof share === "number" && share >= 0 && share <= 1)) {
    return `The share of its trial must be "shadow" or from 0 to 1, not ${share}.`
  }
  if (timeout !== undefined) Duration.toMillis(timeout)
  for (const [threshold, value] of Object.entries(trial.thresholds ?? {})) {
    if (!Object.hasOwn(thresholds, threshold)) return `Its trial sets "${threshold}", which is not its threshold.`
    if (!Number.isFinite(value)) return `The threshold "${threshold}" of its trial is ${value}.`
  }
  return undefined
}
