import { Head } from "decigraph/tuning"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"

const dimensions = 24
let seed = 1
const random = (): number => (seed = seed * 16807 % 2147483647) / 2147483647 - 0.5

/** A unit vector near an axis. */
const near = (axis: number): Array<number> => {
  const vector = Array.from({ length: dimensions }, (_, at) => +(at === axis) + random() / 3)
  return vector.map((value) => value / Math.hypot(...vector))
}
const rows = (count: number, labels: number, make: (label: number) => Head.Features): Array<Head.Example> =>
  Array.from({ length: count }, (_, row) => ({ label: row % labels, ...make(row % labels) }))
const undecided = [0.5, 0.5]

describe("a head", () => {
  it("uses the embedding alone when the model adds nothing", () => {
    const head = Head.fit(rows(40, 2, (y) => ({ embedding: near(y), reading: { probabilities: undecided } })), 2)
    expect(Head.needsReading(head)).toBe(false)
    expect(Head.predict(head, { embedding: near(1) })[1]).toBeGreaterThan(0.9)
  })

  it("uses the hidden state when only that tells the labels apart, even if the model is backwards", () => {
    const features = (label: number): Head.Features => ({
      embedding: near(5),
      reading: { probabilities: label === 0 ? [0.1, 0.9] : [0.9, 0.1], hidden: near(label) }
    })
    const head = Head.fit(rows(40, 2, features), 2)
    expect(Head.predict(head, features(1))[1]).toBeGreaterThan(0.8)
    expect(() => Head.predict(head, { embedding: near(5) })).toThrow(/needs a reading/)
  })

  it("stays with the model when there are too few examples to validate", () => {
    const features = { embedding: near(1), reading: { probabilities: [0.1, 0.9] } }
    const examples = rows(2, 2, (y) => ({
      embedding: near(y),
      reading: { probabilities: [0.9 - 0.8 * y, 0.1 + 0.8 * y] }
    }))
    expect(Head.predict(Head.fit(examples, 2), features)[1]).toBeGreaterThan(0.75)
  })

  it("is unsure when the labels have nothing to do with the rows", () => {
    const head = Head.fit(rows(80, 2, () => ({ embedding: near(0) })), 2)
    expect(Math.max(...Head.predict(head, { embedding: near(0) }))).toBeLessThan(0.7)
  })

  it("is unsure of a row unlike any example, however sure the second opinion is", () => {
    const head = Head.fit(rows(30, 3, (label) => ({ embedding: near(label) })), 3)
    const foreign = Array.from({ length: dimensions }, (_, at) => +(at === 20))
    expect(Head.needsSecondOpinion(head, foreign)).toBe(true)
    expect(Math.max(...Head.predict(head, { embedding: foreign }, [1, 0, 0]))).toBeLessThan(0.65)
  })

  it("learns from a label's text what its few examples do not show", () => {
    const texts = [near(2), near(3)]
    const topFor = (head: Head.Head, axis: number): number => Head.predict(head, { embedding: near(axis) })[1]!
    const pairs = rows(10, 2, (label) => ({ embedding: near(label) }))
    expect(topFor(Head.fit(pairs, 2, texts), 3)).toBeGreaterThan(0.8)
    expect(topFor(Head.fit(pairs, 2), 3)).toBeLessThan(0.7)
    expect(Head.fit(pairs, 2, texts).validation.rows).toBe(10)
  })

  it("uses the spans of many close labels, and is as right on new rows as validation said", () => {
    // A label's rows are mixes of its own three directions, so a row may be far from each of the others.
    const direction = (): Array<number> => Array.from({ length: dimensions }, random)
    const directions = Array.from({ length: 40 }, () => [direction(), direction(), direction()])
    const on = (label: number): Head.Features => {
      const vector = directions[label]!.reduce((total, along) => {
        const amount = 2 * random()
        return total.map((value, at) => value + amount * along[at]!)
      }, direction().map((value, at) => +(at === 0) + value / 6))
      return { embedding: vector.map((value) => value / Math.hypot(...vector)) }
    }
    const head = Head.fit(rows(240, 40, on), 40)
    const unseen = rows(400, 40, on)
    const accuracyOf = (used: Head.Head): number =>
      unseen.filter((row) => {
        const probabilities = Head.predict(used, row)
        return probabilities[row.label] === Math.max(...probabilities)
      }).length / unseen.length
    expect(accuracyOf(head)).toBeGreaterThan(accuracyOf({ ...head, spans: undefined }) + 0.05)
    expect(Math.abs(accuracyOf(head) - head.validation.accuracy)).toBeLessThan(0.1)
  })

  it("compares the fields of a row when only that tells the labels apart", () => {
    const features = (label: number): Head.Features => {
      const source = Array.from({ length: 9 }, () => String(Math.round(random() * 1e6)))
      const claim = [...source.slice(0, 3), ...(label === 1 ? source.slice(3, 6) : ["lately", "made", "up"])]
      const facts = { source, claim: claim.join(" ") }
      return { embedding: near(5), facts, reading: { probabilities: undecided } }
    }
    const head = Head.fit(rows(32, 2, features), 2)
    expect(Head.predict(head, features(0))[0]).toBeGreaterThan(0.8)
    expect(Head.predict(head, features(1))[1]).toBeGreaterThan(0.8)
    expect(() => Head.predict(head, { ...features(1), facts: undefined })).toThrow(/needs the facts/)
  })

  it("refuses no examples, and a label out of range", () => {
    expect(() => Head.fit([], 2)).toThrow(/no examples/)
    expect(() => Head.fit([{ label: 2, embedding: near(0) }], 2)).toThrow(/example 1/)
  })

  it("gives every label a probability, and the same ones after a trip through JSON", async () => {
    const row = fc.record({ label: fc.nat(3), axis: fc.nat(5) })
    const vectors = [0, 1, 2, 3, 4, 5].map(near)
    const features = (axis: number): Head.Features => ({
      embedding: vectors[axis]!,
      reading: { probabilities: [0.7, 0.2, 0.1, 0], hidden: vectors[5 - axis]! }
    })
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 24 }), fc.nat(5), (drawn, axis) => {
      const head = Head.fit(drawn.map((example) => ({ label: example.label, ...features(example.axis) })), 4)
      const probabilities = Head.predict(head, features(axis))
      expect(Math.min(...probabilities)).toBeGreaterThan(0)
      expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1, 9)
      const kept = Schema.decodeUnknownSync(Head.Head)(JSON.parse(JSON.stringify(head)))
      expect(Head.predict(kept, features(axis))).toEqual(probabilities)
    })
    await fc.assert(property, { seed: 7, numRuns: 40 })
  })
})
