import { describe, expect, it } from "@effect/vitest"
import { among, choice, defineQuestions, evaluate, Evaluator, fingerprint, noul, score } from "decigraph"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as Tracer from "effect/Tracer"

const questions = { spam: noul("Is it spam?") }

const requestFor = (options) => {
  const model = scripted({ spam: true })
  return evaluate({ facts: "text", questions, ...options }).pipe(
    Effect.provide(model.layer),
    Effect.map(() => model.requests[0])
  )
}
const refusalOf = (options) =>
  Effect.map(Effect.flip(requestFor(options)), (error) => `${error.reason}: ${error.message}`)

describe("questions", () => {
  it.each([
    [{ tone: score("How?", ["Only"]) }, `Question "tone" needs 2 to 10 levels, but has 1`],
    [{ tone: score(Array.from({ length: 11 }, String)) }, `Question "tone" needs 2 to 10 levels, but has 11`],
    [{ ok: noul(" ") }, `Question "ok" needs instructions`],
    [{ team: choice({ one: null }) }, `Question "team" needs 2 to 255 labels`],
    [{ team: { type: "choice", criteria: ["a", "b"] } }, `Question "team" needs criteria`],
    [{ ok: { type: "noul", instruction: "Is it?" } }, `unknown field "instruction"`],
    [{ ok: { type: "boolean" } }, `has the type "boolean"`],
    [{}, "The question map is empty"]
  ])("refuses %j where it is defined", (map, message) => {
    expect(() => defineQuestions(map)).toThrow(message)
  })

  it.effect("treats numbers and the members of Object as any other label", () =>
    Effect.gen(function*() {
      const criteria = JSON.parse(`{ "constructor": null, "__proto__": null, "2": null, "1": null }`)
      const { answers } = yield* evaluate({ facts: "text", questions: { toString: choice(criteria) } })
      expect(answers.toString.choice).toBe("__proto__")
      expect(Object.entries(answers.toString.probabilities))
        .toEqual([["1", 0], ["2", 0], ["constructor", 0], ["__proto__", 1]])
    }).pipe(Effect.provide(scripted({ toString: "__proto__" }).layer)))

  it.effect("gives the chosen item of among, even beside a numeric fixed label", () =>
    Effect.gen(function*() {
      const questions = { pick: among("Which?", ["lamp", "desk"], String, { 0: "Neither" }) }
      expect((yield* evaluate({ facts: "text", questions })).answers.pick.item).toBe("desk")
      expect((yield* evaluate({ facts: "text", questions })).answers.pick.item).toBeUndefined()
    }).pipe(Effect.provide(scripted([{ pick: "item_1" }, { pick: "0" }]).layer)))

  it.effect("refuses a question about a fact that is not there", () =>
    Effect.gen(function*() {
      const about = { spam: noul("Is it?", { about: ["body"] }) }
      expect(yield* refusalOf({ facts: { text: "" }, questions: about })).toContain(`"spam" is about "body"`)
    }))
})

describe("facts", () => {
  const cyclic: Record<string, unknown> = {}
  cyclic.self = cyclic

  it.effect.each([
    [{ facts: { price: { total: NaN } } }, "facts.price.total is NaN"],
    [{ facts: { n: Infinity }, schema: Schema.Struct({ n: Schema.Number }) }, "facts.n is Infinity"],
    [{ facts: { seen: new Set([1]) } }, "facts.seen is not JSON"],
    [{ facts: cyclic }, "nested more than 64 deep"],
    [{ facts: "x".repeat(8_000_001) }, "limit of 8,000,000 characters"],
    [{ facts: { n: "1" }, schema: Schema.Struct({ n: Schema.Number }) }, `["n"]`],
    [{ facts: { n: 1, secret: "" }, schema: Schema.Struct({ n: Schema.Number }) }, `["secret"]`]
  ])(
    "refuses bad facts, case %#",
    ([options, message]) => Effect.map(refusalOf(options), (refusal) => expect(refusal).toContain(message))
  )

  it.effect("encodes dates, drops undefined fields, and mends text that was cut through an emoji", () =>
    Effect.gen(function*() {
      const request = yield* requestFor({ facts: { at: new Date(0), gone: undefined, text: "ok 😀".slice(0, -1) } })
      expect(request.facts).toStrictEqual({ at: "1970-01-01T00:00:00.000Z", text: "ok \ufffd" })
    }))
})

