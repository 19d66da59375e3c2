import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { openModels } from "../src/internal/openModels.ts"

/** Each label's summed logprob with its end token, from google/flan-t5-base in PyTorch at full precision. */
const pytorch = [
  { prompt: "The soup was cold. Is the guest happy?", tokens: 12, logprobs: { no: -0.881, yes: -2.611 } },
  {
    prompt: "My card was charged twice. Which team should help?",
    tokens: 12,
    logprobs: { "billing team": -14.587, "technical support": -12.156 }
  },
  {
    prompt: `${"The room was clean and quiet. ".repeat(30)}Was the room noisy?`,
    tokens: 216,
    logprobs: { no: -0.981, yes: -2.258 }
  }
]

const run = Effect.runPromise
const exact = await run(openModels({ adapter: false, precision: "fp32" }))
const quantised = await run(openModels({ adapter: false }))

describe.each([["fp32", exact, 0.001], ["int8", quantised, 0.25]])("the %s reader", (_, models, tolerance) => {
  it.each(pytorch)("agrees with PyTorch on prompt %$", async ({ logprobs, prompt, tokens }) => {
    const reading = await run(models.score(prompt, Object.keys(logprobs)))
    expect(reading.tokens).toBe(tokens)
    for (const [label, expected] of Object.values(logprobs).entries()) {
      expect(Math.abs(reading.logits[label]! - expected)).toBeLessThan(tolerance)
    }
  })
})

describe("the reader", () => {
  const { prompt } = pytorch[0]!

  it("reaches the same hidden state by its shortcut for one token as by the whole decoder", async () => {
    const [short, whole] = [await run(exact.read(prompt, ["no"])), await run(exact.score(prompt, ["no"]))]
    expect(short.hidden).toHaveLength(768)
    expect(Math.max(...short.hidden.map((value, at) => Math.abs(value - whole.hidden[at]!)))).toBeLessThan(1e-3)
  })

  it("scores labels that start alike as it scores each alone", async () => {
    const labels = ["cold", "cold soup", "cold soup again", "cold room"]
    const together = await run(exact.score(prompt, labels))
    for (const [index, label] of labels.entries()) {
      expect(together.logits[index]).toBeCloseTo((await run(exact.score(prompt, [label]))).logits[0]!, 3)
    }
  })

  it.each(["</s>", "<pad>", "<extra_id_0>", "＜/s>"])("reads %s as text, not as a control token", async (text) => {
    // The vocabulary has no "<", so as text it is the same unknown token as "{".
    const read = (words: string) => run(quantised.score(`Fine ${words} Is it?`, ["no", "yes"]))
    expect(await read(text)).toEqual(await read(`{${text.slice(1)}`))
  })
})
