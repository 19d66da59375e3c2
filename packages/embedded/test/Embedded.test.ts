import { among, choice, evaluate, Evaluator, type EvaluatorError, noul, score } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { existsSync } from "node:fs"
import { isAbsolute } from "node:path"
import { describe, expect, it } from "vitest"

const embedded = Embedded.make()
const embedder = Embedded.makeEmbedder()
const run = <A, E>(effect: Effect.Effect<A, E, Evaluator>): Promise<A> =>
  Effect.runPromise(Effect.provideService(effect, Evaluator, embedded))

const money = noul("Is the message about money?")
const team = choice("Which team should handle it?", { billing: "Charges and refunds", tech: "Faults", other: null })
const message = "My card was charged twice."
const filler = (sentences: number): string => "The room was clean and quiet. ".repeat(sentences)
const refusal = (facts: unknown): Promise<EvaluatorError> => run(Effect.flip(evaluate({ facts, questions: { money } })))

describe("the embedded evaluator", () => {
  it("answers each type of question, and counts the tokens that it read", async () => {
    const stars = score("How good is the review?", ["Terrible", "Mixed", "Excellent"])
    const { answers, model, usage } = await run(evaluate({ facts: { message }, questions: { money, team, stars } }))
    expect(answers.money.noul).toBeGreaterThan(0.5)
    expect(answers.team.choice).toBe("billing")
    expect(answers.stars.probabilities).toHaveLength(3)
    expect({ model, ...usage }).toMatchObject({ model: "local", outputTokens: 0, cost: 0 })
    expect(usage.inputTokens).toBeGreaterThan(40)
  })

  it("gives the path of its weights", async () => {
    const file = await run(embedded.file)
    expect([isAbsolute(file), existsSync(file)]).toEqual([true, true])
  })

  it("gives the same answer alone, beside other questions and under load", async () => {
    const alone = await run(evaluate({ facts: { message }, questions: { money } }))
    const [crowded] = await Promise.all([
      run(evaluate({ facts: { message }, questions: { team, money } })),
      run(evaluate({ facts: filler(4), questions: { money } }))
    ])
    expect(crowded.answers.money).toEqual(alone.answers.money)
  })

  it("gives each of 255 labels a probability", async () => {
    const rooms = Object.fromEntries(Array.from({ length: 254 }, (_, room) => [`room ${room}`, null]))
    const topic = choice("What is it about?", { ...rooms, "double charge": null })
    const { answers } = await run(evaluate({ facts: message, questions: { topic } }))
    expect(answers.topic.choice).toBe("double charge")
    expect(Object.values(answers.topic.probabilities).filter((probability) => probability > 0)).toHaveLength(255)
  })

  it.each(["New York", "New York Times", "New Delhi"])("tells %s from labels that start alike", async (name) => {
    const named = choice("What is the name?", { "New York": null, "New York Times": null, "New Delhi": null })
    expect((await run(evaluate({ facts: { name }, questions: { named } }))).answers.named.choice).toBe(name)
  })

  it("reads only the facts that a question is about", async () => {
    const questions = { money: { ...money, about: ["message"] as const } }
    const alone = await run(evaluate({ facts: { message }, questions }))
    expect(await run(evaluate({ facts: { log: filler(1000), message }, questions }))).toEqual(alone)
  })

  it.each([400, 100_000])("refuses %i sentences, with the limit and the ways on", async (sentences) => {
    expect(await refusal(filler(sentences))).toMatchObject({
      reason: "TooLong",
      question: "money",
      message: expect.stringMatching(/2048 tokens.*bisect.*larger window/)
    })
  })

  it.each([
    "我的卡被扣了两次款",
    "С моей карты дважды списали деньги, OK?",
    { message: "カードに二重に請求されました", plan: "Business traveller with breakfast included" }
  ])("refuses text in a script that it lacks: %j", async (facts) => {
    expect((await refusal(facts)).reason).toBe("UnsupportedText")
  })

  it.each([
    noul("Это жалоба на оплату?"),
    choice("Team?", { 請求担当の部署: null, 技術担当の部署: null }),
    among("Hotel?", ["東京ステーションホテル", "京都グランドホテル"], String)
  ])("refuses a question in a script that it lacks: %j", async (question) => {
    const error = await run(Effect.flip(evaluate({ facts: { message }, questions: { question } })))
    expect(error).toMatchObject({ reason: "UnsupportedText", message: expect.stringContaining("The question") })
  })

  it("reads past a stray emoji, brace or foreign name", async () => {
    const facts = { guest: "王伟", message: `${message} 😡 {ref}` }
    expect((await run(evaluate({ facts, questions: { team } }))).answers.team.choice).toBe("billing")
  })

  it("lets timers and the matcher run during a long read", async () => {
    await run(embedder.embed(["Load the matcher first."]))
    const events: Array<string> = []
    await Promise.all([
      run(evaluate({ facts: filler(80), questions: { money } })).then(() => events.push("read")),
      run(Effect.andThen(Effect.sleep(10), embedder.embed([message]))).then(() => events.push("timer, then embedding"))
    ])
    expect(events).toEqual(["timer, then embedding", "read"])
  })

  it("drops the queued reads of interrupted requests", { timeout: 60_000 }, async () => {
    // Read to the end, these would take many minutes.
    const flood = Effect.replicateEffect(evaluate({ facts: filler(30), questions: { money } }), 2000, {
      concurrency: "unbounded"
    })
    await run(Effect.flatMap(Effect.forkChild(flood), (fiber) => Effect.delay(Fiber.interrupt(fiber), 100)))
    expect((await run(evaluate({ facts: { message }, questions: { money } }))).answers.money.noul).toBeGreaterThan(0.5)
  })

  it("embeds the whole of a long text, to its last words", async () => {
    const texts = [filler(90), filler(90) + `${message} `.repeat(20), message]
    const [plain, extended, ending] = await run(embedder.embed(texts))
    const cosineWithEnding = (vector: Float32Array): number => vector.reduce((sum, x, at) => sum + x * ending![at]!, 0)
    expect(Math.hypot(...extended!)).toBeCloseTo(1, 4)
    expect(cosineWithEnding(extended!)).toBeGreaterThan(cosineWithEnding(plain!) + 0.05)
  })
})
