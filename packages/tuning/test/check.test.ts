import { describe, expect, it } from "@effect/vitest"
import { choice, Evaluator, Graph, noul } from "decigraph"
import { Certificate, certify, driftFrom, lintGraph, lintQuestions, profileOf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schema from "effect/Schema"

const team = choice("Who?", { billing: null, other: null })

describe("a certificate", () => {
  const onModel = (model: string) =>
    Effect.provideService(Evaluator, Evaluator.backend({ model, weigh: () => Effect.die("No question is asked.") }))
  const rows = Array.from({ length: 200 }, (_, index) => ({
    probabilities: index % 2 ? [0.9, 0.1] : [0.2, 0.8],
    label: 1 - index % 2
  }))
  const asked = {
    question: noul("Is it urgent?"),
    guidance: "Be fair.",
    schema: Schema.Struct({ text: Schema.String })
  }
  const certified = certify(asked.question, rows, { maxError: 0.05 })
  const issued = Certificate.issue(asked, { owner: "desk", name: "urgent", certified, rows, source: "rows.csv" })
    .pipe(onModel("first"))

  it.effect("names the part that has changed under it", () =>
    Effect.gen(function*() {
      const certificate = yield* issued
      const stale = (change: object, model = "first") =>
        Certificate.staleParts(certificate, { ...asked, ...change }).pipe(onModel(model))
      expect(yield* stale({})).toEqual([])
      expect(yield* stale({ question: noul("Is it dire?") })).toEqual(["the question"])
      expect(yield* stale({ guidance: "Be strict.", examples: [{ text: "Help", urgent: true }] }))
        .toEqual(["the guidance", "the examples"])
      expect(yield* stale({ schema: Schema.Struct({ body: Schema.String }) })).toEqual(["the schema of the facts"])
      expect(yield* stale({}, "second")).toEqual(["the model (from first to second)"])
    }))

  it.effect("holds each threshold of the code to the proven number, and needs at least one", () =>
    Effect.map(issued, (certificate) => {
      const faults = (code) => Certificate.checkThresholds(certificate, code).map(({ message }) => message)
      expect(faults({ urgent: 0.8, unrelated: 3 })).toEqual([])
      expect(faults({ urgentYes: 0.8, urgentNo: 0.1 })).toEqual([])
      expect(faults({ urgentYes: 0.8, urgentNo: 0.3 })).toEqual([expect.stringMatching(/"urgentNo" is 0.3 .* 0.1 was/)])
      expect(faults({ renamed: 0.8 })).toEqual([expect.stringContaining("urgent: 0.8, urgentYes: 0.8")])
    }))
})

describe("drift", () => {
  const traffic = (count: number, { billing = 0.7, doubt = 0.2 } = {}) =>
    Effect.map(Random.Random, (random) =>
      Array.from({ length: count }, () => {
        const top = 1 - doubt * random.nextDoubleUnsafe()
        return random.nextDoubleUnsafe() < billing ? [top, 1 - top] : [1 - top, top]
      }))
  const drift = (recent: ReturnType<typeof traffic>, before = traffic(200)) =>
    Effect.zipWith(before, recent, (first, second) => driftFrom(team, profileOf(team, first), second))

  it.effect("is seldom reported of unchanged traffic", () =>
    Effect.gen(function*() {
      const drifts = yield* Effect.replicateEffect(drift(traffic(100)), 500)
      expect(drifts.filter(({ length }) => length > 0).length).toBeLessThanOrEqual(10)
    }).pipe(Random.withSeed(1)))

  it.effect("is reported when the model is less sure, or gives other answers", () =>
    Effect.gen(function*() {
      expect(yield* drift(traffic(100, { doubt: 0.4 }))).toEqual([expect.stringMatching(/^a top probability of 0.8/)])
      expect(yield* drift(traffic(100, { billing: 0.3 }))).toEqual([expect.stringMatching(/^the answer "/)])
      expect(yield* drift(traffic(40), traffic(200, { doubt: 0 }))).toHaveLength(1)
    }).pipe(Random.withSeed(1)))

  it.effect("is not reported of a handful of cases, or of a slight change in very many", () =>
    Effect.gen(function*() {
      expect(yield* drift(traffic(10, { billing: 0 }))).toEqual([])
      expect(yield* drift(traffic(10_000, { billing: 0.74 }), traffic(10_000))).toEqual([])
    }).pipe(Random.withSeed(1)))
})

describe("lints", () => {
  const rules = (question, guidance?: string) => lintQuestions({ question }, guidance).map(({ rule }) => rule)

  it("flag a choice with no escape label", () => {
    expect(rules(choice({ mother: null, brother: "A sibling" }))).toEqual(["no-escape"])
    for (const escape of [{ notApplicable: null }, { out_of_scope: null }, { rest: "Anything else" }]) {
      expect(rules(choice({ billing: null, ...escape }))).toEqual([])
    }
  })

  it("flag a noul that is worded in the negative", () => {
    for (const text of ["Is the order not paid?", "Isn't it late?", "Is there no receipt?"]) {
      expect(rules(noul(text))).toEqual(["negative-noul"])
    }
    for (const text of ["Is the note paid, or not?", "Do they say no?", `Does it say "do not disturb"?`]) {
      expect(rules(noul(text))).toEqual([])
    }
  })

  it("flag guidance that is long or full of data, and not a list of advice", () => {
    expect(rules(team, "Be fair. ".repeat(500))).toEqual(["bulky-guidance"])
    expect(rules(team, "| room | 120 |\n".repeat(30))).toEqual(["bulky-guidance"])
    expect(rules(team, "- Refunds, charges, fees, and fines are billing.\n".repeat(30))).toEqual([])
  })

  it("find unreachable nodes and weak questions, inside subgraphs too", () => {
    const shape = { state: Schema.Struct({}), initial: {}, start: "first" } as const
    const Inner = Graph.define("inner", { ...shape, nodes: { first: { to: [] }, lost: { to: ["lost", "first"] } } })
    const inner = Inner.build({
      first: Inner.decision("first", {
        questions: { paid: noul("Was it never paid?") },
        facts: { schema: Schema.String, select: ({ message }) => message },
        handle: ({ finish }) => finish(),
        fallback: ({ finish }) => finish()
      }),
      lost: Inner.step("lost", ({ go }) => go("first"))
    })
    const Outer = Graph.define("outer", { ...shape, nodes: { first: { to: [] } } })
    const outer = Outer.build({ first: Outer.subgraph("first", { graph: inner, handle: ({ finish }) => finish() }) })
    expect(lintGraph(outer)).toMatchObject([
      { rule: "negative-noul", node: "first/first", question: "paid" },
      { rule: "unreachable", node: "first/lost" }
    ])
  })
})
