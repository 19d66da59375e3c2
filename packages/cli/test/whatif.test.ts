import { Runner } from "decigraph"
import * as Store from "decigraph/store"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, expect, it } from "vitest"
import sorter from "./fixtures/sorter.ts"
import { decigraph, folderWith, modelServer } from "./support.ts"

const app = join(import.meta.dirname, "fixtures/sorter.ts")
const folder = folderWith({ "kind.md": "Be kind." })
const db = join(folder.cwd, "runs.db")
const run = (...args: Array<string>) => decigraph([...args, "--db", db], folder)
const files = () => readdirSync(folder.cwd).map((file) => [file, readFileSync(join(folder.cwd, file), "base64")])

beforeAll(() =>
  Effect.gen(function*() {
    const runner = yield* Runner.make(sorter)
    for (const message of ["0.65", "0.75", "0.95"]) yield* runner.start({ run: `at-${message}`, message })
  }).pipe(
    Effect.provide([Store.layer(db), scripted(({ facts }) => ({ team: { billing: Number(facts) } })).layer]),
    Effect.runPromise
  )
)
afterAll(() => folder[Symbol.dispose]())

it("reports what a threshold would change, calls no model and leaves the database as it was", async () => {
  using model = await modelServer()
  const before = files()
  const [json, text] = await Promise.all([
    run("whatif", app, "--json", ...model.args),
    run("whatif", app, "--set", "route.team=0.8")
  ])
  expect(json.lines).toMatchObject([{ runs: 3, changed: 0, unknown: 0, divergences: [] }])
  expect(text.stdout).toMatch(/^1 of 3 runs would change\.[^]*at-0\.75@2 {2}route {2}"0\.75"\n {2}finish -> ask route/)
  expect(model.requests).toEqual([])
  expect(files()).toEqual(before)
})

it("asks a model about other guidance on request", async () => {
  using model = await modelServer()
  const { lines } = await run("whatif", app, "--node", "route", "--guidance", "kind.md", "--json", ...model.args)
  expect(lines).toMatchObject([{ changed: 1, calls: 3, divergences: [{ run: "at-0.65", to: "finish" }] }])
  expect(JSON.stringify(model.requests[0])).toContain("Be kind.")
})

it.each([["route.tone=0.5", "It has: route.team."], ["route.team=70", "from 0 to 1"], ["route.team=", "=NUMBER"]])(
  "refuses --set %s",
  async (setting, message) => {
    expect(await run("whatif", app, "--set", setting)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message)
    })
  }
)

it("usage compares a trial's variants", async () => {
  const { stdout } = await run("usage", "--group-by", "variant")
  expect(stdout).toMatch(/route strict control +3 +3 +33% \(6%-79%\).*\nroute strict shadow +3 +3 +67%/)
})

it("check warns of a dead branch", async () => {
  const { lines } = await run("check", app, "--json")
  expect(lines[0].findings).toContainEqual(expect.objectContaining({ rule: "dead-branch", node: "route" }))
})
