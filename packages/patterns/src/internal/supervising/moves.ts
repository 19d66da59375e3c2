import { Graph, type Transition } from "decigraph"
import type { Review } from "../../Intervention.ts"
import type { Plan } from "./plan.ts"
import { own, type State, toJson } from "./stored.ts"

// The supervised graph's transitions. Each takes the state as it was, and the changes to make to it.

export const move = (intent: Graph.Intent, changes: Partial<State>): Transition<unknown> =>
  Graph.transitionOf({ ...intent, patch: changes })

/** Ends the run before the watched graph has. */
export const halt = (
  status: "stopped" | "escalated",
  reviews: ReadonlyArray<Review>,
  changes?: Partial<State>
): Transition<unknown> =>
  move({ type: "finish", value: { status, reason: reviews.at(-1)!.reason, reviews } }, { ...changes, reviews })

const translated = (plan: Plan, state: State, intent: Graph.Intent): Graph.Intent => {
  const { deadline, to = "", type, value, ...words } = intent
  if (type === "finish") return { ...intent, value: { status: "finished", output: value, reviews: state.reviews } }
  const otherwise = deadline &&
    { ...translated(plan, state, deadline.otherwise), patch: { work: { ...state.work, ...deadline.otherwise.patch } } }
  const timed = otherwise && { deadline: { ...deadline, otherwise } }
  if (!state.rewound.some(({ node }) => node === to)) return { ...intent, ...timed }
  // Any verdict or event that the side effect waited for is in its record too, so nobody is asked again.
  const replay = { to: own.replay, value: { node: to, input: toJson(plan.graph.definition.nodes[to]!.input, value) } }
  return type === "ask" ? { ...intent, ...replay, ...timed } : { ...words, ...replay, type: "go" }
}

/** Lets a transition of the watched graph take effect. Every way into its nodes leads through here. */
export const release = (plan: Plan, state: State, changes: Partial<State>, intent: Graph.Intent): Transition<unknown> =>
  move(translated(plan, { ...state, ...changes }, intent), changes)

/** The jump into a node that the node's own shape calls for. */
export const entering = ({ graph }: Plan, to: string, value: unknown): Graph.Intent => {
  const { event, verdict } = graph.definition.nodes[to]!
  return { type: verdict ? "approve" : event ? "event" : "go", to, value }
}
