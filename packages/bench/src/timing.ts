import * as Effect from "effect/Effect"

/** Runs an effect, and gives its result with the milliseconds that it took. */
export const timed = Effect.fnUntraced(function*<A, E, R>(
  effect: Effect.Effect<A, E, R>
): Effect.fn.Return<{ readonly value: A; readonly ms: number }, E, R> {
  const start = performance.now()
  const value = yield* effect
  return { value, ms: performance.now() - start }
})
