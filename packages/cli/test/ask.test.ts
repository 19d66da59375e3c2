import { choice, noul, score } from "decigraph"
import { once } from "node:events"
import { describe, expect, it } from "vitest"
import { decigraph, folderWith, modelServer, start } from "./support.ts"

const questions = { team: choice("Who?", { billing: null, tech: null }), urgent: noul("Is it urgent?") }
const rows = ["ask", "--questions", "q.json", "--data", "rows"]

describe.concurrent("ask", () => {
  it("answers a request with a System One response, from the model of the command line", async () => {
    using server = await modelServer()
    const request = {
      model: "openai:other",
      state: "tech!",
      questions: { ...questions, tone: score(["Calm", "Cross"]) }
    }
    const { code, lines } = await decigraph(["ask", "-", "--json", ...server.args], { input: JSON.stringify(request) })
    expect(code).toBe(0)
    expect(lines).toMatchObject([{
      model: "test",
      answers: {
        team: { type: "choice", choice: "tech", probabilities: { tech: 0.9 } },
        urgent: { type: "noul", noul: 0.9 },
        tone: { type: "score", legend: { 0: "Calm", 1: "Cross" }, probabilities: { 0: 0.9 } }
      },
      usage: { input_tokens: 7 }
    }])
  })

  it("gives a line for every row, in order, and never shows the model a label", async () => {
    using server = await modelServer((_, count) => new Promise((done) => setTimeout(done, count === 1 ? 100 : 0)))
    using folder = folderWith({
      "q.json": questions,
      rows: "id;Text;Team\na;tech;billing\nb;refuse;tech\nc;too;many;cells\nd;billing!;tech\n"
    })
    const { code, lines, stderr } = await decigraph([...rows, "--json", ...server.args], folder)
    expect(lines).toMatchObject([
      { id: "a", answers: { team: { choice: "tech" } } },
      { id: "b", error: expect.stringContaining("team") },
      { id: "c", error: expect.stringContaining("line 4") },
      { id: "d", answers: { team: { choice: "billing" }, urgent: { noul: 0.9 } } }
    ])
    expect(server.requests.map(({ state }) => state)).toContainEqual({ Text: "tech" })
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringMatching(/^Error: No answer for 2 of 4 rows.*\n$/)
    })
  })

  it("stops quietly when its reader has gone", async () => {
    using server = await modelServer()
    using folder = folderWith({ "q.json": questions, rows: `{"text":"tech"}\n`.repeat(5000) })
    const { child, ended } = start([...rows, ...server.args], folder)
    await once(child.stdout, "data")
    child.stdout.destroy()
    expect(await ended).toMatchObject({ code: 0, stderr: "" })
    expect(server.requests.length).toBeLessThan(5000)
  })
})
