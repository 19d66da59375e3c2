import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import type { EvaluatorError } from "../EvaluatorError.ts"
import { type Billed, nothingSpent, spentWith } from "./spending.ts"
import { checkCount, type Wrapper } from "./wrapper.ts"

/** How often, and how soon, to try again. */
export interface RetryOptions {
  /** Tries after the first. Default: 2. */
  readonly times?: number | undefined
  /** The first wait. It doubles each time, less up to a quarter at random. Default: 500 ms. */
  readonly delay?: Duration.Input | undefined
  /** The longest wait. If the server asks for a longer one, its error is returned at once. Default: 60 s. */
  readonly maxDelay?: Duration.Input | undefined
}

/** `retry` for one call inside a back end. */
export const retryCall = Effect.fnUntraced(function*<A extends Billed, R>(
  call: Effect.Effect<A, EvaluatorError, R>,
  { delay = 500, maxDelay = 60_000, times = 2 }: RetryOptions = {}
): Effect.fn.Return<A, EvaluatorError, R> {
  const longest = Duration.toMillis(maxDelay)
  let spent = nothingSpent
  for (let retries = 0;; retries++) {
    const result = yield* Effect.result(call)
    if (Result.isSuccess(result)) return { ...result.success, ...spentWith(spent, result.success) }
    const error = result.failure
    spent = spentWith(spent, error)
    if (!error.isRetryable || retries >= times || (error.retryAfterMs ?? 0) > longest) {
      return yield* error.with(spent)
    }
    const backoff = Math.min(longest, Duration.toMillis(delay) * 2 ** retries) * (1 - (yield* Random.next) / 4)
    yield* Effect.sleep(error.retryAfterMs ?? backoff)
  }
})

/**
 * Tries again after `Unavailable`, `RateLimited` and `Timeout`, waiting as long as the server asked if it did.
 * `attempts` and `usage` cover all the tries.
 */
export const retry = (options: RetryOptions = {}): Wrapper => {
  checkCount("retry: times", options.times ?? 0, 0)
  return (inner) => ({ ...inner, weigh: (request) => retryCall(Effect.suspend(() => inner.weigh(request)), options) })
}
