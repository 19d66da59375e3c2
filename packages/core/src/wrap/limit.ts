import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import { checkCount, type Wrapper } from "./wrapper.ts"

/** How hard a model may be driven. Evaluations past a limit wait their turn. */
export interface LimitOptions {
  /** How many run at once. Default: any number. */
  readonly concurrency?: number | undefined
  /** How many start in a second, evenly spaced. It may be a fraction. Default: any number. */
  readonly perSecond?: number | undefined
}

/** Bounds how many evaluations run at once, and how fast they start. */
export const limit = ({ concurrency = Infinity, perSecond = Infinity }: LimitOptions): Wrapper => {
  checkCount("limit: concurrency", concurrency, 1)
  if (!(perSecond > 0)) throw new Error(`Wrap.limit: perSecond must be above 0, not ${perSecond}.`)
  return (inner) => {
    const running = Semaphore.makeUnsafe(Math.min(concurrency, Number.MAX_SAFE_INTEGER))
    const turnstile = Semaphore.makeUnsafe(1)
    let nextStart = -Infinity
    // A start is booked only when its wait is over, so a cancelled caller leaves no gap.
    const awaitTurn = turnstile.withPermit(Effect.gen(function*() {
      const wait = nextStart - (yield* monotonicMillis)
      if (wait > 0) yield* Effect.sleep(wait)
      nextStart = (yield* monotonicMillis) + 1000 / perSecond
    }))
    return { ...inner, weigh: (request) => running.withPermit(Effect.andThen(awaitTurn, () => inner.weigh(request))) }
  }
}

/** Milliseconds on a clock that is never set back. */
export const monotonicMillis: Effect.Effect<number> = Clock.clockWith((clock) =>
  Effect.succeed(Number(clock.monotonicTimeNanosUnsafe()) / 1e6)
)
