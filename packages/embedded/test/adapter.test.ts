import { softmax } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { hash } from "node:crypto"
import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { openModels } from "../src/internal/openModels.ts"

/** Written by training/record.py, from PyTorch at full precision. The logprobs are among the labels. */
const recorded = JSON.parse(readFileSync(new URL("adapter-logprobs.json", import.meta.url), "utf8")) as {
  readonly sha256: string
  readonly reads: ReadonlyArray<{ prompt: string; labels: ReadonlyArray<string>; logprobs: ReadonlyArray<number> }>
}

it("ships the adapter that was recorded, in at most 8 MB", () => {
  const adapter = readFileSync(new URL("../assets/adapter.safetensors", import.meta.url))
  expect(hash("sha256", adapter)).toBe(recorded.sha256)
  expect(adapter.length).toBeLessThanOrEqual(8_000_000)
})

describe.each([["fp32", 0.002], ["int8", 0.25]] as const)("the %s reader with its adapter", (precision, tolerance) => {
  it.each(recorded.reads)("agrees with PyTorch on prompt %$", async ({ labels, logprobs, prompt }) => {
    const { logits } = await Effect.runPromise(
      Effect.flatMap(openModels({ precision }), (models) => models.read(prompt, labels))
    )
    const errors = softmax(logits).map((probability, at) => Math.abs(Math.log(probability) - logprobs[at]!))
    expect(Math.max(...errors)).toBeLessThan(tolerance)
  })
})
