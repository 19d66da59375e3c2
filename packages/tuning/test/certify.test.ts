import { answerFrom, choice, gate, isSure, noul, score } from "decigraph"
import { boundsOf, certify, Report, type SampledRow } from "decigraph/tuning"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"

const team = choice({ billing: null, tech: null })
const aim = { maxError: 0.05 }

const times = (count: number, row: SampledRow): Array<SampledRow> => Array.from({ length: count }, () => row)
const right = (count: number, top: number) => times(count, { probabilities: [top, 1 - top], label: 0 })
const wrong = (count: number, top: number) => times(count, { probabilities: [top, 1 - top], label: 1 })

describe("certify", () => {
  it("needs 59 faultless rows for 5% error, and says how many are missing", () => {
    expect(certify(team, right(59, 0.9), aim)).toMatchObject({ threshold: 0.9, coverage: 1, errorBound: 0.05 })
    expect(certify(team, right(58, 0.9), aim)).toMatchObject({ threshold: null, coverage: 0, labelsNeeded: 1 })
    expect(certify(team, right(20, 0.9), aim).labelsNeeded).toBe(39)
    expect(certify(team, [], aim)).toMatchObject({ threshold: null, errorBound: null, labelsNeeded: 59 })
    expect(certify(team, right(59, 0.9), { ...aim, confidence: 0.99 }).threshold).toBeNull()
  })

  it("is wrong no more often than the confidence allows, summed exactly over every possible sample", () => {
    // Each of 6 rows is one of 3 kinds, and right or wrong. The middle threshold is safe, and the outer two are not.
    const kinds = [{ top: 0.9, error: 0.41 }, { top: 0.8, error: 0.38 }, { top: 0.7, error: 0.42 }]
    let risk = 0
    for (let code = 0; code < 6 ** 6; code++) {
      const digits = Array.from(code.toString(6).padStart(6, "0"), Number)
      const rows = digits.map((digit) => ({ ...kinds[digit >> 1]!, label: digit & 1 }))
      const chance = rows.reduce((all, { error, label }) => all * (label === 1 ? error : 1 - error) / 3, 1)
      const sample = rows.map(({ label, top }) => ({ probabilities: [top, 1 - top], label }))
      const { threshold } = certify(team, sample, { maxError: 0.4, confidence: 0.7 })
      if (threshold !== null && threshold !== 0.8) risk += chance
    }
    expect(risk).toBeLessThanOrEqual(0.3)
    expect(risk).toBeGreaterThan(0.15)
  })

  it("takes the widest threshold that passes, even below mistakes at the very top", () => {
    const rows = [...wrong(3, 0.999), ...right(300, 0.97), ...right(100, 0.8512), ...wrong(100, 0.851)]
    expect(certify(team, rows, aim)).toMatchObject({ threshold: 0.8512, acted: 403, mistakes: 3, labelsNeeded: 0 })
  })

  it("never splits a tie", () => {
    expect(certify(team, [...right(400, 1), ...wrong(40, 1)], aim)).toMatchObject({
      threshold: null,
      labelsNeeded: null
    })
  })

  it("asks for a number of labels that is enough if they are like the rest, and not far more", () => {
    const like = (count: number) => [...right(Math.round(0.98 * count), 0.9), ...wrong(Math.round(0.02 * count), 0.9)]
    const more = certify(team, like(100), aim).labelsNeeded!
    expect(certify(team, like(100 + more), aim).threshold).toBe(0.9)
    expect(certify(team, like(100 + more / 2), aim).threshold).toBeNull()
  })

  it("counts a skipped row as a mistake, a repeat only against, and an unanswered row as not acted on", () => {
    const skipped = times(10, { probabilities: [0.9, 0.1], label: null })
    expect(certify(team, [...right(100, 0.9), ...skipped], aim).threshold).toBeNull()
    const repeated = (rows: Array<SampledRow>) => rows.map((row) => ({ ...row, isRepeat: true }))
    expect(certify(team, [...right(5, 0.9), ...repeated(right(500, 0.9))], aim).threshold).toBeNull()
    expect(certify(team, [...right(200, 0.9), ...repeated(wrong(50, 0.9))], aim).threshold).toBeNull()
    expect(certify(team, right(75, 0.9), { ...aim, unanswered: 25 })).toMatchObject({ coverage: 0.75, rows: 100 })
  })

  it("bounds a noul's false accepts and false rejects apart", () => {
    const at = (count: number, yes: number, label: number) => times(count, { probabilities: [1 - yes, yes], label })
    const rows = [...at(200, 0.9, 1), ...at(50, 0.7, 0), ...at(30, 0.5, 0), ...at(200, 0.304, 0)]
    expect(certify(noul("Is it?"), rows, aim)).toMatchObject({
      yes: { threshold: 0.9 },
      no: { threshold: 0.31, acted: 200 }
    })
    expect(certify(noul("Is it?"), [...rows, ...at(40, 0.01, 1)], aim))
      .toMatchObject({ yes: { threshold: 0.9 }, no: { threshold: null } })
  })

  it("gives a score cut points on its mean, where a near miss on the same side is no mistake", () => {
    const rows = [
      ...times(200, { probabilities: [0.75, 0.25, 0], label: 0 }),
      ...times(100, { probabilities: [0, 0.25, 0.75], label: 1 }),
      ...times(100, { probabilities: [0, 0.25, 0.75], label: 2 })
    ]
    const bounds = boundsOf("tone", certify(score(["Calm", "Cross", "Furious"]), rows, aim))
    expect(Object.fromEntries(bounds.map(({ name, threshold }) => [name, threshold]))).toEqual({
      tone: null,
      toneAtLeast1: 1.75,
      toneBelow1: 0.25,
      toneAtLeast2: null,
      toneBelow2: 0.25
    })
  })

  it("gives thresholds under which the gates act on the very rows that it counted, in any order", async () => {
    const question = noul("Is it?")
    const yes = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.nat(20).map((step) => step / 20))
    await fc.assert(
      fc.property(fc.array(fc.tuple(yes, fc.nat(4)), { minLength: 20, maxLength: 80 }), (drawn) => {
        const rows = drawn.map(([p, luck]) => ({ probabilities: [1 - p, p], label: Number(p > 0.5 === luck > 0) }))
        const found = certify(question, rows, { maxError: 0.45, confidence: 0.6 })
        expect(certify(question, rows.toReversed(), { maxError: 0.45, confidence: 0.6 })).toEqual(found)
        const answers = rows.map(({ probabilities }) => answerFrom(question, probabilities))
        expect(answers.filter((answer) => isSure(answer, found.threshold ?? 2))).toHaveLength(found.acted)
        const sides = { yes: found.yes!.threshold ?? 1, no: found.no!.threshold ?? 0 }
        for (const side of (["yes", "no"] as const).filter((name) => found[name]!.threshold !== null)) {
          expect(answers.filter((answer) => gate(answer, sides) === side)).toHaveLength(found[side]!.acted)
        }
      }),
      { seed: 17, numRuns: 200 }
    )
  })

  it("refuses a limit or a row that makes no sense", () => {
    expect(() => certify(team, [], { maxError: 5 })).toThrow(/"maxError" must be between 0 and 1/)
    expect(() => certify(team, [{ probabilities: [NaN, 1], label: 0 }], aim)).toThrow(/row 1 needs 2 probabilities/)
    expect(() => certify(team, [{ probabilities: [0, 1], label: 2 }], aim)).toThrow(/label from 0 to 1/)
  })
})

describe("the report", () => {
  const rows = [...right(90, 0.95), ...right(5, 0.65), ...wrong(5, 0.65)]

  it("has coverage against error, and accuracy by top probability with an exact interval", () => {
    expect(Report.coverageCurve(rows)).toEqual([
      { threshold: 0.95, coverage: 0.9, error: 0 },
      { threshold: 0.65, coverage: 1, error: 0.05 }
    ])
    expect(Report.reliability(rows)).toMatchObject([
      { from: 0.6, rows: 10, accuracy: 0.5, interval: [expect.closeTo(0.1871, 4), expect.closeTo(0.8129, 4)] },
      { from: 0.9, rows: 90, accuracy: 1 }
    ])
  })

  it("is one page that loads nothing, and keeps names as text", () => {
    const charts = { curve: Report.coverageCurve(rows), reliability: Report.reliability(rows) }
    const page = Report.html("<i>", [{ name: "<b>", certified: certify(team, rows, aim), notes: ["<u>"], ...charts }])
    expect(page.match(/<svg /g)).toHaveLength(2)
    expect(page).toContain("Certified. From 0.95: acts on 90%")
    expect(page).not.toMatch(/<[biu]>|<script|src=|href=|NaN/)
  })
})
