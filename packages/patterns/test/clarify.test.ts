import { choice, Graph } from "decigraph"
import { clarify, clarifyGraph, type ClarifyOutput } from "decigraph/patterns"
import { harness, modelDown, type Script, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { describe, expect, it } from "vitest"
import { failure, play, runOn, team } from "./support.ts"

const settings = { question: team, atLeast: 0.8, maxTurns: 2 }
const options = { ...settings, facts: "It is wrong", ask: () => Effect.succeed("The amount") }
const torn = { choice: { tech: 0.5, billing: 0.4 } }
const exchange = { asked: `Do you mean "a fault" or "a charge"?`, reply: "The amount" }

describe("alone", () => {
  it("asks nobody when it is sure", async () => {
    expect(await play([{ choice: "tech" }], clarify(options))).toMatchObject({ reason: "sure", exchanges: [] })
  })

  it("asks about the strongest labels, and evaluates every label again with the reply", async () => {
    const clarified = await play([torn, { choice: "sales" }], clarify(options))
    expect(clarified).toMatchObject({ reason: "sure", answer: { choice: "sales" }, exchanges: [exchange] })
    expect(clarified.requests[1]!.facts).toEqual({ message: "It is wrong", clarification: [exchange] })
  })

  it("takes the caller's wording, and shows the reply to a question that is about other facts", async () => {
    const question = choice("Who?", team.criteria, { about: ["ticket"] })
    const { exchanges, requests } = await play(
      torn,
      clarify({ ...options, facts: { ticket: "Wrong" }, question, keep: 3, word: (labels) => labels.join("/") })
    )
    expect(exchanges[0]!.asked).toBe("tech/billing/sales")
    expect(requests[1]!.questions.choice!.about).toEqual(["ticket", "clarification"])
  })

  it("gives up after its turns, and asks nothing that it has no budget to read", async () => {
    expect(await play(torn, clarify(options))).toMatchObject({ reason: "unsure", exchanges: [exchange, exchange] })
    expect(await play(torn, clarify({ ...options, maxEvaluations: 1 })))
      .toMatchObject({ reason: "budget", exchanges: [], answer: { choice: "tech" } })
    expect(await play([], clarify({ ...options, maxEvaluations: 0 }))).toMatchObject({ reason: "budget" })
  })

  it("keeps its trace when the person cannot be reached", async () => {
    expect(await failure(torn, clarify({ ...options, ask: () => Effect.fail("gone") })))
      .toMatchObject({ reason: "CallbackFailed", cause: "gone", trace: [{ outcome: "unsure" }] })
  })

  it("never overwrites a fact", async () => {
    expect((await failure([], clarify({ ...options, facts: { clarification: "mine" } }))).message).toContain(
      "Rename it"
    )
  })
})

describe("as a subgraph", () => {
  const converse = async (script: Script, messages: ReadonlyArray<string>) => {
    const Desk = Graph.define("desk", {
      state: Schema.Struct({}),
      initial: {},
      output: Schema.String,
      start: "route",
      nodes: { route: { to: [] } }
    })
    const route = Desk.subgraph("route", {
      graph: clarifyGraph(settings),
      input: ({ message }) => message,
      handle: ({ finish, output }) => finish(JSON.stringify(output))
    })
    const turns = await runOn(
      scripted(script),
      Effect.flatMap(harness(Desk.build({ route })), (run) => run.play(messages))
    )
    return { turns, output: JSON.parse(turns.at(-1)!.output!) as ClarifyOutput<string> }
  }

  it("waits for each reply, and ends as the function does", async () => {
    const script = [torn, torn, { choice: "billing" }]
    const { output, turns } = await converse(script, ["It is wrong", "The amount", "The amount"])
    expect(turns.map(({ status }) => status)).toEqual(["waiting", "waiting", "finished"])
    expect(turns[0]!.reply).toBe(exchange.asked)
    expect(output).toEqual(await runOn(scripted(script), clarify(options)))
  })

  it("hands a model's failure to the parent, with what was said", async () => {
    const { output } = await converse([torn, modelDown], ["It is wrong", "The amount"])
    expect(output).toMatchObject({ reason: "failed", exchanges: [exchange], usage: { evaluations: 2 } })
  })

  it("refuses a wrong setting where it is defined", () => {
    expect(() => clarifyGraph({ ...settings, maxTurns: -1 })).toThrow(`clarifyGraph: "maxTurns" must be`)
  })
})
