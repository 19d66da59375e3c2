import { choice, noul, score } from "decigraph"
import { Grade, rubric } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import { erratic, play, runOn } from "./support.ts"

const clear = score("How clear is it?", ["Muddled", "Passable", "Plain"])
const tone = choice("What is its tone?", { cold: null, warm: null })
const rude = noul("Does it insult the reader?")

const dimensions = {
  clear: { question: clear, weight: 2, scale: [10, 50], advice: "Be plain." },
  tone: { question: tone, values: { warm: 1, cold: 0.2 }, advice: "Be warm." },
  rude: { question: rude, lowerIsBetter: true, advice: "Be civil." }
}
const answers = { clear: { 0: 0, 1: 0.5, 2: 0.5 }, tone: { cold: 0.75 }, rude: 0.1 }

it("grades numbers, categories and yes or no from the probabilities of one evaluation", async () => {
  const { labels, merits, requests, scores } = await play(answers, rubric({ dimensions }).judge({ facts: "Hi" }))
  expect(scores).toEqual({ overall: 0.7, clear: 40, tone: 0.4, rude: 0.1 })
  expect(merits).toEqual({ clear: 0.75, tone: 0.4, rude: 0.9 })
  expect(labels).toEqual({ tone: "cold" })
  expect(Schema.is(Grade)({ scores, merits, labels })).toBe(true)
  // The judge gets the questions as they were written, with no weight, scale, value or advice.
  expect(requests).toEqual([{ facts: "Hi", questions: { clear, tone, rude } }])
})

it.each([["min", 0.75], ["max", 0.9]])("takes the %s of the dimensions that have a weight", async (by, overall) => {
  const judged = rubric({ dimensions: { ...dimensions, tone: { ...dimensions.tone, weight: 0 } }, by })
  expect((await play(answers, judged.judge({ facts: "Hi" }))).scores).toMatchObject({ overall, tone: 0.4 })
})

it("gives the advice for what fell short, the costliest first", async () => {
  const judged = rubric({ dimensions })
  expect(judged.advice(await play(answers, judged.judge({ facts: "Hi" })), 0.8)).toEqual(["Be warm.", "Be plain."])
})

it.each([
  [{ a: { question: rude, weight: -1 } }, `"a" needs a weight of 0 or more, not -1`],
  [{ a: { question: rude, weight: NaN } }, "not NaN"],
  [{ a: { question: rude, weight: 0 }, b: { question: clear, weight: 0 } }, "Every weight is 0"],
  [{}, "empty"],
  [{ a: { question: clear, scale: [5, 5] } }, "not 5 to 5"],
  [{ a: { question: tone } }, `for the label "cold"`],
  [{ a: { question: tone, values: { cold: 0, warm: 2 } } }, `from 0 to 1 for the label "warm"`],
  [{ a: { question: tone, values: { cold: 0, warm: 1, hot: 1 } } }, `"hot"`],
  [{ overall: { question: rude } }, "the combined score"]
])("refuses %j where it is written", (given, message) => {
  expect(() => rubric({ dimensions: given })).toThrow(message)
})

it("keeps the mean between the minimum and the maximum, whatever the scale and the unit of the weights", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(9), fc.nat(9)),
      fc.integer({ min: -100, max: 100 }),
      async (seed, [a, b, c], lowest) => {
        const overall = async (by, unit, scale) => {
          const weighted = {
            clear: { question: clear, weight: a * unit, scale },
            tone: { ...dimensions.tone, weight: b * unit },
            rude: { ...dimensions.rude, weight: c * unit }
          }
          const { scores } = await runOn(erratic(seed), rubric({ dimensions: weighted, by }).judge({ facts: "x" }))
          expect(scores.clear >= scale[0] && scores.clear <= scale[1]).toBe(true)
          return scores.overall
        }
        const mean = await overall("mean", 1, [0, 1])
        expect(await overall("mean", 0.37, [lowest, lowest + 7])).toBeCloseTo(mean, 10)
        expect(mean).toBeGreaterThanOrEqual(await overall("min", 1, [0, 1]))
        expect(mean).toBeLessThanOrEqual(await overall("max", 1, [0, 1]))
      }
    ),
    { seed: 19, numRuns: 40 }
  ))
