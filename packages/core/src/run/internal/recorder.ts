import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Semaphore from "effect/Semaphore"
import { weighChecked } from "../../Evaluate.ts"
import type { EvaluatorReply, EvaluatorRequest, EvaluatorService } from "../../Evaluator.ts"
import { EvaluatorError, usageOfFailure } from "../../EvaluatorError.ts"
import { hashOfRequest } from "../../Fingerprint.ts"
import type { Usage } from "../../Usage.ts"
import type { Entry, Recorded } from "../Entry.ts"
import type { Generation } from "../Generation.ts"
import type { RunError } from "../RunError.ts"
import { pathOf } from "../Snapshot.ts"
import type { Session } from "./session.ts"

/** Carries a failed commit through a pattern or an action, as a defect, so that neither takes it for its own error. */
export class CommitFailed {
  readonly error: RunError
  constructor(error: RunError) {
    this.error = error
  }
}

/** A count that is not a number is unknown. As JSON it would be null, and make the run unreadable. */
export const storable = (usage: Usage = {}): Usage =>
  Object.fromEntries(Object.entries(usage).filter(([, count]) => Number.isFinite(count)))

const replay = (recorded: Recorded): Effect.Effect<EvaluatorReply, EvaluatorError> => {
  const { error, model, reportedModel, usage, weights = {} } = recorded
  return error === undefined
    ? Effect.succeed({ weights, model: reportedModel ?? model, usage })
    : Effect.fail(new EvaluatorError({ ...error, model, usage }))
}

/** Records the calls that a turn makes to models, and answers from the record where a step is run again. */
export class Recorder {
  private readonly session: Session
  private readonly clock: Clock.Clock
  private readonly oneCommitAtATime = Semaphore.makeUnsafe(1)

  constructor(session: Session, clock: Clock.Clock) {
    this.session = session
    this.clock = clock
  }

  private place(): { readonly at: number; readonly node: string; readonly step: number } {
    const { snapshot } = this.session
    return { at: this.clock.currentTimeMillisUnsafe(), node: pathOf(snapshot), step: snapshot.step }
  }

  private store(entry: Entry): Effect.Effect<void> {
    this.session.add(entry)
    return Effect.uninterruptible(this.oneCommitAtATime.withPermit(this.session.commit))
      .pipe(Effect.catch((error) => Effect.die(new CommitFailed(error))))
  }

  readonly generated = (generation: Generation): Effect.Effect<void> =>
    Effect.suspend(() =>
      this.store({ type: "generated", ...this.place(), ...generation, usage: storable(generation.usage) })
    )

  /**
   * Wraps an evaluator. A decision's one call is committed with its step, which follows at once. A pattern's calls
   * are committed as they return. So are an action's, but its retries must reach the model where that failed.
   * A mistake in the examples is a defect, so that it reaches no fallback.
   */
  wrap(evaluator: EvaluatorService, kind: "decision" | "pattern" | "action", nodeModel?: string): EvaluatorService {
    const { clock, session } = this
    // Each record serves one call, so a pattern that asks again after a failure gets each outcome in its turn.
    let unused: { readonly step: number; readonly records: Array<Recorded> } | undefined

    const call = (request: EvaluatorRequest, hash: string): Effect.Effect<EvaluatorReply, EvaluatorError> => {
      const startedAt = clock.monotonicTimeNanosUnsafe()
      const asked = weighChecked(evaluator, request).pipe(Effect.provideService(Clock.Clock, clock), Effect.result)
      return Effect.flatMap(asked, (result) => {
        const outcome = Result.isSuccess(result) ? result.success : result.failure
        const isError = outcome instanceof EvaluatorError
        if (isError && outcome.part !== undefined && kind !== "action") return Effect.die(outcome)
        const entry: Entry = {
          type: "evaluated",
          ...this.place(),
          request: hash,
          facts: request.facts,
          questions: request.questions,
          guidance: request.guidance,
          weights: isError ? undefined : outcome.weights,
          error: isError ? { reason: outcome.reason, message: outcome.message, question: outcome.question } : undefined,
          model: request.model ?? evaluator.model,
          reportedModel: isError ? undefined : outcome.model,
          usage: storable(isError ? usageOfFailure(outcome) : outcome.usage),
          attempts: outcome.attempts ?? 1,
          ms: Math.round(Number(clock.monotonicTimeNanosUnsafe() - startedAt) / 1e4) / 100
        }
        if (kind !== "decision") return Effect.andThen(this.store(entry), Effect.fromResult(result))
        session.add(entry)
        return Effect.fromResult(result)
      })
    }

    return {
      model: nodeModel ?? evaluator.model,
      identity: (model) => evaluator.identity(model ?? nodeModel),
      weigh: (given) =>
        Effect.suspend(() => {
          const { snapshot } = session
          const request = { ...given, model: given.model ?? nodeModel, node: pathOf(snapshot) }
          if (unused?.step !== snapshot.step) {
            const records = snapshot.recorded.filter(({ error }) => kind !== "action" || error === undefined)
            unused = { step: snapshot.step, records }
          }
          const hash = hashOfRequest(request)
          const index = unused.records.findIndex((record) => record.request === hash)
          return index < 0 ? call(request, hash) : replay(unused.records.splice(index, 1)[0]!)
        })
    }
  }
}
