import { choice, Ledger, noul } from "decigraph"
import { open } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, folderWith, modelServer } from "./support.ts"

const triage = join(import.meta.dirname, "fixtures/triage.ts")
const questions = { team: choice("Who?", { billing: null, tech: null }), urgent: noul("Is it urgent?") }
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("")

/** A folder, a mock model, and the command as run there. */
const workplace = async (files: Record<string, unknown> = {}) => {
  const server = await modelServer()
  const folder = folderWith(files)
  const run = (args: ReadonlyArray<string>, { env = {}, input = "" } = {}) =>
    decigraph([...args, ...server.args], { cwd: folder.cwd, input, env: { DECIGRAPH_CACHE: folder.cwd, ...env } })
  return { ...folder, server, run, [Symbol.dispose]: () => [server, folder].forEach((one) => one[Symbol.dispose]()) }
}

describe.concurrent("certify and check", () => {
  const command = ["certify", "--questions", "q.json", "--data", "rows.csv", "--max-error", "0.1"]

  it("certify a file's rows, and fail once the question or the traffic has moved", async () => {
    using place = await workplace({
      "q.json": questions,
      "rows.csv": `text,team,urgent\n${lines(40, (index) => `billing ${index},billing,${index < 10 ? "no" : ""}`)}`,
      "later.csv": `text\n${lines(30, (index) => `tech ${index}`)}`
    })
    const { code, lines: [result] } = await place.run([...command, "--save", "--report", "report.html", "--json"])
    expect(code).toBe(0)
    expect(result.questions).toMatchObject({
      team: { threshold: 0.9, coverage: 1, errorBound: 0.1, labelsNeeded: 0, certificate: "certificates/q.team.json" },
      urgent: { threshold: null, labelsNeeded: 19, certificate: null, notes: [expect.stringMatching(/no label.*: 30/)] }
    })
    expect(readFileSync(join(place.cwd, "report.html"), "utf8")).toContain("about 19 more labels would do")

    const check = ["check", "--questions", "q.json", "--json"]
    expect(await place.run([...check, "--data", "later.csv"])).toMatchObject({
      code: 1,
      lines: [{ ok: false, findings: [{ rule: "drift", question: "team" }, { rule: "no-escape" }] }]
    })
    place.write("q.json", { team: choice("Which team?", questions.team.criteria) })
    expect((await place.run(check)).lines[0].findings[0].message).toContain("the question changed")
  })

  it("take no evidence from copies of a row, unless the file is said to be traffic", async () => {
    using place = await workplace({ "q.json": questions, "rows.csv": `text,team\n${lines(40, () => "tech,tech")}` })
    const [copies, traffic] = [await place.run(command), await place.run([...command, "--count-repeats"])]
    expect(copies).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/team: No threshold[^]*repeat another.*: 39/)
    })
    expect(traffic.stdout).toMatch(/0\.9 +100% +0% .* certified/)
  })

  it("certify a node only on a random sample, and hold its code to the certificate", async () => {
    using place = await workplace()
    const db = join(place.cwd, "runs.db")
    const chat = (input: string) => place.run(["chat", triage, "--db", db], { input })
    const options = ["--db", db, "--certificates", "proofs", "--json"]
    const env = { GUIDANCE: "It is turn {{turns}} now." }
    const certify = async () =>
      (await place.run(["certify", triage, "--node", "route", "--max-error", "0.1", "--save", ...options], { env }))
        .lines[0].questions.team
    await chat(lines(40, (index) => `billing ${index}`))
    await using dg = open({ db })
    const all = await dg.run(Stream.runCollect(Ledger.decisions()))
    const label = (decisions: typeof all) =>
      dg.run(Effect.forEach(decisions, ({ id }) => Ledger.label({ decision: id, label: "billing", by: "test" })))

    await label(all.slice(0, 34))
    expect(await certify()).toMatchObject({
      threshold: null,
      rows: 0,
      notes: { 0: expect.stringMatching(/picked.*: 34/) }
    })
    await dg.run(Stream.runDrain(Ledger.draw(40, { by: "test" })))
    expect(await certify()).toMatchObject({ threshold: null, notes: { 1: expect.stringMatching(/not labelled.*: 6/) } })
    expect(existsSync(join(place.cwd, "proofs"))).toBe(false)
    await label(all.slice(34))
    expect(await certify()).toMatchObject({ threshold: 0.9, rows: 39, notes: [expect.stringMatching(/examples.*: 1/)] })
    expect(JSON.stringify(place.server.requests)).toContain("It is turn 17 now.")

    const check = async (edits: object) => {
      const { code, lines: [{ findings }] } = await place.run(["check", triage, ...options], {
        env: { ...env, ...edits }
      })
      return [code, ...findings.map(({ rule }) => rule)]
    }
    expect(await Promise.all([check({}), check({ THRESHOLD: "0.9" }), check({ THRESHOLD: "0.9", GUIDANCE: "Hurry." })]))
      .toEqual([[1, "threshold"], [0, "certified"], [1, "stale"]])
    await chat(lines(30, (index) => `tech ${index}`))
    expect(await check({ THRESHOLD: "0.9" })).toEqual([1, "drift"])
  })
})
