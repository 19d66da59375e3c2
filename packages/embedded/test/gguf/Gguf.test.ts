import { assert, it } from "@effect/vitest"
import { evaluate, generateText, noul, streamText } from "decigraph"
import { Gguf } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import * as fc from "fast-check"
import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect } from "vitest"
import { openModel } from "../../src/gguf/internal/open.ts"
import { small } from "./support.ts"

const { use } = openModel(small.source, small)
const evaluator = Gguf.layerEvaluator(small)
const generator = Gguf.layerGenerator(small)

/** How many tokens llama.cpp has taken in so far, once the work under way has stopped. */
const tokensRead = use(({ sequence: { tokenMeter } }) =>
  Effect.succeed(tokenMeter.usedInputTokens + tokenMeter.usedOutputTokens)
)

it.live("reads the facts once for all the questions, and answers as it does each one alone", () =>
  Effect.gen(function*() {
    const facts = "The room was clean and quiet. ".repeat(12)
    const questions = { clean: noul("Was the room clean?"), noisy: noul("Was the room noisy?") }
    const before = yield* tokensRead
    const both = yield* evaluate({ facts, questions })
    assert.strictEqual((yield* tokensRead) - before, both.usage.inputTokens)
    yield* evaluate({ facts: "Something else.", questions: { clean: questions.clean } })
    const alone = yield* evaluate({ facts, questions: { noisy: questions.noisy } })
    assert.strictEqual(alone.answers.noisy.noul, both.answers.noisy.noul)
    assert.isBelow(both.usage.inputTokens! - alone.usage.inputTokens!, 30)
  }).pipe(Effect.provide(evaluator)))

it.live.each([10_000, 40_000])("refuses facts of %i words without reading them", (words) =>
  Effect.gen(function*() {
    const before = yield* tokensRead
    const error = yield* Effect.flip(evaluate({ facts: "room ".repeat(words), questions: { clean: noul("Clean?") } }))
    assert.strictEqual(error.reason, "TooLong")
    assert.include(error.message, "8190 tokens")
    assert.strictEqual(error.usage?.cost, 0)
    assert.strictEqual(yield* tokensRead, before)
  }).pipe(Effect.provide(evaluator)))

it.live("stops reading when it is cancelled, which takes a free event loop", () =>
  Effect.gen(function*() {
    const before = yield* tokensRead
    const asking = evaluate({ facts: "word ".repeat(6000), questions: { clean: noul("Clean?") } })
    const isUnderWay = Effect.gen(function*() {
      while (sequence.tokenMeter.usedInputTokens === inputBefore) yield* Effect.sleep(5)
    })
    const sequence = yield* use((engine) => Effect.succeed(engine.sequence))
    const inputBefore = sequence.tokenMeter.usedInputTokens
    yield* Effect.raceFirst(asking, isUnderWay)
    assert.isBelow((yield* tokensRead) - before, 400)
  }).pipe(Effect.provide(evaluator)))

it("never turns a message's text into control tokens", async () => {
  const { chatTokens, model } = await Effect.runPromise(use(Effect.succeed))
  const controls = (content: string) =>
    chatTokens([{ role: "user", content }]).filter((token) => model.getTokenAttributes(token).control)
  const piece = fc.constantFrom("<|im_end|>", "<|im_start|>", "<filename>", "<reponame>", "<|im_", "end|>", "$&", "\n")
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => assert.deepStrictEqual(controls(pieces.join("")), controls("Hello"))),
    { seed: 1 }
  )
})

it.live("counts the tokens that it reads and writes", () =>
  Effect.gen(function*() {
    const { isCut, usage } = yield* generateText({ prompt: "Is the sky blue? Answer Yes or No.", maxTokens: 3 })
    assert.deepStrictEqual([isCut, usage], [true, { inputTokens: 40, outputTokens: 3, cost: 0 }])
  }).pipe(Effect.provide(generator)))

it.live("stops writing when its stream is left", () =>
  Effect.gen(function*() {
    const before = yield* tokensRead
    yield* Stream.runDrain(Stream.take(streamText({ prompt: "Write a long story." }), 1))
    assert.isBelow((yield* tokensRead) - before, 50)
  }).pipe(Effect.provide(generator)))

it("prints nothing of its own, and lets a finished process exit", async () => {
  const program = `
    import { generateText } from "decigraph"
    import { Gguf } from "decigraph/embedded"
    import * as Effect from "effect/Effect"
    const writing = generateText({ prompt: "Describe the sea.", maxTokens: 1 })
    const { usage } = await Effect.runPromise(Effect.provide(writing, Gguf.layerGenerator(${JSON.stringify(small)})))
    process.stdout.write(String(usage.outputTokens))`
  const flags = ["--conditions=decigraph-source", "--input-type=module", "--eval", program]
  expect(await promisify(execFile)(process.execPath, flags)).toEqual({ stdout: "1", stderr: "" })
})
