import { among, choice, evaluate, Evaluator, type JsonObject, noul, Progress, type ProgressUpdate } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { randomBytes, randomUUID } from "node:crypto"
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { cacheFolder } from "../src/internal/cache.ts"

const messages = {
  north: [
    "My card was charged twice",
    "I need a refund for my order",
    "The invoice shows the wrong amount",
    "Why was I billed again this month?",
    "Please send my money back",
    "There is an extra charge on my card",
    "The bill is higher than the price",
    "Refund the second payment please"
  ],
  south: [
    "The app crashes when I open it",
    "I get an error when I log in",
    "The page will not load",
    "The app freezes on the login screen",
    "The website is down",
    "Logging in shows an error page",
    "The screen goes blank and the app closes",
    "The site keeps crashing"
  ]
}
const examples = Object.entries(messages).flatMap(([desk, texts]) => texts.map((message) => ({ message, desk })))

// Only the examples say what these labels mean.
const desk = choice("Which desk?", { north: null, south: null })

const embedded = Embedded.make()
const run = <A, E>(effect: Effect.Effect<A, E, Evaluator>, evaluator = embedded): Promise<A> =>
  Effect.runPromise(Effect.provideService(effect, Evaluator, evaluator))

describe("examples", () => {
  it.each([
    ["You took the payment from my card two times", "north"],
    ["The app shows an error and crashes", "south"]
  ])("teach what a label means, with no read: %s", async (message, expected) => {
    const facts = { plan: "A field that the examples lack", message }
    const { answers, usage } = await run(evaluate({ facts, questions: { desk }, examples }))
    expect(answers.desk.choice).toBe(expected)
    expect(answers.desk.probabilities[answers.desk.choice]).toBeGreaterThan(0.8)
    expect(usage.inputTokens).toBe(0)
  })

  it("teach the same under a spreadsheet's column names and labels", async () => {
    const request = { facts: { message: "Refund me" }, questions: { desk } }
    const saved = examples.map(({ desk, message }) => ({ Desk: desk.toUpperCase(), Message: message }))
    expect(await run(evaluate({ ...request, examples: saved }))).toEqual(await run(evaluate({ ...request, examples })))
  })

  it("leave a message that is unlike any of them unsure", async () => {
    const facts = { message: "Penguins huddle through the polar winter" }
    const { answers } = await run(evaluate({ facts, questions: { desk }, examples }))
    expect(Math.max(...Object.values(answers.desk.probabilities))).toBeLessThan(0.72)
  })

  it("let a label without any be chosen", async () => {
    const wider = choice("What is it about?", { north: "Payments", south: "Software", delivery: "A parcel's delivery" })
    const answer = async (message: string): Promise<string> =>
      (await run(evaluate({ facts: { message }, questions: { desk: wider }, examples }))).answers.desk.choice
    expect(await answer("The courier has not delivered my parcel")).toBe("delivery")
    expect(await answer("I was charged two times")).toBe("north")
  })

  it("do not touch a question that they do not label", async () => {
    const request = { facts: { message: "Refund me" }, questions: { money: noul("Is it about money?") } }
    expect(await run(evaluate({ ...request, examples }))).toEqual(await run(evaluate(request)))
  })

  it("are fitted once, with progress, and again only if the kept head is damaged", async () => {
    const heads = (): Array<string> => globSync(join(cacheFolder(), "heads", "*.json"))
    const asking = evaluate({
      facts: { message: "Refund me" },
      questions: { desk: choice(`Which desk? ${randomUUID().slice(0, 8)}`, desk.criteria) },
      examples: [...examples.slice(0, 2), ...examples.slice(-3)]
    })
    const askAnew = async () => {
      const updates: Array<ProgressUpdate> = []
      const evaluation = await run(Effect.provideService(asking, Progress, (at) => updates.push(at)), Embedded.make())
      return { evaluation, last: updates.at(-1) }
    }
    const before = new Set(heads())
    const first = await askAnew()
    // Other tests share the cache, so this head is known by its five rows.
    const kept = heads().find((path) => !before.has(path) && readFileSync(path, "utf8").includes(`"rows":5,`))!
    onTestFinished(() => rmSync(kept))
    expect(first.last).toEqual({ task: "Learning desk", done: 5, total: 5, unit: "rows" })
    expect(await askAnew()).toEqual({ evaluation: first.evaluation, last: undefined })
    writeFileSync(kept, `{"labelCount":`)
    expect(await askAnew()).toEqual(first)
  })

  it("clear the cache of heads that have been unused for 30 days, and of no others", async () => {
    mkdirSync(join(cacheFolder(), "heads"), { recursive: true })
    const paths = [31, 29].map((days) => {
      const path = join(cacheFolder(), "heads", `${randomBytes(32).toString("hex")}.json`)
      const used = new Date(Date.now() - days * 86_400_000)
      writeFileSync(path, "{}")
      utimesSync(path, used, used)
      onTestFinished(() => rmSync(path, { force: true }))
      return path
    })
    const questions = { desk: choice(`Which desk? ${randomUUID().slice(0, 8)}`, desk.criteria) }
    await run(evaluate({ facts: { message: "Refund me" }, questions, examples: [examples[0]!, examples.at(-1)!] }))
    expect(paths.map((path) => existsSync(path))).toEqual([false, true])
  })

  it.each<[ReadonlyArray<JsonObject>, RegExp]>([
    [[examples[0]!, { id: "b7", message: "Hi", desk: "west" }], /row 2 \(id "b7"\) has the label "west".*north, south/],
    [[{ text: "Hi", desk: "north" }], /row 1 has none of the facts .*: message/],
    [Array.from({ length: 1001 }, () => examples[0]!), /the limit is 1000/]
  ])("are refused with the cause when they are unusable (%#)", async (rows, cause) => {
    const error = await run(Effect.flip(evaluate({ facts: { message: "Hi" }, questions: { desk }, examples: rows })))
    expect(error).toMatchObject({ reason: "InvalidRequest", question: "desk", message: expect.stringMatching(cause) })
  })

  it("cannot teach labels that come from state", async () => {
    const questions = { desk: among("Which desk?", ["north", "south"], (name) => name) }
    const error = await run(Effect.flip(evaluate({ facts: { message: "Hi" }, questions, examples })))
    expect(error.message).toMatch(/takes its labels from state/)
  })
})
