import { type Evaluator, type GenerateOptions, type Generator, GeneratorError, Graph, Usage } from "decigraph"
import * as Schema from "effect/Schema"
import { type AnySettings, failedWith, faultOfSettings, judgeDraft, writeDraft } from "./internal/refining.ts"
import { emptyAccount, Tally } from "./internal/Tally.ts"
import { PatternUsage } from "./Pattern.ts"
import type { Refined, RefineSettings } from "./Refine.ts"
import { Grade } from "./Rubric.ts"
import { Trace } from "./Trace.ts"

/** What to write from a graph's input, and how to judge it. */
export interface RefineGraphOptions<I, A, Q> extends RefineSettings<A, Q> {
  readonly input: Schema.Codec<I, unknown>
  /** The first request. Later ones add feedback, and 1 to any `seed`. */
  readonly write: (input: NoInfer<I>) => GenerateOptions
  /** What the judge reads. Default: the value alone. */
  readonly facts?: ((value: NoInfer<A>, input: NoInfer<I>) => unknown) | undefined
}

/**
 * `refine` as a graph, for a `subgraph` node. Each draft and each judgement is a step, so a crash loses neither. Where
 * `refine` would fail, it finishes with the reason `failed`. Throws when a setting is wrong.
 */
export const refineGraph = <I, Q, A = string>(
  options: RefineGraphOptions<I, A, Q>
): Graph.Graph<I, Refined<A, Q>, unknown, never, Evaluator | Generator> => {
  const settings = options as unknown as AnySettings
  const fault = faultOfSettings(settings)
  if (fault !== undefined) throw new Error(`refineGraph: ${fault}`)
  const { facts, input: request, write: first } = options as RefineGraphOptions<unknown, unknown, Q>
  const { atLeast, atMost, schema = Schema.String } = settings

  const written = { value: schema as Schema.Codec<unknown, unknown>, isCut: Schema.Boolean }
  const Attempt = Schema.Struct({ ...written, grade: Grade, passed: Schema.Boolean })
  const Draft = Schema.Union([
    Schema.Struct({ ...written, usage: Usage }),
    Schema.Struct({ reason: GeneratorError.fields.reason, message: Schema.String, usage: Usage })
  ])
  const account = { trace: Trace, usage: PatternUsage }

  const Refine = Graph.define("refine", {
    state: Schema.Struct({
      tries: Schema.Array(Schema.Union([Attempt, Schema.Struct({ fault: Schema.String })])),
      ...account
    }),
    initial: { tries: [], ...emptyAccount },
    output: Schema.Struct({
      reason: Schema.Literals(["passed", "stalled", "stopped", "maxAttempts", "budget", "failed"]),
      message: Schema.optionalKey(Schema.String),
      kept: Schema.Array(Attempt),
      attempts: Schema.Array(Attempt),
      ...account
    }),
    start: "write",
    nodes: {
      write: { input: request, result: Draft, to: ["judge"] },
      judge: { input: Schema.Struct({ request, draft: Draft }), to: ["write"] }
    }
  })

  const write = Refine.action("write", {
    readOnly: true,
    run: ({ input, state }) => writeDraft(settings, first(input), state.tries),
    handle: ({ go, input, result }) => go("judge", { request: input, draft: result })
  })

  const judge = Refine.pattern("judge", {
    thresholds: (atLeast === undefined ? { atMost } : { atLeast }) as Readonly<Record<string, number>>,
    run: ({ input, state, thresholds }) =>
      judgeDraft(
        new Tally("refine", settings, state),
        { ...settings, ...thresholds },
        facts && ((value) => facts(value, input.request)),
        state.tries,
        input.draft
      ),
    handle: ({ finish, go, input, result }) =>
      "result" in result ? finish(result.result) : go("write", input.request).set(result),
    fallback: ({ error, finish, state }) => finish(failedWith(settings, state.tries, error))
  })

  // The stored grades have the rubric's dimensions, which their schema does not say.
  return Refine.build({ write, judge }) as never
}
