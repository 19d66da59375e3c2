import { among, answerFrom, choice, combine, gate, labelIndex, match, noul, probabilitiesOf, score } from "decigraph"
import * as fc from "fast-check"
import { expect, it } from "vitest"

const choiceOf = (...weights) => answerFrom(choice(Object.fromEntries(weights.map((_, i) => [`l${i}`, null]))), weights)
const scoreOf = (...weights) => answerFrom(score(weights.map((_, i) => `level ${i}`)), weights)
const noulOf = (yes) => answerFrom(noul("Is it?"), [1 - yes, yes])

it("derives confidence by the System One formulas", () => {
  expect(choiceOf(0.88, 0.12, 0)).toMatchObject({ confidence: expect.closeTo(0.82), margin: expect.closeTo(0.76) })
  expect(scoreOf(0.06, 0.23, 0.71)).toMatchObject({
    level: 2,
    score: expect.closeTo(1.65),
    confidence: expect.closeTo(0.475)
  })
  expect(scoreOf(0.0023, 0.116, 0.6753, 0.2064).confidence).toBeCloseTo(0.673, 3)
  expect([scoreOf(0, 0.5, 0.5).confidence, scoreOf(0.5, 0, 0.5).confidence]).toEqual([0.25, 0])
})

it("gives a tie to the first label", () => {
  expect(choiceOf(0.2, 0.4, 0.4).choice).toBe("l1")
})

it("any weights give probabilities that add up to 1, and a confidence from 0 to 1", () => {
  const weights = fc.array(fc.double({ min: 1e-9, max: 1e6, noNaN: true }), { minLength: 2, maxLength: 10 })
  return fc.assert(
    fc.property(weights, fc.constantFrom(choiceOf, scoreOf), (given, derive) => {
      const answer = derive(...given)
      expect(probabilitiesOf(answer).reduce((a, b) => a + b)).toBeCloseTo(1, 9)
      expect(answer.confidence).toBeGreaterThanOrEqual(0)
      expect(answer.confidence).toBeLessThanOrEqual(1)
    }),
    { seed: 1 }
  )
})

it("gates a choice on its top probability, and a noul on both sides", () => {
  expect([0.9, 0.7, 0.55].map((top) => gate(choiceOf(top, 1 - top), { act: 0.9, review: 0.6 })))
    .toEqual(["act", "review", "escalate"])
  expect([0.8, 0.5, 0.1].map((yes) => gate(noulOf(yes), { yes: 0.8, no: 0.1 }))).toEqual(["yes", "unsure", "no"])
  expect(() => gate(noulOf(1), { yes: 80, no: 20 })).toThrow(`"yes" must be from 0 to 1`)
  expect(() => gate(noulOf(1), { yes: 0.2, no: 0.8 })).toThrow("must not be above")
})

it("matches the top label when it is sure, and ranks the labels when it is not", () => {
  const options = { atLeast: 0.7, cases: { l0: () => "first", l1: () => "second" }, unsure: (labels) => labels.join() }
  expect([choiceOf(0.3, 0.7), choiceOf(0.4, 0.6)].map((answer) => match(answer, options))).toEqual(["second", "l1,l0"])
  const sides = { atLeast: 0.7, cases: { yes: () => "yes", no: () => "no" }, unsure: () => "unsure" }
  expect([0.7, 0.6, 0.3].map((yes) => match(noulOf(yes), sides))).toEqual(["yes", "unsure", "no"])
})

it("matches the items of among", () => {
  const question = among("Which?", ["lamp", "desk"], String, { none: null })
  const options = { atLeast: 0.7, cases: { item: (item) => item, none: () => "none" }, unsure: (items) => items.join() }
  expect([[0, 1, 0], [0, 0, 1], [1, 2, 3]].map((weights) => match(answerFrom(question, weights), options)))
    .toEqual(["desk", "none", "desk,lamp"])
})

it("does not take a member of Object for a missing case", () => {
  const answer = answerFrom(choice({ toString: null, other: null }), [1, 0])
  expect(() => match(answer, { atLeast: 0, cases: { other: () => 1 }, unsure: () => 0 })).toThrow(
    `no case for "toString"`
  )
})

it("combines dimensions on different scales", () => {
  const dimensions = [
    { answer: scoreOf(0, 0, 1), weight: 3 },
    { answer: scoreOf(0, 1, 0, 0, 0) },
    { answer: noulOf(0), weight: 0 }
  ]
  expect(["mean", "min", "max"].map((by) => combine(dimensions, by))).toEqual([0.8125, 0.25, 1])
  expect(() => combine([{ answer: noulOf(1), weight: -1 }])).toThrow("0 or more")
  expect(() => combine([])).toThrow("at least one")
})

it("reads a row's label as people type it, unless that is ambiguous", () => {
  expect(["TRUE", " no", 1, "maybe"].map((cell) => labelIndex(noul("Is it?"), cell))).toEqual([1, 0, 1, undefined])
  expect(["Tech", "ab", "AB"].map((cell) => labelIndex(choice({ tech: null, ab: null, Ab: null }), cell)))
    .toEqual([0, 1, undefined])
  expect([1, "0", "high", 2].map((cell) => labelIndex(score(["Low", "High"]), cell))).toEqual([1, 0, 1, undefined])
  expect(["1", "3"].map((cell) => labelIndex(score(["1", "2", "3"]), cell))).toEqual([1, undefined])
  expect(["CAFE\u0301", "ｂａｒ"].map((cell) => labelIndex(choice({ café: null, bar: null }), cell))).toEqual([0, 1])
})
