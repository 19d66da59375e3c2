import { choice, Ledger, noul } from "decigraph"
import { open } from "decigraph/node"
import * as Stream from "effect/Stream"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer, start } from "./support.ts"

const questions = { team: choice("Who?", { billing: null, tech: null }), urgent: noul("Is it urgent?") }
const command = ["eval", "--questions", "q.json", "--data", "rows.csv", "--json"]
const csv = "text,team,urgent\ntech!,tech,yes\nbilling,billing,no\ntech,billing,\nbilling!,billing,no\n"

const cached = (cwd: string) => ({ cwd, env: { DECIGRAPH_CACHE: cwd } })

describe.concurrent("eval", () => {
  it("measures each question on the rows that label it, and counts the rows with no answer", async () => {
    using server = await modelServer()
    using folder = folderWith({ "q.json": questions, "rows.csv": `${csv}refuse,tech,no\nunlabelled,,\n` })
    const { code, lines: [report] } = await decigraph([...command, ...server.args], cached(folder.cwd))
    expect(code).toBe(0)
    expect(report).toMatchObject({
      rows: 4,
      failed: 1,
      tokensPerRow: 7,
      questions: {
        team: {
          rows: 4,
          accuracy: 0.75,
          ece: expect.closeTo(0.15),
          confusions: [{ expected: "billing", answered: "tech", rows: 1 }]
        },
        urgent: { rows: 3, accuracy: expect.closeTo(2 / 3), brier: expect.closeTo(0.83 / 3) }
      }
    })
    expect(report.msPerRow).toBeGreaterThan(0)
  })

  it("goes on after it is killed, and asks again about what has changed", async () => {
    let kill = () => {}
    using server = await modelServer((_, count) => count === 4 && kill())
    using folder = folderWith({
      "q.json": questions,
      "rows.csv": csv,
      "other.json": { team: choice("Which?", questions.team.criteria) }
    })
    const args = [...command, ...server.args, "--concurrency", "1"]
    const first = start(args, cached(folder.cwd))
    kill = () => void first.child.kill("SIGKILL")
    await first.ended

    const others = await Promise.all([
      decigraph(args.with(args.indexOf("q.json"), "other.json"), cached(folder.cwd)),
      decigraph(args.with(args.indexOf("systemone:test"), "systemone:new"), cached(folder.cwd))
    ])
    expect(others.map(({ lines }) => lines[0].reused)).toEqual([0, 0])

    folder.write("rows.csv", csv.replace("\ntech,", "\nbilling again,"))
    server.requests.length = 0
    const { lines: [report] } = await decigraph(args, cached(folder.cwd))
    expect(report).toMatchObject({ rows: 4, reused: 2, questions: { team: { accuracy: 1 } } })
    expect(server.requests.map(({ state }) => state)).toEqual([{ text: "billing again" }, { text: "billing!" }])
    expect(readdirSync(join(folder.cwd, "evaluations"))).toEqual([])
  })

  it("names a wrong label's line before it asks anything", async () => {
    using server = await modelServer()
    using folder = folderWith({ "q.json": questions, "rows.csv": `${csv}\nhello,sales,no\n` })
    expect(await decigraph([...command, ...server.args], cached(folder.cwd))).toMatchObject({
      code: 1,
      stdout: "",
      stderr: `Error: rows.csv, line 7: "sales" is not a label of "team". Use one of billing, tech.\n`
    })
    expect(server.requests).toEqual([])
  })

  it("takes its rows from a node's labelled decisions", async () => {
    using server = await modelServer()
    using folder = folderWith()
    const db = join(folder.cwd, "runs.db")
    await decigraph(["chat", desk, "--db", db, ...server.args], { input: "hello\nso long\nunlabelled\n" })
    await using dg = open({ db })
    const [hello, soLong] = await dg.run(Stream.runCollect(Ledger.decisions()))
    await dg.run(Ledger.label({ decision: hello!.id, label: "other", by: "test" }))
    await dg.run(Ledger.label({ decision: soLong!.id, label: "goodbye", by: "test" }))
    const { lines } = await decigraph(
      ["eval", desk, "--node", "route", "--db", db, "--json", ...server.args],
      cached(folder.cwd)
    )
    expect(lines).toMatchObject([{ rows: 2, questions: { intent: { accuracy: 0.5 } } }])
  })
})
