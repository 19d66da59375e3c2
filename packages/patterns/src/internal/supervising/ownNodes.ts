import {
  type Codec,
  type EvaluatorError,
  type Graph,
  type NodeDefinition,
  type Transition,
  VerdictWithEdit
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import { Review, type Watched } from "../../Intervention.ts"
import type { Grade } from "../../Rubric.ts"
import { entering, halt, move, release } from "./moves.ts"
import type { Made, Plan } from "./plan.ts"
import { fromJson, intentFrom, own, type Place, type State, type Work } from "./stored.ts"
import type { Order } from "./terms.ts"
import { alwaysWatched } from "./watchedNodes.ts"

// The supervisor's nodes: review a held step, ask a person or fetch context if so ordered, then resume.

/** The held step, as the rules see it. */
const watched = ({ graph }: Plan, { before, held, retries, work }: State): Watched<Work> => {
  const { jump, ...signs } = held!
  const { question, said = [], to, value } = jump
  return {
    node: before!.node,
    state: work,
    ...to === undefined ? { next: null, output: intentFrom(graph, jump).value } : { next: to, input: value },
    said: [said, question ?? []].flat().join("\n\n"),
    ...signs,
    retries
  }
}

const placeFor = (state: State, order: Extract<Order, { action: "retry" | "reset" }>): Place | undefined =>
  order.action === "retry" ? state.before! : Object.values(state.checkpoints).find(({ node }) => node === order.to)

type Grounds = Omit<Review, "node" | "action">

const lastResort = ({ otherwise = "person" }: Plan): Order =>
  otherwise === "accept" || otherwise === "stop" ? { action: otherwise } : { action: "escalate", to: otherwise }

const faultOfCheckpoint = (state: State, order: Order): string | undefined =>
  order.action === "reset" && placeFor(state, order) === undefined
    ? `The checkpoint "${order.to}" has not been reached.`
    : undefined

/** Records an order, and sets about it. */
const obey = (plan: Plan, state: State, order: Order, grounds: Grounds): Transition<unknown> => {
  const reviews = [...state.reviews, { node: state.before!.node, action: order.action, ...grounds }]
  if (order.action === "stop") return halt("stopped", reviews)
  if (order.action === "escalate") {
    if (order.to === "parent") return halt("escalated", reviews)
    const proposal = { reason: grounds.reason, scores: grounds.scores, step: watched(plan, state) }
    return move({ type: "approve", to: own.person, value: proposal }, { reviews })
  }
  const fetches = "fetch" in order && order.fetch
  return move({ type: "go", to: fetches ? own.fetch : own.resume, value: { order, fetched: [] } }, { reviews })
}

const review = (plan: Plan, state: State, grade: Grade | undefined): Transition<unknown> => {
  const scores = grade?.scores
  const { outcome, path, trace } = plan.decide({ fields: watched(plan, state), scores: scores ?? {} })
  const reason = `The rule "${path.join(" > ")}" says to ${outcome.action}.`
  const goesBack = outcome.action === "retry" || outcome.action === "reset"
  const obstacle = goesBack && state.retries >= plan.maxRetries
    ? "No retries are left."
    : faultOfCheckpoint(state, outcome)
  return obstacle === undefined
    ? obey(plan, state, outcome, { reason, scores, trace })
    : obey(plan, state, lastResort(plan), { reason: `${reason} ${obstacle}`, scores, trace })
}

const reviewNode = (plan: Plan): object => {
  if (plan.judge === undefined) {
    return { kind: "step", handle: ({ state }: { state: State }) => review(plan, state, undefined) }
  }
  const { facts: factsOf, rubric, ...judging } = plan.judge
  return {
    kind: "pattern",
    run: ({ state }: { state: State }) => {
      const facts = factsOf(watched(plan, state))
      return facts === undefined ? Effect.undefined : rubric.judge({ ...judging, facts })
    },
    handle: ({ result, state }: { result: Grade | undefined; state: State }) => review(plan, state, result),
    fallback: ({ error, state }: { error: EvaluatorError; state: State }) =>
      obey(plan, state, lastResort(plan), { reason: `The judge gave no answer: ${error.message}` })
  }
}

interface Decided {
  readonly state: State
  readonly verdict: { readonly approved: boolean; readonly note?: string; readonly edit?: Order }
  readonly decidedBy: string | undefined
}

/** A person's orders are not bounded by `maxRetries`: each one takes a person. */
const hearPerson = (plan: Plan, { decidedBy = "A person", state, verdict }: Decided): Transition<unknown> => {
  const { approved, edit = { action: "accept" }, note } = verdict
  const order: Order = approved ? edit : { action: "stop" }
  const obstacle = faultOfCheckpoint(state, order)
  if (obstacle !== undefined) return obey(plan, state, { action: "escalate", to: "person" }, { reason: obstacle })
  const reason = `${decidedBy} says to ${order.action}${note === undefined ? "." : `: ${note}`}`
  return obey(plan, state, order, { reason })
}

const overridden = (plan: Plan, held: Graph.Intent, order: Extract<Order, { action: "override" }>): Graph.Intent => {
  const { input = null, output, say, to } = order
  const said = say === undefined ? [] : [say]
  if (to !== undefined) return { ...entering(plan, to, fromJson(plan.graph.definition.nodes[to]!.input, input)), said }
  if ("output" in order) return { type: "finish", value: output, said }
  return held.type === "ask" ? { ...held, said: [], question: say ?? "" } : { ...held, said }
}

interface Orders {
  readonly order: Extract<Order, { action: "accept" | "override" | "retry" | "reset" }>
  readonly fetched: ReadonlyArray<string>
}

const resume = (plan: Plan, state: State, { fetched, order }: Orders): Transition<unknown> => {
  const { contextIn, graph } = plan
  const held = intentFrom(graph, state.held!.jump)
  if (order.action === "accept") return release(plan, state, {}, held)
  if (order.action === "override") {
    return release(plan, state, { work: { ...state.work, ...order.set } }, overridden(plan, held, order))
  }
  const { at, input, node, work } = placeFor(state, order)!
  const context = contextIn === undefined ? undefined : {
    [contextIn]: [...new Set([state.work[contextIn] as ReadonlyArray<string>, order.context ?? [], fetched].flat())]
  }
  const changes = {
    work: { ...work, ...context },
    retries: state.retries + 1,
    checkpoints: Record.filter(state.checkpoints, (place) => place.at <= at),
    effects: state.effects.filter((effect) => effect.at < at),
    rewound: [...state.effects.filter((effect) => effect.at >= at), ...state.rewound]
  }
  return release(plan, state, changes, entering(plan, node, fromJson(graph.definition.nodes[node]!.input, input)))
}

export const ownNodes = (plan: Plan): ReadonlyArray<Made> => {
  const { checkpoints = [], effectful, fetch, graph: { definition: { nodes } }, terms } = plan
  const made = (name: string, shape: Made["shape"], node: object): Made => ({
    name,
    shape,
    node: node as NodeDefinition
  })
  const Texts = Schema.Array(Schema.String)
  const input: Codec = Schema.Struct({ order: terms.outcome, fetched: Texts })
  const onward = fetch ? [own.fetch, own.resume] : [own.resume]
  const usual = new Set([...checkpoints, ...alwaysWatched(plan).flatMap((name) => nodes[name]!.to)])
  type Ordered = { readonly state: State; readonly input: Orders }

  return [
    made(own.review, { to: [...onward, own.person] }, reviewNode(plan)),
    made(
      own.person,
      {
        input: Schema.Struct({ reason: Schema.String, scores: Review.fields.scores, step: terms.fields }),
        verdict: VerdictWithEdit(terms.outcome),
        to: [own.resume],
        alsoTo: [...onward, own.person]
      },
      { kind: "step", handle: (decided: Decided) => hearPerson(plan, decided) }
    ),
    ...fetch === undefined ?
      [] :
      [made(
        own.fetch,
        { input, result: Texts, to: [own.resume] },
        {
          kind: "action",
          readOnly: true,
          run: ({ state }: Ordered) => fetch(watched(plan, state)),
          handle: ({ input: { order }, result }: Ordered & { readonly result: ReadonlyArray<string> }) =>
            move({ type: "go", to: own.resume, value: { order, fetched: result } }, {})
        }
      )],
    made(
      own.resume,
      { input, to: [...usual], alsoTo: [...Object.keys(nodes), ...effectful.size > 0 ? [own.replay] : []] },
      { kind: "step", handle: ({ input, state }: Ordered) => resume(plan, state, input) }
    )
  ]
}
