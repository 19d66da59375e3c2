import { choice, Graph, Ledger, noul } from "decigraph"
import { open } from "decigraph/node"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { join } from "node:path"
import { expect, it } from "vitest"
import { decigraph, folderWith, modelServer } from "./support.ts"

const Desk = Graph.define("desk", {
  state: Schema.Struct({}),
  initial: {},
  start: "route",
  nodes: { route: { to: [] } }
})

const desk = Desk.build({
  route: Desk.decision("route", {
    questions: {
      team: choice("Who?", { billing: null, tech: null }),
      urgent: noul("Is it urgent?"),
      room: choice("Where?", Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`room${39 - index}`, null])))
    },
    facts: { schema: Schema.String, select: () => "Help\u001b[2J" },
    handle: ({ finish }) => finish(),
    fallback: ({ finish }) => finish()
  })
})

/** Makes the command take its pipe for a terminal. */
const asTerminal = `--import=data:text/javascript,${
  encodeURIComponent("Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin })")
}`

it("label sample takes a key a question, goes back, searches many labels, and keeps what was skipped open", async () => {
  using server = await modelServer()
  using folder = folderWith()
  const db = join(folder.cwd, "runs.db")
  await using dg = open({ db, model: "systemone:test", baseUrl: server.url })
  const runner = dg.runner(desk)
  for (const run of ["a", "b", "c"]) await runner.start({ run })

  const [back, skip, ctrlC] = ["\u007f", " ", "\u0003"]
  const { code, stdout } = await decigraph(["label", "sample", "--db", db, "--by", "qa"], {
    input: `z1${back}2yroom3\r${skip}n${ctrlC}`,
    env: { NODE_OPTIONS: asTerminal }
  })
  expect(code).toBe(0)
  expect(stdout).toContain("Help\\u001b[2J")
  expect(stdout).toContain("Labels added: 4. Left open: 2.")
  const decisions = await dg.run(Stream.runCollect(Ledger.decisions()))
  expect(decisions.map(({ drawn, labels }) => `${drawn.length}: ${labels.map(({ label }) => label).join()}`).sort())
    .toEqual(["0: ", "3: billing,tech,true,room3", "3: false"])
})
