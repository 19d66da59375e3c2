import { Ledger } from "decigraph"
import { open } from "decigraph/node"
import * as Stream from "effect/Stream"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer } from "./support.ts"

const questions = { desk: { type: "choice", instructions: "Which desk?", criteria: { north: null, south: null } } }

// Only the rows say what these labels mean.
const rows = [
  "message,desk",
  ...["card", "invoice", "order", "bill", "account"].flatMap((thing) => [
    `I was charged twice on my ${thing},north`,
    `Please refund the payment for my ${thing},north`,
    `The app crashes when I open my ${thing},south`,
    `The page of my ${thing} shows an error and freezes,south`
  ])
].join("\n")

const files = { "q.json": questions, "rows.csv": rows }
const learn = ["learn", "--questions", "q.json", "--data", "rows.csv", "--out", "desk.json"]

describe("learn", () => {
  it("writes a file that answers in front of a remote model, and hands on only what is unlike its rows", async () => {
    using server = await modelServer()
    using folder = folderWith({
      ...files,
      "rows.csv": `${rows}\nHello,north\nhello,south`,
      "new.csv":
        "message,desk\nThe app shows an error and crashes,south\nPenguins huddle through the polar winter,north"
    })
    const learned = await decigraph([...learn, ...server.args, "--json"], folder)
    expect(learned.lines[0].questions.desk).toMatchObject({ method: "embedding", handOnBelow: 0, rows: 20 })
    expect(learned.stderr).toMatch(/Rows 21, 22 are duplicates with different labels/)

    server.requests.length = 0
    const use = ["--questions", "q.json", "--data", "new.csv", "--learned", "desk.json", ...server.args, "--json"]
    const asked = await decigraph(["ask", ...use], folder)
    expect(asked.lines.map(({ answers }) => answers.desk.choice)).toEqual(["south", "north"])
    expect(server.requests.map(({ state }) => state)).toEqual([{ message: expect.stringContaining("Penguins") }])
    const handedOn = await decigraph(["eval", ...use, "--hand-on-below", "1"], folder)
    expect(handedOn.lines[0].questions.desk.accuracy).toBe(0.5)

    folder.write("q.json", { desk: { ...questions.desk, instructions: "Whose desk?" } })
    expect(await decigraph(["eval", ...use], folder)).toMatchObject({ code: 1, stderr: expect.stringMatching(/stale/) })
    folder.write("desk.json", readFileSync(join(folder.cwd, "desk.json"), "utf8").slice(0, 999))
    expect((await decigraph(["ask", ...use], folder)).stderr).toMatch(/desk.json: The learned file is corrupt/)
  }, 60_000)

  it("learns a node from its labelled decisions, and the app then runs on the file", async () => {
    using server = await modelServer()
    using folder = folderWith()
    const labels = {
      "Bye for now": "goodbye",
      "Bye bye": "goodbye",
      "What time is it?": "other",
      "What is the time?": "other"
    }
    const db = join(folder.cwd, "runs.db")
    const chat = ["chat", desk, "--db", db, "--json", ...server.args]
    await decigraph(chat, { input: Object.keys(labels).join("\n") })
    await using dg = open({ db })
    for (const { facts, id } of await dg.run(Stream.runCollect(Ledger.decisions()))) {
      await dg.run(Ledger.label({ decision: id, label: labels[facts.message], by: "test" }))
    }
    await decigraph(["learn", desk, "--node", "route", "--db", db, "--out", "route.json", ...server.args], folder)
    const { lines } = await decigraph([...chat, "--learned", "route.json"], { ...folder, input: "Bye now" })
    expect(lines).toMatchObject([{ status: "finished" }])
  }, 60_000)

  it.each([
    ["an unknown label", `${rows}\nHi,west`, [], /line 22.*"west" is not a label/],
    ["a single class", "message,desk\nHi,north\nHello,north", [], /single class/],
    ["an input as the output", rows, ["--out", "./rows.csv"], /it is an input/]
  ])("refuses %s, and writes nothing", async (_, data, more, cause) => {
    using folder = folderWith({ ...files, "rows.csv": data })
    const { code, stderr } = await decigraph([...learn.slice(0, more.length > 0 ? -2 : undefined), ...more], folder)
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(cause) })
    expect(existsSync(join(folder.cwd, "desk.json"))).toBe(false)
  })
})
