import { type ChoiceAnswer, type ChoiceQuestion, type Evaluator, Graph, type Json } from "decigraph"
import * as Schema from "effect/Schema"
import type { Clarified, ClarifySettings, Exchange, LabelOf } from "./Clarify.ts"
import { faultOfSettings, takeTurn } from "./internal/clarifying.ts"
import { emptyAccount, Tally } from "./internal/Tally.ts"
import { type Account, PatternUsage } from "./Pattern.ts"
import { Trace } from "./Trace.ts"

/** What `clarifyGraph` finishes with: the result of `clarify`, or the reason `failed` where that would fail. */
export type ClarifyOutput<Label extends string> =
  | Clarified<ChoiceAnswer<Label>>
  | Account & { readonly reason: "failed"; readonly message: string; readonly exchanges: ReadonlyArray<Exchange> }

const soFar = {
  exchanges: Schema.Array(Schema.Struct({ asked: Schema.String, reply: Schema.String })),
  trace: Trace,
  usage: PatternUsage
}

const Answer = Schema.Struct({
  type: Schema.Literal("choice"),
  choice: Schema.String,
  probabilities: Schema.Record(Schema.String, Schema.Finite),
  confidence: Schema.Finite,
  margin: Schema.Finite
})

const Output = Schema.Union([
  Schema.Struct({ reason: Schema.Literals(["sure", "unsure", "budget"]), answer: Schema.optional(Answer), ...soFar }),
  Schema.Struct({ reason: Schema.Literal("failed"), message: Schema.String, ...soFar })
])

/**
 * `clarify` as a graph, for a `subgraph` node. Its input is the facts. Each question to the person is a stored wait,
 * so the reply may come days later, to another process. Throws when a setting is wrong.
 */
export const clarifyGraph = <const Q extends ChoiceQuestion>(
  options: ClarifySettings<Q>
): Graph.Graph<Json, ClarifyOutput<LabelOf<Q>>, unknown, never, Evaluator> => {
  const settings = options as ClarifySettings<ChoiceQuestion>
  const fault = faultOfSettings(settings)
  if (fault !== undefined) throw new Error(`clarifyGraph: ${fault}`)

  const Clarify = Graph.define("clarify", {
    state: Schema.Struct(soFar),
    initial: { exchanges: [], ...emptyAccount },
    output: Output,
    start: "weigh",
    nodes: { weigh: { input: Schema.Json, to: ["hear"] }, hear: { input: Schema.Json, to: ["weigh"] } }
  })

  const weigh = Clarify.pattern("weigh", {
    thresholds: { atLeast: settings.atLeast },
    run: ({ input, state, thresholds }) =>
      takeTurn(new Tally("clarify", settings, state), { ...settings, ...thresholds }, input, state.exchanges),
    handle: ({ ask, finish, input, result }) =>
      "result" in result ? finish(result.result) : ask("hear", result.ask, input).set(result.account),
    fallback: ({ error: { message, trace, usage }, finish, state: { exchanges } }) =>
      finish({ reason: "failed", message, exchanges, trace, usage })
  })

  const hear = Clarify.step(
    "hear",
    ({ asked, go, input, message, state }) =>
      go("weigh", input).set({ exchanges: [...state.exchanges, { asked, reply: message }] })
  )

  // The stored answer's labels are those of the question, which its schema does not say.
  return Clarify.build({ weigh, hear }) as never
}
