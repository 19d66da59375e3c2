import { expect, it } from "@effect/vitest"
import { harness, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import { bank, support } from "./support.ts"

it.effect("asks when unsure, waits for approval, then acts", () =>
  Effect.gen(function*() {
    const run = yield* harness(support)
    expect(yield* run.send("hm")).toMatchObject({ reply: "refund or other?", state: { notes: ["hm"] } })
    expect((yield* run.send("refund")).wait).toMatchObject({ kind: "approval", proposal: { amount: 20 } })
    expect(yield* run.decide({ approved: true }, "desk")).toMatchObject({
      status: "finished",
      reply: "Approved by desk.",
      path: ["review", "pay"],
      state: { refunds: 1 },
      output: "test:3"
    })
  }).pipe(bank(), Effect.provide(scripted([{ intent: { refund: 0.6 } }, { intent: "refund" }]).layer)))
