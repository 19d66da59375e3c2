import {
  addUsage,
  evaluate,
  type EvaluateOptions,
  type Evaluation,
  type Evaluator,
  type EvaluatorError,
  noUsage,
  type QuestionMap,
  type Usage,
  usageOfFailure
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { type Account, type CommonOptions, PatternError, type PatternUsage } from "../Pattern.ts"
import type { TraceStep } from "../Trace.ts"

/** One evaluation. What it leaves out comes from the pattern's options. */
export type Request<Q> = Pick<EvaluateOptions<unknown, Q>, "facts" | "questions" | "guidance" | "model" | "examples">

/** The account of a pattern that has done nothing yet. */
export const emptyAccount: Account = { trace: [], usage: { evaluations: 0, reads: 0, ...noUsage } }

/** Keeps one pattern's budget, trace and usage. Every evaluation of a pattern goes through it. */
export class Tally {
  private readonly pattern: string
  private readonly options: CommonOptions
  private readonly trace: Array<TraceStep>
  private usage: PatternUsage

  constructor(pattern: string, options: CommonOptions, soFar: Account = emptyAccount) {
    this.pattern = pattern
    this.options = options
    this.trace = [...soFar.trace]
    this.usage = soFar.usage
  }

  /** How many more evaluations the budget allows. */
  get left(): number {
    return (this.options.maxEvaluations ?? Infinity) - this.usage.evaluations
  }

  get account(): Account {
    return { trace: [...this.trace], usage: this.usage }
  }

  /** Adds a step to the trace, and gives its index. */
  note(step: TraceStep): number {
    // Without its empty fields, a trace is the same after a trip through JSON.
    return this.trace.push(Object.fromEntries(Object.entries(step).filter(([, v]) => v !== undefined)) as TraceStep) - 1
  }

  /** Changes what became of a step. */
  amend(step: number, outcome: TraceStep["outcome"]): void {
    this.trace[step] = { ...this.trace[step]!, outcome }
  }

  /** The pattern's result. */
  stop<const A extends { readonly reason: string }>(result: A): A & Account {
    return { ...result, ...this.account }
  }

  error(reason: PatternError["reason"], message: string, cause?: unknown): PatternError {
    return new PatternError({ reason, message: `${this.pattern}: ${message}`, cause, ...this.account })
  }

  modelError(cause: EvaluatorError): PatternError {
    return this.error(cause.reason === "InvalidRequest" ? "InvalidInput" : "ModelFailed", cause.message, cause)
  }

  /** Fails with a fault in the input, if there is one. */
  refuse(fault: string | undefined): Effect.Effect<void, PatternError> {
    return fault === undefined ? Effect.void : Effect.fail(this.error("InvalidInput", fault))
  }

  /** Runs a function of the caller's, so that the account survives its failure. */
  callback<A, R>(what: string, effect: Effect.Effect<A, unknown, R>): Effect.Effect<A, PatternError, R> {
    return Effect.mapError(
      effect,
      (cause) =>
        this.error("CallbackFailed", `${what} failed${cause instanceof Error ? `: ${cause.message}` : "."}`, cause)
    )
  }

  /**
   * Makes evaluations at once; the caller keeps them within `left`. All of them end before any is counted, and they
   * are counted in the order given. So neither a budget nor a failure makes a result depend on timing, and a pattern
   * that runs again on recorded answers does the same again.
   */
  askAll<Q extends QuestionMap>(
    requests: ReadonlyArray<Request<Q>>
  ): Effect.Effect<ReadonlyArray<Result.Result<Evaluation<Q>, EvaluatorError>>, never, Evaluator> {
    const { guidance, model, variables } = this.options
    const askOne = (request: Request<Q>) =>
      Effect.result(evaluate<unknown, Q>({
        ...request,
        guidance: request.guidance ?? guidance,
        model: request.model ?? model,
        variables
      }))
    return Effect.map(Effect.forEach(requests, askOne, { concurrency: "unbounded" }), (results) => {
      for (const result of results) {
        if (Result.isSuccess(result)) this.count(Object.keys(result.success.answers).length, result.success.usage)
        // A malformed request never reached a model.
        else if (result.failure.reason !== "InvalidRequest") this.count(0, usageOfFailure(result.failure))
      }
      return results
    })
  }

  /** Makes one evaluation; the caller has checked `left`. */
  ask<Q extends QuestionMap>(request: Request<Q>): Effect.Effect<Evaluation<Q>, PatternError, Evaluator> {
    return Effect.flatMap(
      this.askAll([request]),
      ([result]) => Effect.mapError(Effect.fromResult(result!), (error) => this.modelError(error))
    )
  }

  /** Counts the tokens and cost of a call that was no evaluation. */
  spend(usage: Usage): void {
    const { evaluations, reads } = this.usage
    this.usage = { evaluations, reads, ...addUsage(this.usage, usage) }
  }

  private count(reads: number, usage: Usage): void {
    const before = this.usage
    this.usage = { evaluations: before.evaluations + 1, reads: before.reads + reads, ...addUsage(before, usage) }
  }
}