describe("guidance", () => {
  it.effect("is filled from the facts and the variables, whose text stays text", () =>
    Effect.gen(function*() {
      const request = yield* requestFor({
        facts: { message: "{{tags}} <b> & co" },
        variables: { tags: ["a", "b"], user: { id: 1 }, note: null },
        guidance:
          "\ufeff# Rules\r\n{{message}}; {{tags}}; {{user}}{{#if note}}!{{/if}}{{#each tags}} {{@index}}{{this}}{{/each}}\r\n"
      })
      expect(request.guidance).toBe(`# Rules\n{{tags}} <b> & co; a, b; {"id":1} 0a 1b`)
    }))

  it.effect.each(["{{plan}}", "{{#if plan}}x{{/if}}", "{{#each plan}}x{{/each}}", "{{user.plan}}"])(
    "refuses the missing variable in %s",
    (guidance) =>
      Effect.map(refusalOf({ guidance, variables: { user: {} } }), (refusal) => {
        expect(refusal).toMatch(/^InvalidRequest: The guidance uses the variable "plan" on line 1/)
      })
  )
})

describe("replies", () => {
  const replying = (weights) =>
    Evaluator.backend({ model: "m", weigh: () => Effect.succeed({ weights, model: "m", usage: { inputTokens: 7 } }) })

  it.effect.each([{}, { spam: [0, 0] }, { spam: [1.2, -0.2] }, { spam: [1] }, { spam: [NaN, 1] }])(
    "refuses the weights %j, and keeps what they cost",
    (weights) =>
      Effect.gen(function*() {
        const error = yield* Effect.flip(evaluate({ facts: "text", questions }))
        expect(error).toMatchObject({ reason: "InvalidReply", question: "spam", usage: { inputTokens: 7 } })
      }).pipe(Effect.provideService(Evaluator, replying(weights)))
  )

  it.effect("a model that is named is routed to, and never silently replaced", () =>
    Effect.gen(function*() {
      const ask = evaluate({ facts: "text", questions, model: "strong" })
      const main = replying({ spam: [1, 0] })
      expect((yield* Effect.flip(Effect.provideService(ask, Evaluator, main))).reason).toBe("Misconfigured")
      const routed = Evaluator.route(main, () => Effect.succeed(replying({ spam: [0, 1] })))
      expect((yield* Effect.provideService(ask, Evaluator, routed)).answers.spam.noul).toBe(1)
    }))

  it.effect("the span has the model and the usage, and not the facts", () =>
    Effect.gen(function*() {
      const spans = []
      const tracer = Tracer.make({ span: (options) => spans[spans.push(new Tracer.NativeSpan(options)) - 1] })
      yield* Effect.withTracer(evaluate({ facts: "a secret", questions }), tracer)
      const attributes = Object.fromEntries(spans[0].attributes)
      expect(attributes).toMatchObject({ "gen_ai.response.model": "m", "gen_ai.usage.input_tokens": 7 })
      expect(JSON.stringify(attributes)).not.toContain("secret")
    }).pipe(Effect.provideService(Evaluator, replying({ spam: [1, 0] }))))
})

it.effect("a fingerprint changes with all that shapes an answer, and not with items made from state", () =>
  Effect.gen(function*() {
    const question = choice("Which?", { a: null, b: null })
    const prints = yield* Effect.all([
      fingerprint(question),
      fingerprint(choice("Which?", { b: null, a: null })),
      fingerprint({ ...question, about: ["text"] }),
      fingerprint(question, { guidance: "Be strict." }),
      fingerprint(question, { schema: Schema.String }),
      fingerprint(question, { examples: [{ text: "x", q: "a" }] }),
      fingerprint(question, { model: "other" })
    ])
    expect(new Set(prints).size).toBe(prints.length)
    const ofItems = (items) => fingerprint(among("Which?", items, String, { none: null }))
    expect(yield* ofItems([1, 2])).toBe(yield* ofItems([3]))
  }).pipe(Effect.provide(scripted({}).layer)))
