import { choice, noul, score } from "decigraph"
import { makeMetrics, metricsOf } from "decigraph/tuning"
import * as fc from "fast-check"
import { expect, it } from "vitest"

const three = choice({ a: null, b: null, c: null })
const near = (value: number) => expect.closeTo(value, 4)

it("measures a choice as the definitions say", () => {
  const metrics = metricsOf(three, [
    { probabilities: [0.75, 0.25, 0], label: 0 },
    { probabilities: [0.75, 0.25, 0], label: 1 },
    { probabilities: [0, 1, 0], label: 1 },
    { probabilities: [0.5, 0.5, 0], label: 0 }
  ])
  expect(metrics).toMatchObject({
    rows: 4,
    accuracy: 0.75,
    macroF1: near((4 / 5 + 2 / 3) / 2),
    brier: near((0.125 + 1.125 + 0 + 0.5) / 4),
    ece: near((0.5 + 0.5) / 4),
    logLoss: near(-Math.log(0.75 * 0.25 * 0.5) / 4),
    confusions: [{ expected: "b", answered: "a", rows: 1 }]
  })
  expect(metrics.intervals.accuracy).toEqual([near(0.3006), near(0.9544)])
})

it("measures a noul on its probability of yes, and a score by its distance", () => {
  expect(metricsOf(noul("Is it?"), [{ probabilities: [0.2, 0.8], label: 1 }]).brier).toBeCloseTo(0.04)
  expect(metricsOf(score(["x", "y", "z"]), [{ probabilities: [0, 0.5, 0.5], label: 0 }]))
    .toMatchObject({ meanError: 1.5, logLoss: near(-Math.log(1e-15)) })
})

it("gives an interval of the right width for many sorted rows", () => {
  const collector = makeMetrics(noul("Is it?"))
  for (let row = 0; row < 100_000; row++) collector.add([0, 1], row < 50_000 ? 0 : 1)
  const [low, high] = collector.report().intervals.brier
  expect((high - low) / (2 * 1.96 * 0.5 / Math.sqrt(100_000))).toBeCloseTo(1, 0.5)
})

it("keeps every measure inside its interval", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(10), fc.nat(2)), { minLength: 1 }), (rows) => {
      const metrics = metricsOf(three, rows.map(([p, label]) => ({ probabilities: [p / 10, 1 - p / 10, 0], label })))
      for (const [name, [low, high]] of Object.entries(metrics.intervals)) {
        expect(low <= metrics[name] && metrics[name] <= high, name).toBe(true)
      }
    }),
    { seed: 1, numRuns: 50 }
  ))

it("refuses a row that does not fit the question", () => {
  expect(() => makeMetrics(three).add([0.5, 0.5], 0)).toThrow("needs 3 probabilities")
  expect(() => makeMetrics(three).add([NaN, 0, 0], 0)).toThrow("needs 3 probabilities")
  expect(() => makeMetrics(three).add([1, 0, 0], 3)).toThrow("a label from 0 to 2")
})
