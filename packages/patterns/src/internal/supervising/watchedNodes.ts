import {
  type Answer,
  type Answers,
  type Codec,
  Graph,
  hashOf,
  type JsonObject,
  type NodeDefinition,
  topProbability,
  type Transition
} from "decigraph"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import type { Supervised } from "../../Supervise.ts"
import { halt, move, release } from "./moves.ts"
import { isSupervised, type Made, type Plan } from "./plan.ts"
import { fromJson, jumpOf, own, type Place, type State, toJson, type Work } from "./stored.ts"

// The watched graph's nodes. Each sees its own state as before, but its transition passes through the supervisor.

/** A view or a handler's context, with its types erased. */
interface Context<S> {
  readonly state: S
  readonly input: unknown
  readonly message: string
  readonly answers?: Answers
  readonly output?: unknown
  readonly error?: unknown
}

type Handler = (context: Context<Work>) => unknown

const topLabel = (answer: Answer): string =>
  answer.type === "choice" ? answer.choice : String(answer.type === "noul" ? answer.noul > 0.5 : answer.level)

/** The schema of all that the handler of an action or a subgraph observes. */
const observedSchema = ({ graph }: Plan, name: string): Codec => {
  const [node, { event, result, verdict }] = [graph.nodes.get(name)!, graph.definition.nodes[name]!]
  const output = node.kind === "subgraph" ? node.graph.definition.output : undefined
  const error = Schema.Struct({ tag: Schema.String, message: Schema.String })
  const parts = { result, output, error, verdict, event, decidedBy: Schema.String }
  return Schema.Struct(Record.map(parts, (part) => Schema.optional(part ?? Schema.Void)))
}

/** Hashes what a side effect acts on: its input, or without one, the state and the message. */
const givenTo = ({ contextIn = "", graph }: Plan, name: string, { input, message, state }: Context<State>): string => {
  const { nodes, state: work } = graph.definition
  if (nodes[name]!.input) return hashOf(toJson(nodes[name]!.input, input))
  return hashOf([{ ...toJson(work, state.work) as JsonObject, [contextIn]: null }, message])
}

const isAlwaysWatched = ({ watch }: Plan, { kind }: NodeDefinition): boolean =>
  watch === "steps" || (watch === "decisions" && (kind === "decision" || kind === "pattern"))

/** What to keep of a step, so that the run can go back over it. */
const remembered = (plan: Plan, name: string, context: Context<State>, here: Place): Partial<State> => {
  const { state } = context
  const checkpoints = plan.checkpoints?.includes(name) ? { ...state.checkpoints, [name]: here } : undefined
  if (!plan.effectful.has(name)) return { ...checkpoints && { checkpoints } }
  const earliest = Math.min(...Object.values(checkpoints ?? state.checkpoints).map(({ at }) => at))
  const observed = toJson(observedSchema(plan, name), context) as JsonObject
  const effect = { at: here.at, node: name, given: givenTo(plan, name, context), observed }
  return { ...checkpoints && { checkpoints }, effects: [...state.effects.filter(({ at }) => at >= earliest), effect] }
}

