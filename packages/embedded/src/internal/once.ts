import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"

/** Keeps an effect's first success. After a failure or an interruption, the next caller tries again. */
export const once = <A, E>(effect: Effect.Effect<A, E>): Effect.Effect<A, E> => {
  const turn = Semaphore.makeUnsafe(1)
  let kept: Effect.Effect<A> | undefined
  const attempt = Effect.tap(effect, (value) => Effect.sync(() => kept = Effect.succeed(value)))
  return Effect.suspend(() => kept ?? turn.withPermit(Effect.suspend(() => kept ?? attempt)))
}
