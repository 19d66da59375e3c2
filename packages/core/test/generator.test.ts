import { assert, describe, it } from "@effect/vitest"
import {
  generateText,
  generateValue,
  type Generation,
  GenerationLog,
  Generator,
  GeneratorError,
  streamText
} from "decigraph"
import { scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"

const logged = Effect.fnUntraced(function*<A, E, R>(effect: Effect.Effect<A, E, R>) {
  const log: Array<Generation> = []
  yield* Effect.exit(Effect.provideService(effect, GenerationLog, (entry) => Effect.sync(() => void log.push(entry))))
  return log
})

const Plan = Schema.Struct({ city: Schema.String, nights: Schema.Int, note: Schema.optionalKey(Schema.String) })

describe("text", () => {
  it.effect("the back end gets the conversation and the settings", () =>
    Effect.gen(function*() {
      const generator = scriptedGenerator("Good morning")
      const messages = [{ role: "user", content: "Hi" }, { role: "assistant", content: "Hello" }] as const
      const { text } = yield* generateText({
        system: "Be brief",
        messages,
        prompt: "Cut \ud83d",
        seed: 3,
        maxTokens: 9
      })
        .pipe(Effect.provide(generator.layer))
      assert.strictEqual(text, "Good morning")
      assert.deepInclude(generator.requests[0], {
        system: "Be brief",
        messages: [...messages, { role: "user", content: "Cut \ufffd" }],
        seed: 3,
        maxTokens: 9
      })
    }))

  it.effect("bad settings are refused before the model is called", () =>
    Effect.gen(function*() {
      const generator = scriptedGenerator("Hi")
      for (const bad of [{ prompt: " " }, { maxTokens: 0 }, { temperature: NaN }, { seed: 0.5 }]) {
        const error = yield* generateText({ prompt: "Hi", ...bad }).pipe(Effect.provide(generator.layer), Effect.flip)
        assert.strictEqual(error.reason, "InvalidRequest")
      }
      assert.isEmpty(generator.requests)
    }))

  it.effect("a stream gives pieces, and is logged once even when it is ended early", () =>
    Effect.gen(function*() {
      const pieces = streamText({ prompt: "Count" })
      assert.deepStrictEqual(yield* Stream.runCollect(pieces), ["one", " two", " three"])
      const log = yield* logged(Stream.runDrain(Stream.take(pieces, 1)))
      assert.deepStrictEqual(log.map(({ error, model }) => [model, error]), [["scripted", undefined]])
    }).pipe(Effect.provide(scriptedGenerator("one two three").layer)))

  it.effect("a failure is logged with what it cost", () =>
    Effect.gen(function*() {
      const failure = new GeneratorError({ reason: "Refused", message: "No.", usage: { inputTokens: 7 } })
      const [entry] = yield* logged(generateText({ prompt: "Hi" })).pipe(
        Effect.provide(scriptedGenerator(failure).layer)
      )
      assert.deepInclude(entry, { error: "No.", usage: { inputTokens: 7 } })
    }))

  it.effect("a call names its model, which only a router can serve", () =>
    Effect.gen(function*() {
      const writing = (model: string) => Generator.backend({ model, write: () => Stream.make({ text: model }) })
      const ask = generateText({ prompt: "Hi", model: "large" })
      const error = yield* ask.pipe(Effect.provideService(Generator, writing("small")), Effect.flip)
      assert.strictEqual(error.reason, "Misconfigured")
      const router = Generator.route(Generator.none, (model) => Effect.succeed(writing(model)))
      assert.isFalse(router.isNamed)
      assert.strictEqual((yield* Effect.provideService(ask, Generator, router)).text, "large")
    }))
})

describe("values", () => {
  const valueOf = <A>(schema: Schema.Codec<A, unknown>, reply: string) =>
    generateValue({ prompt: "Plan", schema }).pipe(
      Effect.provide(scriptedGenerator(reply).layer),
      Effect.match({ onSuccess: ({ value }): unknown => value, onFailure: ({ message }) => message })
    )

  it.effect("an optional field may be null or absent, and the JSON may be fenced", () =>
    Effect.gen(function*() {
      const plan = { city: "Oslo", nights: 2 }
      for (const reply of [{ ...plan, note: null }, plan].map((json) => JSON.stringify(json))) {
        assert.deepStrictEqual(yield* valueOf(Plan, reply), plan)
        assert.deepStrictEqual(yield* valueOf(Plan, "```json\n" + reply + "\n```"), plan)
      }
    }))

  it.effect("a value need not be a struct", () =>
    Effect.gen(function*() {
      assert.deepStrictEqual(yield* valueOf(Schema.Array(Schema.Int), `{"value":[1,2]}`), [1, 2])
      assert.deepStrictEqual(yield* valueOf(Schema.Literals(["a", "b"]), `{"value":"b"}`), "b")
      assert.deepStrictEqual(yield* valueOf(Schema.Record(Schema.String, Schema.Int), `{"a":1}`), { a: 1 })
    }))

  it.effect("a reply that is not JSON, or misses the schema, says so", () =>
    Effect.gen(function*() {
      assert.match(String(yield* valueOf(Plan, "Oslo")), /is not JSON/)
      assert.match(String(yield* valueOf(Plan, `{"city":"Oslo","nights":"two"}`)), /misses its schema.*nights/s)
    }))

  it.effect("a value's own flag is logged with the probability of its token", () =>
    Effect.gen(function*() {
      const pieces = [
        [`{"inner":{"sure":`, 1],
        ["false", 0.2],
        [`},"text":"\\"sure\\":no",`, 0.3],
        [`"sure":`, 0.9],
        [" true", 0.6],
        ["}", 0.5]
      ] as const
      const generator = Generator.backend({
        model: "tokens",
        write: () =>
          Stream.fromIterable(pieces.map(([token, p]) => ({ text: token, tokens: [{ token, logprob: Math.log(p) }] })))
      })
      const schema = Schema.Struct({
        inner: Schema.Struct({ sure: Schema.Boolean }),
        text: Schema.String,
        sure: Schema.Boolean
      })
      const ask = Effect.suspend(() => logged(generateValue({ prompt: "Plan", schema, flag: "sure" })))
      const [entry] = yield* Effect.provideService(ask, Generator, generator)
      assert.strictEqual(entry?.flag?.value, true)
      assert.closeTo(entry!.flag!.probability!, 0.6, 1e-9)

      const [plain] = yield* Effect.provide(
        ask,
        scriptedGenerator({ inner: { sure: true }, text: "", sure: false }).layer
      )
      assert.deepStrictEqual(plain?.flag, { value: false, probability: undefined })
    }))
})
