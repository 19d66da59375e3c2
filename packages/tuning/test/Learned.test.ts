import {
  choice,
  Embedder,
  type EmbedderService,
  evaluate,
  Evaluator,
  type EvaluatorService,
  fingerprint,
  hashOf,
  HiddenStates,
  type Json,
  noUsage,
  probabilitiesOf
} from "decigraph"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"

// A row's text is "TOPIC TRUTH SERIAL". The embedder sees only the topic, and a model may see the truth.
const textOf = (facts: Json): string => typeof facts === "string" ? facts : (facts as { text: string }).text
const partOf = (facts: Json, at: number): number => Number(textOf(facts).split(" ")[at])

const near = (axis: number, facts: Json): Float32Array => {
  const vector = Float32Array.from(
    hashOf(textOf(facts)),
    (digit, at) => +(at === axis) + (parseInt(digit, 16) - 7.5) / 60
  )
  return vector.map((value) => value / Math.hypot(...vector))
}

const embedder: EmbedderService = {
  identity: "topics",
  embed: (texts) => Effect.succeed(texts.map((text) => near(partOf(text, 0), text))),
  features: (facts) => Effect.succeed(near(partOf(facts, 0), facts)),
  closeness: (facts) => Effect.succeed([0, 1, 2].map((label) => +(label === partOf(facts, 1))))
}

const modelOf = (model: string, weigh: (truth: number) => ReadonlyArray<number>): EvaluatorService =>
  Evaluator.backend({
    model,
    weigh: ({ facts, questions }) =>
      Effect.succeed({
        model,
        usage: noUsage,
        weights: Object.fromEntries(Object.keys(questions).map((name) => [name, weigh(partOf(facts, 1))]))
      })
  })

const blind = modelOf("blind", () => [1, 1, 1])
const oracle = modelOf("oracle", (truth) => [0, 1, 2].map((label) => label === truth ? 998 : 1))
const biased = modelOf("biased", (truth) => [20, 1, 1].map((weight, label) => label === truth ? 8 * weight : weight))

const team = choice("Which team?", { billing: null, tech: null, sales: null })
const rowOf = (topic: number, truth: number, serial: number): Learned.Row => ({
  facts: { text: `${topic} ${truth} row${serial}` },
  labels: new Map([["team", truth]])
})
const rowsOf = (count: number, topicOf: (truth: number, serial: number) => number): Array<Learned.Row> =>
  Array.from({ length: count }, (_, serial) => rowOf(topicOf(serial % 3, serial), serial % 3, serial))
const topical = rowsOf(60, (truth) => truth)
const opaque = rowsOf(90, () => 5)

const run = (effect, model: EvaluatorService) =>
  Effect.runPromise(Effect.provide(effect, [Evaluator.layer(model), Layer.succeed(Embedder, embedder)]))
const fitting = (rows: ReadonlyArray<Learned.Row>, more?: Partial<Learned.FitOptions>) =>
  Learned.fit({ questions: { team }, rows, ...more })
const asking = (file: Learned.File, text: string, options?: { handOnBelow?: number; guidance?: string }) =>
  evaluate({ facts: text, questions: { team }, guidance: options?.guidance }).pipe(
    Effect.map(({ answers, model }) => ({ ...answers.team, model })),
    Effect.provide(Learned.layer(file, options))
  )
const summaryOf = (file: Learned.File): Learned.Summary => file.questions[0]!.summary

