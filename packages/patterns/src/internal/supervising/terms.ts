import type { Codec, Graph } from "decigraph"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import type { AddedContext, Intervention, Watched } from "../../Intervention.ts"
import type { Terms } from "../../Rules.ts"
import { exactStruct } from "../exactStruct.ts"
import type { AnyOptions } from "./plan.ts"
import { patchSchema, signs, type Work } from "./stored.ts"

// What a supervisor's rules may speak of, and what they and a person may order.

export type Order = Intervention<Work>
type OrderTo<Action> = Extract<Order, { readonly action: Action }>

const { optionalKey } = Schema

const orderSchema = (graph: Graph.Graph, { checkpoints = [], contextIn, fetch }: AnyOptions): Codec => {
  const { nodes, output = Schema.Void } = graph.definition
  const action = (name: Order["action"]): { readonly action: Codec } => ({ action: Schema.Literal(name) })
  const added = { context: optionalKey(Schema.String), fetch: optionalKey(Schema.Boolean) }

  const faultOfContext = (order: AddedContext): string | undefined => {
    if (order.fetch && fetch === undefined) return `The supervisor has no "fetch".`
    const adds = order.fetch || order.context !== undefined
    return adds && contextIn === undefined ? `The supervisor has no "contextIn" to add context to.` : undefined
  }
  const faultOfReset = (order: OrderTo<"reset">): string | undefined =>
    checkpoints.includes(order.to) ? faultOfContext(order) : `"${order.to}" is not one of the checkpoints.`
  const faultOfOverride = (order: OrderTo<"override">): string | undefined => {
    if (order.to === undefined) return "input" in order ? `An "input" needs a "to".` : undefined
    if ("output" in order) return `An override takes "to" or "output", and not both.`
    if (!graph.nodes.has(order.to)) return `There is no node "${order.to}".`
    const { input = Schema.Null } = nodes[order.to]!
    const decoded = Schema.decodeUnknownResult(Schema.toCodecJson(input))(order.input ?? null)
    return Result.isFailure(decoded) ? `The input of "${order.to}" does not fit: ${decoded.failure.message}` : undefined
  }

  return Schema.Union([
    exactStruct(action("accept")),
    exactStruct({
      ...action("override"),
      set: optionalKey(exactStruct(patchSchema(graph).fields)),
      to: optionalKey(Schema.String),
      input: optionalKey(Schema.Json),
      output: optionalKey(output),
      say: optionalKey(Schema.String)
    }, faultOfOverride),
    exactStruct({ ...action("retry"), ...added }, faultOfContext),
    exactStruct({ ...action("reset"), to: Schema.String, ...added }, faultOfReset),
    exactStruct(action("stop")),
    exactStruct({ ...action("escalate"), to: Schema.Literals(["parent", "person"]) })
  ])
}

export const termsOf = (graph: Graph.Graph, options: AnyOptions): Required<Terms<Watched<Work>, string, Order>> => {
  const { nodes, output = Schema.Void, state } = graph.definition
  const node = Schema.Literals(Object.keys(nodes))
  const fields = Schema.Struct({
    node,
    state,
    next: Schema.NullOr(node),
    input: optionalKey(Schema.Json),
    output: optionalKey(output),
    said: Schema.String,
    ...signs,
    retries: Schema.Int
  })
  return { fields, scores: options.judge?.rubric.scores ?? [], outcome: orderSchema(graph, options) } as never
}
