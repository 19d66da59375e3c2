import { hashOf } from "decigraph"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Offer } from "./domain/offers.ts"

/** The hotels' booking system. */
export class Reservations extends Context.Service<Reservations, {
  /** Gives the reservation's reference. Called again with the same `key`, it must not reserve a second room. */
  readonly reserve: (key: string, offer: Offer) => Effect.Effect<string>
}>()("hotel/Reservations") {
  /** Keeps the reservations in `ledger`, by key. A real system would take the key as its idempotency header. */
  static layerMemory(ledger = new Map<string, Offer>()): Layer.Layer<Reservations> {
    return Layer.succeed(Reservations, {
      reserve: (key, offer) =>
        Effect.sync(() => {
          if (!ledger.has(key)) ledger.set(key, offer)
          return hashOf(key).slice(0, 8).toUpperCase()
        })
    })
  }
}
