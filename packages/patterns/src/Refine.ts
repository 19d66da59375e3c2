import type { Evaluator, GenerateOptions, Generator, JsonObject } from "decigraph"
import * as Effect from "effect/Effect"
import type * as Schema from "effect/Schema"
import { type AnySettings, failedWith, faultOfSettings, judgeDraft, type Try, writeDraft } from "./internal/refining.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"
import type { Grade, Rubric } from "./Rubric.ts"

/** Something that was written and judged. */
export interface Attempt<A, Q> {
  readonly value: A
  readonly grade: Grade<Q>
  readonly passed: boolean
  /** Whether `maxTokens` stopped it. Such an attempt never passes. */
  readonly isCut: boolean
}

/** What `refine` and `refineGraph` both take. `guidance`, `variables`, `examples` and `model` are the judge's. */
export interface RefineSettings<A, Q> extends CommonOptions {
  /** What to write. Default: text. */
  readonly schema?: Schema.Codec<A, unknown> | undefined
  readonly rubric: Rubric<Q>
  readonly examples?: ReadonlyArray<JsonObject> | undefined
  /** An attempt passes when its overall score is at least this, or at most `atMost`. Give one of the two. */
  readonly atLeast?: number | undefined
  readonly atMost?: number | undefined
  /** The most times to write, counting replies that miss the schema. */
  readonly maxAttempts: number
  /** Whether to stop at the first attempt that passes. Default: true. */
  readonly stopOnPass?: boolean | undefined
  /** Stops after this many attempts in a row that did not beat the best. */
  readonly patience?: number | undefined
  /** A stop condition of your own. */
  readonly stopWhen?: ((attempts: ReadonlyArray<NoInfer<Attempt<A, Q>>>) => boolean) | undefined
  /** Default: `highest`, or `lowest` with `atMost`. The earliest wins a tie, and a whole attempt beats a cut one. */
  readonly keep?: "highest" | "lowest" | "latest" | "firstPassing" | "all" | undefined
  /** What to tell the writer about an attempt. Default: the rubric's advice on each merit below `atLeast`. */
  readonly feedback?: ((attempt: NoInfer<Attempt<A, Q>>) => string) | undefined
  /** Shows the writer each earlier attempt with its feedback. Default: only the latest feedback. */
  readonly showEarlier?: boolean | undefined
}

/** What to write, and how to judge it. */
export interface RefineOptions<A, Q> extends RefineSettings<A, Q> {
  /** The first request. Later ones add feedback, and 1 to any `seed`. */
  readonly write: GenerateOptions
  /** What the judge reads. Default: the value alone. */
  readonly facts?: ((value: NoInfer<A>) => unknown) | undefined
}

/** What refining came to. Its `usage` has the tokens and cost of both models. */
export interface Refined<A, Q> extends Account {
  /** `failed` means that a model gave no answer, or that no reply fitted the schema: `message` says which. */
  readonly reason: "passed" | "stalled" | "stopped" | "maxAttempts" | "budget" | "failed"
  readonly message?: string
  /** What `keep` chose: one attempt, or all. It is empty where there was none to choose. */
  readonly kept: ReadonlyArray<Attempt<A, Q>>
  readonly attempts: ReadonlyArray<Attempt<A, Q>>
}

/**
 * Writes, judges, and writes again with feedback. It fails only if it has no judged attempt to give. In a graph use
 * `refineGraph`, which records each attempt as a step.
 */
export const refine: <Q, A = string>(
  options: RefineOptions<A, Q>
) => Effect.Effect<Refined<A, Q>, PatternError, Evaluator | Generator> = Effect.fnUntraced(
  function*<A, Q>(given: RefineOptions<A, Q>) {
    const options = given as unknown as AnySettings & Pick<RefineOptions<unknown, never>, "write" | "facts">
    const tally = new Tally("refine", options)
    yield* tally.refuse(faultOfSettings(options))
    let tries: ReadonlyArray<Try> = []
    while (true) {
      const round = Effect.flatMap(
        writeDraft(options, options.write, tries),
        (draft) => judgeDraft(tally, options, options.facts, tries, draft)
      )
      const next = yield* Effect.catchIf(
        round,
        () => tries.some((one) => "grade" in one),
        (error) => Effect.succeed({ result: failedWith(options, tries, error) })
      )
      if ("result" in next) return next.result as unknown as Refined<A, Q>
      tries = next.tries
    }
  }
)
