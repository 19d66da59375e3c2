import { among, choice, evaluate, Evaluator, type Json, noul, type Question, score, topProbability } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"

const askingOf =
  (embedded: Embedded.Service) =>
  <const Q extends Question<never>>(
    facts: Json,
    question: Q,
    guidance?: string
  ) =>
    Effect.runPromise(
      Effect.provideService(evaluate({ facts, guidance, questions: { question } }), Evaluator, embedded)
    ).then(({ answers }) => answers.question)

const ask = askingOf(Embedded.make())
const askUnadapted = askingOf(Embedded.make({ adapter: false }))

const trades = { plumber: null, electrician: null, locksmith: null, gardener: null }
const moreTrades = "roofer painter glazier baker tailor dentist vet lawyer barber florist tutor chef".split(" ")
const fewLabels = choice("Who is needed?", { ...trades, other: null })
const manyLabels = choice("Who is needed?", {
  ...Object.fromEntries(moreTrades.map((trade) => [trade, null])),
  ...fewLabels.criteria
})
const jobs = [
  ["Water is pouring from the pipe under the sink.", "plumber"],
  ["The wiring sparked and now the sockets are dead.", "electrician"],
  ["My key snapped off in the front door lock.", "locksmith"],
  ["The lawn needs mowing and the hedge is overgrown.", "gardener"]
] as const

const wantsRefund = { true: "the customer asks for money back", false: "the customer asks for something else" }
const [refund, noRefund] = [{ message: "Please refund my money." }, { message: "What time do you open on Sunday?" }]

describe.each([["with", ask], ["without", askUnadapted]])("the reader %s its adapter", (_, ask) => {
  it.each(jobs)("routes %j", async (message, trade) => {
    expect((await ask({ message }, fewLabels)).choice).toBe(trade)
  })

  it.each([noul(wantsRefund), noul("Send it to billing?", wantsRefund), noul({ true: wantsRefund.true })])(
    "follows the facts on the criteria of %j",
    async (question) => {
      expect((await ask(refund, question)).noul).toBeGreaterThan(0.5)
      expect((await ask(noRefund, question)).noul).toBeLessThan(0.5)
    }
  )

  it("picks an item by its description", async () => {
    const dish = among("Which dish do they order?", ["tomato soup", "apple pie", "grilled fish"], (name) => name)
    expect((await ask("I'll have the pie, please.", dish)).item).toBe("apple pie")
  })
})

describe("the default model", () => {
  it.each(jobs)("routes %j the same with unrelated facts beside it", async (message, trade) => {
    const facts = { account: { plan: "Standard", since: 2019 }, hobby: "baking", message, newsletter: true }
    expect((await ask(facts, fewLabels)).choice).toBe(trade)
    expect((await ask(facts, manyLabels)).choice).toBe(trade)
  })

  it("is not drawn to the level that a score's question names", async () => {
    const question = score("How frustrated is the customer?", ["Calm", "Frustrated", "Furious"])
    expect((await ask({ message: "Thanks, that all works now. Have a nice day!" }, question)).level).toBe(0)
    expect((await ask({ message: "This is an outrage! I am livid, you useless crooks!" }, question)).level).toBe(2)
  })

  it("lets guidance change an answer", async () => {
    const [facts, desk] = [
      { message: "I lost my umbrella." },
      choice("Which desk takes it?", { north: null, south: null })
    ]
    expect((await ask(facts, desk, "Lost items go to the north desk.")).choice).toBe("north")
    expect((await ask(facts, desk, "Lost items go to the south desk.")).choice).toBe("south")
  })

  it("is unsure when the facts cannot answer", async () => {
    const answer = await ask({ message: "The meeting is at four." }, choice("Who is needed?", trades))
    expect(topProbability(answer)).toBeLessThan(0.6)
  })
})
