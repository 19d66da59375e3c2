import * as Effect from "effect/Effect"

/** The middle value; for an even count, the mean of the middle two. */
export const median = (values: ReadonlyArray<number>): number => {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** Runs an effect, and gives its result with the milliseconds that it took. */
export const timed = Effect.fnUntraced(function*<A, E, R>(
  effect: Effect.Effect<A, E, R>
): Effect.fn.Return<{ readonly value: A; readonly ms: number }, E, R> {
  const start = performance.now()
  const value = yield* effect
  return { value, ms: performance.now() - start }
})