describe("a learned file", () => {
  it("answers without the model when the embedding does as well, even in front of another model", async () => {
    const file = await run(fitting(topical), oracle)
    expect(summaryOf(file)).toMatchObject({ method: "embedding", handOnBelow: 0, learned: { accuracy: 1 } })
    expect(await run(asking(file, "1 1 new"), blind)).toMatchObject({ choice: "tech", model: "learned" })
  })

  it("hands on a row unlike any that it was fitted on, and any row below a cut-off that is set", async () => {
    const file = await run(fitting(topical), blind)
    expect(await run(asking(file, "20 2 foreign"), oracle)).toMatchObject({ choice: "sales", model: "oracle" })
    expect(await run(asking(file, "1 1 new", { handOnBelow: 1 }), oracle)).toMatchObject({ model: "oracle" })
  })

  it("hands on only the kind of row that the model does better on", async () => {
    const file = await run(fitting(rowsOf(180, (truth, serial) => serial < 140 ? truth : 5)), oracle)
    expect(summaryOf(file).handedOn).toBeLessThan(0.4)
    expect((await run(asking(file, "1 1 easy"), oracle)).model).toBe("learned")
    expect(await run(asking(file, "5 2 hard"), oracle)).toMatchObject({ choice: "sales", model: "oracle" })
    expect((await run(Effect.flip(asking(file, "1 1 easy")), blind)).message).toMatch(
      /stale.*cut-off.*oracle, not blind/
    )
  })

  it("calibrates a biased model, and is then stale under another model or other guidance", async () => {
    const file = await run(fitting(opaque), biased)
    expect(summaryOf(file)).toMatchObject({ method: "calibration", learned: { accuracy: 1 } })
    expect((await run(asking(file, "5 2 new"), biased)).choice).toBe("sales")
    expect((await run(Effect.flip(asking(file, "5 2 new")), oracle)).message).toMatch(/stale.*biased, not oracle/)
    const guided = asking(file, "5 2 new", { guidance: "Be strict." })
    expect((await run(Effect.flip(guided), biased)).message).toMatch(/stale.*other guidance/)
  })

  it("uses the hidden state when only that tells the labels apart", async () => {
    const withStates = Effect.provideService(HiddenStates, {
      model: "blind",
      identity: blind.identity(),
      weigh: (request) =>
        Effect.map(blind.weigh(request), (reply) => ({
          ...reply,
          states: { team: near(partOf(request.facts, 1), request.facts) }
        }))
    })
    const file = await run(withStates(fitting(opaque)), blind)
    expect((await run(withStates(asking(file, "5 2 new")), blind)).probabilities.sales).toBeGreaterThan(0.8)
    expect((await run(Effect.flip(asking(file, "5 2 new")), blind)).message).toMatch(/Provide HiddenStates/)
  })

  it("learns from what one field says that another does not, in front of a model with no hidden state", async () => {
    const extras = ["", "and more", "and a great deal more that was never said before by anyone"]
    const factsOf = (truth: number, serial: number) => ({ text: `5 0 ${serial}`, reply: `${serial} ${extras[truth]}` })
    const rows = opaque.map((row, serial) => ({ ...row, facts: factsOf(serial % 3, serial) }))
    const file = Effect.runSync(Learned.parse(JSON.stringify(await run(fitting(rows), blind))))
    expect(summaryOf(file)).toMatchObject({ method: "blend", learned: { accuracy: 1 } })
    const asked = evaluate({ facts: factsOf(2, 1000), questions: { team } })
    expect((await run(Effect.provide(asked, Learned.layer(file)), blind)).answers.team.choice).toBe("sales")
  })

  it("declines when nothing beats the model, and leaves its answers alone", async () => {
    const file = await run(fitting(opaque), oracle)
    expect(summaryOf(file).method).toBe("declined")
    expect((await run(asking(file, "5 1 new"), oracle)).probabilities.tech).toBeCloseTo(0.998, 9)
  })

  it("lets a label with no rows be chosen, and still keeps the other rows", async () => {
    const file = await run(fitting(topical.filter(({ labels }) => labels.get("team") !== 2)), oracle)
    expect(summaryOf(file).untaught).toEqual(["sales"])
    expect((await run(asking(file, "0 2 new"), oracle)).choice).toBe("sales")
    expect(await run(asking(file, "0 0 new"), oracle)).toMatchObject({ choice: "billing", model: "learned" })
  })

  it("keeps landmarks in place of many rows", async () => {
    // Other questions take their shares of the landmarks, which keeps this fit small.
    const others = ["a", "b", "c", "d", "e", "f"]
    const questions = Object.fromEntries(["team", ...others].map((name) => [name, team]))
    const few = [0, 1].map((label) => ({
      facts: `${label}`,
      labels: new Map(others.map((name) => [name, label]))
    }))
    const file = await run(fitting([...rowsOf(1500, (truth) => truth), ...few], { questions, sample: 20 }), blind)
    expect(file.questions[0]!.head.embedding.landmarks.scales.length).toBeLessThan(400)
    expect(summaryOf(file).embedding).toMatchObject({ rows: 150, accuracy: 1 })
    expect((await run(asking(file, "2 2 new"), blind)).probabilities.sales).toBeGreaterThan(0.9)
  })

  it("knows its rows without holding their text, and changes the fingerprint", async () => {
    const file = await run(fitting(topical), blind)
    expect(Learned.wasFittedOn(file, "team", { extra: 1, text: " 1  1 ROW4" })).toBe(true)
    expect(Learned.wasFittedOn(file, "team", { text: "1 1 new" })).toBe(false)
    expect(JSON.stringify(file)).not.toContain("1 1 row4")
    const under = (options?: Learned.WrapOptions) => Effect.provide(fingerprint(team), Learned.layer(file, options))
    const prints = await run(Effect.all([fingerprint(team), under(), under({ handOnBelow: 0.5 })]), blind)
    expect(new Set(prints).size).toBe(3)
  })

  it("is refused for a changed question or another embedder, and passes other questions through", async () => {
    const file = await run(fitting(topical), blind)
    const reworded = choice("Whose is it?", team.criteria)
    const ask = (name: string) =>
      Effect.provide(evaluate({ facts: "1 1 new", questions: { [name]: reworded } }), Learned.layer(file))
    expect((await run(Effect.flip(ask("team")), blind)).message).toMatch(/stale.*"team" have changed/)
    expect((await run(ask("owner"), blind)).model).toBe("blind")
    const elsewhere = Effect.provideService(asking(file, "1 1 new"), Embedder, { ...embedder, identity: "other" })
    expect((await run(Effect.flip(elsewhere), blind)).message).toMatch(/stale.*embedder topics/)
  })

  it.each<[string, (text: string) => string, RegExp]>([
    ["cut short", (text) => text.slice(0, -9), /corrupt: it is not JSON/],
    ["edited", (text) => text.replace(`"handOnBelow":0`, `"handOnBelow":1`), /corrupt.*checksum/],
    ["of another version", (text) => text.replace(`"version":2`, `"version":1`), /has version 1.*Learn it again/],
    ["something else", () => "[]", /not a file that/]
  ])("is refused when it is %s", async (_, damage, cause) => {
    const text = JSON.stringify(await run(fitting(topical), blind))
    expect(Effect.runSync(Effect.flip(Learned.parse(damage(text)))).message).toMatch(cause)
  })
})

