import { it } from "@effect/vitest"
import { Runner } from "decigraph"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/testing/TestClock"
import { expect } from "vitest"
import { refuse } from "../src/internal/replies.ts"
import { sweep } from "../src/internal/sweep.ts"
import { deskWith, servicesOf } from "./support.ts"

it.effect.each([["Unavailable", true], ["GraphChanged", false]] as const)(
  "tries a passed deadline again only if what stopped it may pass: %j",
  ([reason, isTriedAgain]) =>
    Effect.gen(function*() {
      yield* (yield* Runner.make(deskWith().graph)).start({ message: "refund, hurry" })
      let tries = 0
      yield* Effect.forkChild(sweep({ graph: "desk", silence: 0, recover: () => (tries++, refuse(reason, "No.")) }))
      yield* TestClock.adjust("5 seconds")
      expect([tries > 0, tries > 1]).toEqual([true, isTriedAgain])
    }).pipe(Effect.provide(servicesOf()))
)
