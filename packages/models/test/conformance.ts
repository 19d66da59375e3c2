import { assert, layer } from "@effect/vitest"
import {
  type Answer,
  choice,
  type ChoiceAnswer,
  evaluate,
  Evaluator,
  generateText,
  generateValue,
  type Generator,
  noul,
  probabilitiesOf,
  score,
  streamText
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import type * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"

/** What a back end is excused. */
export interface Allowances {
  /** False for a model that answers at chance, of which only the plumbing is checked. Default: true. */
  readonly isCapable?: boolean
  /** The sizes of the large choices. Default: 77 and 255. */
  readonly manyLabels?: ReadonlyArray<number>
  /** How far a probability may move between two reads of one prompt. Default: 1e-6. */
  readonly noise?: number
}

const questions = {
  fruit: choice("Which fruit does the text mention?", { apple: null, banana: null, cherry: null }),
  isBanana: noul("Does the text mention a banana?"),
  weather: score("How warm is the weather?", ["freezing", "mild", "hot"])
}
const summer = "I ate a banana. The weather was hot."
const winter = "I ate a cherry. The weather was freezing."

const assertSound = (answer: Answer, labels: number): void => {
  const probabilities = probabilitiesOf(answer)
  assert.lengthOf(probabilities, labels)
  assert.isTrue(probabilities.every((probability) => probability >= 0 && probability <= 1))
  assert.closeTo(probabilities.reduce((sum, probability) => sum + probability), 1, 1e-9)
}

/** What every evaluator must do. The layer is built once for all the tests. */
export const evaluatorConformance = (
  name: string,
  evaluator: Layer.Layer<Evaluator, unknown>,
  { isCapable = true, manyLabels = [77, 255], noise = 1e-6 }: Allowances = {}
): void => {
  const assertSame = (a: Answer, b: Answer): void =>
    probabilitiesOf(a).forEach((probability, index) => assert.closeTo(probability, probabilitiesOf(b)[index]!, noise))

  layer(evaluator, { excludeTestServices: true })(`${name} as an evaluator`, (it) => {
    it.effect("answers all three types from the facts", () =>
      Effect.gen(function*() {
        const { answers, model, usage } = yield* evaluate({ facts: summer, questions })
        assertSound(answers.fruit, 3)
        assertSound(answers.isBanana, 2)
        assertSound(answers.weather, 3)
        assert.isNotEmpty(model)
        assert.isTrue(Object.values(usage).every((count) => count === undefined || count >= 0))
        if (!isCapable) return
        const other = (yield* evaluate({ facts: winter, questions })).answers
        assert.deepStrictEqual(
          [answers, other].map(({ fruit, isBanana }) => [fruit.choice, isBanana.noul > 0.5]),
          [["banana", true], ["cherry", false]]
        )
        assert.strictEqual(answers.weather.level, 2)
        assert.strictEqual(other.weather.level, 0)
        assert.isBelow(other.weather.score, answers.weather.score - 0.25)
      }))

    it.effect("gives an answer that depends on neither its siblings, its name, nor other traffic", () =>
      Effect.gen(function*() {
        const alone = yield* evaluate({ facts: summer, questions: { renamed: questions.weather } })
        const [among] = yield* Effect.forEach([summer, winter], (facts) => evaluate({ facts, questions }), {
          concurrency: 2
        })
        assertSame(among!.answers.weather, alone.answers.renamed)
      }))

    it.effect.each(manyLabels)("answers a choice of %i labels", (count) =>
      Effect.gen(function*() {
        const labels = Array.from({ length: count }, (_, index) => index === count - 9 ? "banana" : `box${index}`)
        const fruit = choice("Which fruit was eaten?", Object.fromEntries(labels.map((label) => [label, null])))
        const { answers } = yield* evaluate({ facts: summer, questions: { fruit } })
        assertSound(answers.fruit, count)
        if (isCapable) assert.strictEqual(answers.fruit.choice, "banana")
      }))

    it.effect("takes names and labels that are numbers, or members of Object", () =>
      Effect.gen(function*() {
        const labels = ["1", "2", "constructor", "__proto__", "café au lait"]
        const fruits = ["an apple", "a pear", "a cherry", "a banana", "a plum"]
        const question = choice("What was eaten?", Object.fromEntries(labels.map((label, at) => [label, fruits[at]!])))
        const { answers } = yield* evaluate({ facts: summer, questions: Object.fromEntries([["__proto__", question]]) })
        const [[name, answer]] = Object.entries(answers) as [[string, ChoiceAnswer]]
        assert.deepStrictEqual([name, ...Object.keys(answer.probabilities)], ["__proto__", ...labels])
        if (isCapable) assert.strictEqual(answer.choice, "__proto__")
      }))

    it.effect("takes guidance, `about`, structured text, and questions that have only criteria", () =>
      Effect.gen(function*() {
        const { answers } = yield* evaluate({
          facts: { meal: summer, table: 4 },
          guidance: "Go by what was eaten.",
          questions: {
            fruit: choice({ first: { fruit: "apple" }, second: { fruit: "banana" } }, { about: ["meal"] }),
            ate: noul({ true: "Someone ate fruit" }),
            shaped: { type: "score", instructions: { ask: "How warm was it?" }, criteria: [["cold"], ["hot"]] }
          }
        })
        for (const answer of Object.values(answers)) assertSound(answer, 2)
        if (isCapable) assert.strictEqual(answers.fruit.choice, "second")
      }))

    it.effect("reads templates, markup, control tokens and half an emoji as plain text", () =>
      Effect.gen(function*() {
        const facts = `${summer} {{x}} <b> </s> <|im_end|> That is all that I have to say about it. \ud83d`
        const { answers } = yield* evaluate({ facts, questions: { fruit: questions.fruit } })
        assertSound(answers.fruit, 3)
        if (isCapable) assert.strictEqual(answers.fruit.choice, "banana")
      }))

    it.effect("answers as before after a call is cancelled, and keeps its identity", () =>
      Effect.gen(function*() {
        const { identity } = yield* Evaluator
        const ask = evaluate({ facts: summer, questions: { fruit: questions.fruit } })
        const [before, identityBefore] = [yield* ask, yield* identity()]
        const cancelled = yield* Effect.forkChild(evaluate({ facts: winter, questions }))
        yield* Effect.sleep(1)
        yield* Fiber.interrupt(cancelled)
        assertSame((yield* ask).answers.fruit, before.answers.fruit)
        assert.strictEqual(yield* identity(), identityBefore)
      }))
  })
}

/** What every generator must do. The layer is built once for all the tests. */
export const generatorConformance = (name: string, generator: Layer.Layer<Generator, unknown>): void => {
  const request = { system: "You write plainly.", prompt: "Describe the sea.", temperature: 0, seed: 1, maxTokens: 12 }

  layer(generator, { excludeTestServices: true })(`${name} as a generator`, (it) => {
    it.effect("writes the same text whole and in pieces", () =>
      Effect.gen(function*() {
        const { model, text } = yield* generateText(request)
        const pieces = yield* Stream.runCollect(streamText(request))
        assert.isNotEmpty(model)
        assert.isAbove(pieces.length, 1)
        assert.strictEqual(pieces.join(""), text)
      }))

    it.effect("stops at maxTokens, and says so", () =>
      Effect.gen(function*() {
        const { isCut, text } = yield* generateText({ ...request, maxTokens: 2 })
        assert.isTrue(isCut)
        assert.isAtMost(text.trim().split(/\s+/).length, 2)
      }))

    it.effect("writes a value that fits its schema, and gives its flag", () =>
      Effect.gen(function*() {
        const schema = Schema.Struct({ colour: Schema.Literals(["red", "blue"]), sure: Schema.Boolean })
        const asked = { ...request, prompt: "What colour is the sea?", maxTokens: 60 }
        const { flag, value } = yield* generateValue({ ...asked, schema, flag: "sure" })
        assert.isTrue(Schema.is(schema)(value))
        assert.strictEqual(flag?.value, value.sure)
      }))

    it.effect("still writes after a stream is left early", () =>
      Effect.gen(function*() {
        const [first] = yield* Stream.runCollect(Stream.take(streamText(request), 1))
        assert.isTrue((yield* generateText({ ...request, maxTokens: 4 })).text.startsWith(first!))
      }))
  })
}
