import { GeneratorError, noul } from "decigraph"
import { drawTrace, refine, refineGraph, rubric } from "decigraph/patterns"
import { branchCoverage, harness, modelDown, scripted, scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { expect, it } from "vitest"

const quality = rubric({ dimensions: { good: { question: noul("Is it warm?"), advice: "Be warm." } } })
const settings = { rubric: quality, atLeast: 0.8, maxAttempts: 4 }
const write = { prompt: "Greet them." }
const writerDown = new GeneratorError({ reason: "Unavailable", message: "The writer is down." })

const on = async (scores, texts, effect) => {
  const judge = scripted(scores.map((good) => typeof good === "number" ? { good } : good))
  const writer = scriptedGenerator(texts)
  const ended = await Effect.runPromise(Effect.provide(effect, [judge.layer, writer.layer]))
  return { ended, judged: judge.requests, asked: writer.requests }
}
const refined = (scores, options = {}, texts = ["a", "b", "c", "d"]) =>
  on(scores, texts, refine({ ...settings, write, ...options }))
const valuesOf = ({ kept }) => kept.map(({ value }) => value)

it("tries again with the rubric's advice and a new seed until an attempt passes", async () => {
  const { asked, ended, judged } = await refined([0.2, 0.5, 0.8], { write: { ...write, seed: 7 } })
  expect([ended.reason, valuesOf(ended), ended.usage.evaluations]).toEqual(["passed", ["c"], 3])
  expect(asked[2]).toMatchObject({ seed: 9, messages: [{ content: "Greet them.\n\nBe warm." }] })
  expect(judged[2]).toEqual({ facts: "c", questions: quality.questions })
  expect(drawTrace(ended.trace)).toContain("attempt 2 - rejected 0.50")
})

it("shows the earlier attempts, each with its feedback, if wished", async () => {
  const { asked } = await refined([0, 0, 1], { showEarlier: true, feedback: ({ value }) => `Not "${value}".` })
  expect(asked[2].messages.map(({ content, role }) => `${role}: ${content}`))
    .toEqual(["user: Greet them.", "assistant: a", `user: Not "a".`, "assistant: b", `user: Not "b".`])
})

it.each([
  ["highest", ["c"]],
  ["lowest", ["a"]],
  ["latest", ["d"]],
  ["firstPassing", ["b"]],
  ["all", ["a", "b", "c", "d"]]
])("keeps %s", async (keep, values) => {
  const { ended } = await refined([0.1, 0.85, 0.9, 0.3], { keep, stopOnPass: false })
  expect([ended.reason, valuesOf(ended)]).toEqual(["maxAttempts", values])
})

it.each([
  [{ patience: 2 }, "stalled", ["a"], 3],
  [{ stopWhen: (attempts) => attempts.length === 2 }, "stopped", ["a"], 2],
  [{ maxEvaluations: 2 }, "budget", ["a"], 2],
  [{ keep: "firstPassing" }, "maxAttempts", [], 4],
  [{ atLeast: undefined, atMost: 0.4 }, "passed", ["b"], 2]
])("with %o stops as %s", async (options, reason, values, calls) => {
  const { asked, ended } = await refined([0.5, 0.4, 0.5, 0.6], options)
  expect([ended.reason, valuesOf(ended), asked.length]).toEqual([reason, values, calls])
})

it("never passes a text that was cut, and prefers a whole one", async () => {
  const options = { write: { ...write, maxTokens: 2 }, maxAttempts: 2 }
  const { asked, ended } = await refined([1, 0.3], options, ["far too many words", "Hello"])
  expect(asked[1].messages[0].content).toContain("shorter")
  expect(valuesOf(ended)).toEqual(["Hello"])
})

const schema = Schema.Struct({ seats: Schema.Int })

it("tells the writer how its value missed the schema, and does not judge it", async () => {
  const { asked, ended, judged } = await refined([1], { schema }, [{ seats: "two" }, { seats: 2 }])
  expect(asked[1].messages[0].content).toMatch(/misses its schema.*seats/s)
  expect([valuesOf(ended), judged.map(({ facts }) => facts)]).toEqual([[{ seats: 2 }], [{ seats: 2 }]])
})

it("fails, naming the cause, when no reply can be used", async () => {
  const { ended } = await on([], "Two seats", Effect.flip(refine({ ...settings, write, schema })))
  expect(ended).toMatchObject({ reason: "ModelFailed", message: expect.stringMatching(/None of 4 .* is not JSON/) })
})

it("keeps what it has when a model fails midway, and no longer knows the cost", async () => {
  for (const [scores, texts] of [[[0.5], ["a", writerDown]], [[0.5, modelDown], ["a", "b"]]]) {
    const { ended } = await refined(scores, {}, texts)
    expect(ended).toMatchObject({ reason: "failed", message: expect.stringContaining("down"), kept: [{ value: "a" }] })
    expect(ended.usage.cost).toBeUndefined()
  }
})

it.each([{ maxAttempts: 0 }, { maxAttempts: Infinity }, { atLeast: 8 }, { atMost: 0.1 }, { keep: "best" }])(
  "refuses %o before it writes",
  async (mistake) => {
    const message = expect.stringContaining(Object.keys(mistake)[0])
    expect(await on([], [], Effect.flip(refine({ ...settings, write, ...mistake }))))
      .toMatchObject({ ended: { reason: "InvalidInput", message }, asked: [] })
    expect(() => refineGraph({ ...settings, input: Schema.String, write: () => write, ...mistake })).toThrow()
  }
)

const graphOf = (options) =>
  refineGraph({ ...settings, input: Schema.String, write: (prompt) => ({ prompt }), ...options })

it("as a graph takes every edge, and no handler throws", async () => {
  const { neverTaken, throws } = await Effect.runPromise(branchCoverage(graphOf({}), { input: "Greet them." }))
  expect([neverTaken, throws]).toEqual([[], []])
})

it("stays within its bound, and comes to the same as a graph, whatever is written and scored", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(0, 0.4, 0.8, 1, modelDown), { minLength: 5, maxLength: 5 }),
      fc.array(fc.constantFrom("a", "b", "c", " ", writerDown), { minLength: 5, maxLength: 5 }),
      fc.record({
        maxAttempts: fc.integer({ min: 1, max: 5 }),
        keep: fc.constantFrom("highest", "lowest", "latest", "firstPassing", "all"),
        patience: fc.constantFrom(undefined, 1, 2),
        stopOnPass: fc.boolean(),
        showEarlier: fc.boolean()
      }),
      async (scores, texts, options) => {
        const asResult = ({ message, trace, usage }) =>
          Effect.succeed({ reason: "failed", message, kept: [], attempts: [], trace, usage })
        const alone = await on(scores, texts, Effect.catch(refine({ ...settings, write, ...options }), asResult))
        const turn = Effect.flatMap(harness(graphOf(options), { input: write.prompt }), (run) => run.start)
        const inGraph = await on(scores, texts, turn)
        expect(alone.asked.length).toBeLessThanOrEqual(options.maxAttempts)
        expect([inGraph.ended.output, inGraph.asked]).toEqual([alone.ended, alone.asked])
      }
    ),
    { seed: 19, numRuns: 80 }
  ))
