import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Result from "effect/Result"
import { LRUCache } from "lru-cache"
import { checkReply } from "../Evaluate.ts"
import type { EvaluatorReply, EvaluatorRequest } from "../Evaluator.ts"
import type { EvaluatorError } from "../EvaluatorError.ts"
import { hashOfRequest } from "../Fingerprint.ts"
import { nothingSpent } from "./spending.ts"
import { checkCount, type Wrapper } from "./wrapper.ts"

type Outcome = Result.Result<EvaluatorReply, EvaluatorError>

/** A call under way, which identical requests join. */
interface SharedCall {
  readonly fiber: Fiber.Fiber<Outcome>
  callers: number
  /** Whether a caller has been given its cost. */
  isBilled: boolean
}

/**
 * Remembers the `capacity` replies (default: 1,000) that were used last, and no failures. Identical requests at the same
 * time share one call, which is cancelled only when all of them are. One caller is given its cost; every other reply
 * has 0 `attempts` and no usage.
 */
export const cache = ({ capacity = 1000 }: { readonly capacity?: number | undefined } = {}): Wrapper => {
  checkCount("cache: capacity", capacity, 1)
  return (inner) => {
    const replies = new LRUCache<string, EvaluatorReply>({ max: capacity })
    const calls = new Map<string, SharedCall>()

    const ask = (key: string, request: EvaluatorRequest): Effect.Effect<Outcome> =>
      Effect.suspend(() => inner.weigh(request)).pipe(
        Effect.flatMap((reply) => checkReply(request, reply)),
        Effect.tap((reply) => Effect.sync(() => replies.set(key, reply))),
        Effect.result
      )

    const join = (key: string, request: EvaluatorRequest): Effect.Effect<SharedCall> =>
      Effect.map(Effect.context<never>(), (context) => {
        // In one synchronous step, or two callers could each find no call and start one.
        const call = calls.get(key) ??
          { fiber: Effect.runForkWith(context)(ask(key, request)), callers: 0, isBilled: false }
        calls.set(key, call)
        call.callers++
        return call
      })

    const receive = (key: string, call: SharedCall): Effect.Effect<EvaluatorReply, EvaluatorError> =>
      Effect.flatMap(Fiber.join(call.fiber), (result) => {
        if (!call.isBilled) {
          call.isBilled = true
          calls.delete(key)
          return Effect.fromResult(result)
        }
        return Result.isSuccess(result)
          ? Effect.succeed({ ...result.success, ...nothingSpent })
          : Effect.fail(result.failure.with(nothingSpent))
      })

    const leave = (key: string, call: SharedCall): Effect.Effect<void> =>
      Effect.suspend(() => {
        if (--call.callers > 0) return Effect.void
        if (calls.get(key) === call) calls.delete(key)
        return Fiber.interrupt(call.fiber)
      })

    return {
      ...inner,
      weigh: (request) =>
        Effect.suspend(() => {
          const key = hashOfRequest(request)
          const reply = replies.get(key)
          if (reply !== undefined) return Effect.succeed({ ...reply, ...nothingSpent })
          return Effect.acquireUseRelease(join(key, request), (call) => receive(key, call), (call) => leave(key, call))
        })
    }
  }
}