/** Runs a node's own handler. Its transition is then held for review, or released. */
const handle = (plan: Plan, name: string, context: Context<State>, also?: Partial<State>): Transition<unknown> => {
  const { graph, watch } = plan
  const { answers = {}, input, output, state } = context
  const [node, shape] = [graph.nodes.get(name)!, graph.definition.nodes[name]!]
  const fellBack = context.error !== undefined
  const handlers = node as unknown as Partial<Record<"handle" | "fallback" | "onFailure", Handler>>
  const handler = fellBack ? handlers.fallback ?? handlers.onFailure : handlers.handle
  const intent = Graph.intentOf(handler!({ ...context, state: state.work }))
  if (intent.to !== undefined && !shape.to.includes(intent.to)) throw new Error(`It has no edge to "${intent.to}".`)

  const here = { at: state.steps, node: name, work: state.work, input: toJson(shape.input, input) }
  const changes = {
    ...also,
    ...remembered(plan, name, context, here),
    ...intent.patch && { work: { ...state.work, ...intent.patch } },
    steps: state.steps + 1
  }
  const below = node.kind === "subgraph" && isSupervised(node.graph) ? output as Supervised<unknown> : undefined
  const escalation = below?.status === "escalated" ? below.reason : null
  if (!isAlwaysWatched(plan, node) && escalation === null && !(watch === "end" && intent.type === "finish")) {
    return release(plan, state, changes, intent)
  }
  const given = Object.values<Answer>(answers)
  const held = {
    jump: jumpOf(graph, intent),
    answers: Record.map(answers as Readonly<Record<string, Answer>>, topLabel),
    probability: given.length === 0 ? null : Math.min(...given.map(topProbability)),
    fellBack,
    escalation
  }
  return move({ type: "go", to: own.review, value: undefined }, { ...changes, before: here, held })
}

const wrapped = (plan: Plan, name: string, node: NodeDefinition): NodeDefinition => {
  const onWork = (option: unknown): unknown =>
    typeof option === "function" ? (view: Context<State>) => option({ ...view, state: view.state.work }) : option
  const options = Record.map(node as unknown as Readonly<Record<string, unknown>>, (option, key) => {
    if (key === "facts") return Record.map(option as Work, (part, name) => name === "select" ? onWork(part) : part)
    if (["questions", "variables", "run", "input"].includes(key)) return onWork(option)
    if (!option || !["handle", "fallback", "onFailure"].includes(key)) return option
    return (context: Context<State>) => handle(plan, name, context)
  })
  return options as unknown as NodeDefinition
}

/** Stands in for a side effect that a retry or reset went back over: its handler gets the recorded outcome. */
const replayNode = (plan: Plan): Made => {
  const { nodes } = plan.graph.definition
  const replay = (context: Context<State>): Transition<unknown> => {
    const { input, node: name } = context.input as { readonly node: string; readonly input: JsonObject }
    const { reviews, rewound } = context.state
    const again = { ...context, input: fromJson(nodes[name]!.input, input) }
    const given = givenTo(plan, name, again)
    const index = rewound.findIndex((effect) => effect.node === name && effect.given === given)
    if (index < 0) {
      // Its old result would be false of the new input, and running it would repeat it.
      const reason = `"${name}" has had its side effect, and would now have it with something else.`
      return halt("escalated", [...reviews, { node: name, action: "escalate", reason }])
    }
    const observed = fromJson(observedSchema(plan, name), rewound[index]!.observed) as object
    return handle(plan, name, { ...again, ...observed }, { rewound: rewound.toSpliced(index, 1) })
  }
  return {
    name: own.replay,
    shape: {
      input: Schema.Struct({ node: Schema.String, input: Schema.Json }),
      to: [],
      alsoTo: [...Object.keys(nodes), own.review, own.replay]
    },
    node: { kind: "step", handle: replay as never }
  }
}

/** The nodes that a supervisor looks at after each of their steps. */
export const alwaysWatched = (plan: Plan): ReadonlyArray<string> =>
  [...plan.graph.nodes].filter(([, node]) => isAlwaysWatched(plan, node)).map(([name]) => name)

export const watchedNodes = (plan: Plan): ReadonlyArray<Made> => {
  const { effectful, graph, watch } = plan
  const alsoTo = effectful.size > 0 ? [own.review, own.replay] : [own.review]
  const made = [...graph.nodes].map(([name, node]): Made => {
    const shape = graph.definition.nodes[name]!
    const to = isAlwaysWatched(plan, node) || (watch === "end" && shape.to.length === 0) ? [own.review] : shape.to
    return { name, shape: { ...shape, to, alsoTo }, node: wrapped(plan, name, node) }
  })
  return effectful.size > 0 ? [...made, replayNode(plan)] : made
}