describe("learning", () => {
  const disputed = { ...rowOf(0, 0, 0), id: "again", labels: new Map([["team", 1]]) }

  it.each<[string, ReadonlyArray<Learned.Row>, RegExp]>([
    ["no rows", [], /no rows with a label for team/],
    ["a single class", [rowOf(0, 0, 1), rowOf(0, 0, 2)], /single class.*"billing"/],
    ["an unknown label", [...topical, { ...rowOf(0, 7, 1), id: "b7" }], /Row b7 has the label 7/],
    ["nothing but duplicates that disagree", [rowOf(0, 0, 0), disputed], /Rows 1, again are duplicates/]
  ])("refuses %s", async (_, rows, cause) => {
    expect((await run(Effect.flip(fitting(rows)), blind)).message).toMatch(cause)
  })

  it("counts a repeated row once, and leaves out duplicates that disagree", async () => {
    const file = await run(fitting([...topical, topical[1]!, disputed]), blind)
    expect(summaryOf(file)).toMatchObject({ rows: 59, conflicts: [["1", "again"]] })
  })

  it("tells one text in two fields apart, and gives one file whichever spelling of a row comes first", async () => {
    const rows = [
      ...topical,
      { ...rowOf(0, 0, 0), facts: { text: "0 0 ROW0" } },
      { ...rowOf(0, 0, 0), facts: { text: "0 0 twin", note: "same" } },
      { ...rowOf(0, 1, 0), facts: { title: "same", text: "0 0 twin" } }
    ]
    const file = await run(fitting(rows), blind)
    expect(summaryOf(file)).toMatchObject({ rows: 62, conflicts: [] })
    expect(await run(fitting(rows.toReversed()), blind)).toEqual(file)
  })

  it("is never less accurate than the model on its sample, and gives one file in any order", async () => {
    const drawn = fc.array(fc.tuple(fc.nat(3), fc.nat(2)), { maxLength: 40, size: "max" })
    const property = fc.asyncProperty(drawn, fc.constantFrom(blind, oracle, biased), async (pairs, model) => {
      const rows = [[0, 0], [1, 1], ...pairs].map(([topic, truth], serial) => rowOf(topic!, truth!, serial))
      const file = await run(fitting(rows), model)
      expect(summaryOf(file).learned.accuracy).toBeGreaterThanOrEqual(summaryOf(file).model.accuracy)
      expect(await run(fitting(rows.toReversed()), model)).toEqual(file)
      const loaded = Effect.runSync(Learned.parse(JSON.stringify(file, null, 2)))
      const answer = await run(asking(loaded, "1 2 new"), model)
      expect(answer).toEqual(await run(asking(file, "1 2 new"), model))
      expect(Math.min(...probabilitiesOf(answer))).toBeGreaterThan(0)
    })
    await fc.assert(property, { seed: 3, numRuns: 25 })
  })
})
