import * as Effect from "effect/Effect"
import * as Random from "effect/Random"

const random = Effect.runSync(Random.withSeed(Random.Random, "decigraph"))

/** True with the given probability. All draws come from one seeded sequence. */
export const chance = (probability: number): boolean => random.nextDoubleUnsafe() < probability

export const pick = <A>(items: ReadonlyArray<A>): A => items[Math.floor(random.nextDoubleUnsafe() * items.length)]!

export const shuffled = <A>(items: Iterable<A>): Array<A> =>
  Effect.runSync(Effect.provideService(Random.shuffle(items), Random.Random, random))
