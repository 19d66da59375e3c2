import * as Cause from "effect/Cause"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Latch from "effect/Latch"
import type { EvaluatorReply, EvaluatorRequest } from "../Evaluator.ts"
import { EvaluatorError } from "../EvaluatorError.ts"
import { monotonicMillis } from "./limit.ts"
import { nothingSpent, spentWith } from "./spending.ts"
import { checkCount, positiveMillis, type Wrapper } from "./wrapper.ts"

/** What may be spent. A limit that is left out does not apply. */
export interface BudgetOptions {
  /** Counted by `attempts`: a retry counts, and an answer from a cache does not. */
  readonly calls?: number | undefined
  /** Input and output together. They are known only afterwards, so the last call may go past the limit. */
  readonly tokens?: number | undefined
  /** From the start of the first evaluation. Those still running at its end are cancelled. */
  readonly time?: Duration.Input | undefined
}

/** Stands in for a count that the model has not reported, which must not pass for 0. */
const estimateTokens = ({ facts, guidance, questions }: EvaluatorRequest): number =>
  Math.ceil(JSON.stringify([facts, guidance, questions]).length / 3)

/** Fails with `BudgetExceeded` once the calls, the tokens or the time are used up. */
export const budget = ({ calls = Infinity, time = Infinity, tokens = Infinity }: BudgetOptions): Wrapper => {
  checkCount("budget: calls", calls, 0)
  checkCount("budget: tokens", tokens, 0)
  const ms = positiveMillis("budget: time", time)
  return (inner) => {
    const spent = { calls: 0, tokens: 0 }
    // What the calls under way may yet spend. A call that this leaves no room for waits until they have settled.
    const held = { calls: 0, tokens: 0 }
    const settled = Latch.makeUnsafe()
    let dearestCall = 0
    let deadline: number | undefined

    const exceeded = (what: string, spending: object = nothingSpent): EvaluatorError =>
      new EvaluatorError({ reason: "BudgetExceeded", message: `The budget of ${what} is used up.`, ...spending })

    const settle = (hold: number, estimate: number, exit: Exit.Exit<EvaluatorReply, EvaluatorError>): void => {
      const outcome = Exit.isSuccess(exit) ? exit.value : exit.cause.reasons.find(Cause.isFailReason)?.error
      const { attempts, usage } = spentWith(nothingSpent, outcome ?? { usage: {} })
      const used = (usage.inputTokens ?? estimate) + (usage.outputTokens ?? 0)
      dearestCall = Math.max(dearestCall, used)
      spent.calls += attempts
      spent.tokens += used
      held.calls--
      held.tokens -= hold
    }

    const admit = (request: EvaluatorRequest): Effect.Effect<EvaluatorReply, EvaluatorError> =>
      Effect.uninterruptibleMask((restore) => {
        if (spent.calls >= calls) return Effect.fail(exceeded(`${calls} calls`))
        if (spent.tokens >= tokens) return Effect.fail(exceeded(`${tokens} tokens`))
        if (spent.calls + held.calls >= calls || spent.tokens + held.tokens >= tokens) {
          settled.closeUnsafe()
          return restore(Effect.andThen(settled.await, () => admit(request)))
        }
        const estimate = tokens === Infinity ? 0 : estimateTokens(request)
        // Until one call has shown what they cost, it holds the whole budget.
        const hold = tokens === Infinity ? 0 : dearestCall === 0 ? tokens : Math.max(estimate, dearestCall)
        held.calls++
        held.tokens += hold
        return Effect.onExit(restore(Effect.suspend(() => inner.weigh(request))), (exit) =>
          Effect.sync(() => {
            settle(hold, estimate, exit)
            settled.openUnsafe()
          }))
      })

    return {
      ...inner,
      weigh: (request) =>
        ms === Infinity ? admit(request) : Effect.flatMap(monotonicMillis, (now) => {
          deadline ??= now + ms
          if (now >= deadline) return Effect.fail(exceeded(`${ms / 1000} s`))
          // What a cancelled call cost is unknown.
          const orElse = () => Effect.fail(exceeded(`${ms / 1000} s`, {}))
          return Effect.timeoutOrElse(admit(request), { duration: deadline - now, orElse })
        })
    }
  }
}
