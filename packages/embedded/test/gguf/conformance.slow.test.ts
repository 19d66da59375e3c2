import { assert, it } from "@effect/vitest"
import { generateText, generateValue } from "decigraph"
import { Gguf } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { evaluatorConformance, generatorConformance } from "../../../models/test/conformance.ts"
import { writerSource } from "../../src/gguf/internal/checkpoint.ts"
import { openModel } from "../../src/gguf/internal/open.ts"
import { nextTokens } from "../../src/gguf/internal/read.ts"
import { small } from "./support.ts"

evaluatorConformance("gguf", Gguf.layerEvaluator(small), { isCapable: false, manyLabels: [77], noise: 0 })

const writer = Gguf.layerGenerator({ threads: 1 })

generatorConformance("The embedded writer", writer)

it.live("gives PyTorch's logprobs from the converted writer", () =>
  openModel(writerSource, { threads: 1 }).use(Effect.fnUntraced(function*(engine) {
    const prompt = engine.chatTokens([{ role: "user", content: "Is the sky blue? Answer Yes or No." }])
    const logprobs = new Map((yield* nextTokens(engine, prompt)).map(({ logprob, token }) => [token, logprob]))
    assert.lengthOf(prompt, 40)
    assert.closeTo(logprobs.get("Yes")!, -0.42, 0.15)
    assert.closeTo(logprobs.get("No")!, -1.91, 0.15)
  })))

it.live("holds the writer to unions, lists and optional fields, and gives the probability of a flag", () =>
  Effect.gen(function*() {
    const schema = Schema.Struct({
      city: Schema.Union([Schema.Literal("Paris"), Schema.Struct({ other: Schema.Boolean })]),
      colours: Schema.Array(Schema.Literals(["red", "blue"])).check(Schema.isMaxLength(2)),
      nights: Schema.optional(Schema.Int),
      sure: Schema.Boolean
    })
    const { flag, model, value } = yield* generateValue({ prompt: "Two nights in Paris.", schema, flag: "sure" })
    assert.strictEqual(model, "local")
    assert.isTrue(Schema.is(schema)(value))
    assert.isAbove(flag!.probability!, 0.3)
    assert.isBelow(flag!.probability!, 1)
  }).pipe(Effect.provide(writer)))

it.live("repeats a draft under one seed, and not under another", () =>
  Effect.gen(function*() {
    const draft = (seed: number) => generateText({ prompt: "Invent a story.", temperature: 1.5, maxTokens: 10, seed })
    const [first, again, other] = yield* Effect.forEach([1, 1, 2], draft)
    assert.strictEqual(again!.text, first!.text)
    assert.notStrictEqual(other!.text, first!.text)
  }).pipe(Effect.provide(writer)))
