// The real commands on the embedded model. The first run on a machine learns the examples.
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, it } from "vitest"

const folder = mkdtempSync(join(tmpdir(), "travel-"))
afterAll(() => rmSync(folder, { recursive: true }))

const app = join(import.meta.dirname, "../app.ts")

const node = (db: string, file: string, args: ReadonlyArray<string>, input = ""): string =>
  execFileSync(process.execPath, ["--conditions=decigraph-source", join(import.meta.dirname, file), ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, DECIGRAPH_MODEL: "local", DECIGRAPH_DB: join(folder, db) }
  })

const decigraph = (db: string, args: ReadonlyArray<string>, input?: string) =>
  JSON.parse(node(db, "../../../packages/cli/src/bin.ts", [...args, "--json"], input))

it("books a brief from one process on an approval from another", () => {
  const brief = "Paris to Rome, 3-7 May, two adults, 1500 euros. We want a direct flight. Will it be raining?"
  const { state } = decigraph("chat.db", ["chat", app, "--run", "trip"], brief)
  expect(state).toMatchObject({ lookups: ["web"], priority: "speed" })
  const [{ wait }] = decigraph("chat.db", ["approvals"])
  expect(decigraph("chat.db", ["approvals", "approve", app, wait.id]).state.booked).toEqual(wait.proposal)
  const { groups } = decigraph("chat.db", ["usage", "--group-by", "node"])
  expect(groups).toMatchObject([{ key: "lookups", calls: 2 }, { key: "priority", calls: 2 }])
})

it("approves nothing by itself when the example has no input", () => {
  const printed = node("idle.db", "../main.ts", [])
  expect(printed).toContain("I am not sure of the plan")
  expect(printed).not.toContain("Booked")
  expect(decigraph("idle.db", ["approvals"])).toHaveLength(1)
  const { groups } = decigraph("idle.db", ["usage", "--group-by", "node"])
  const weak = groups.reduce((sum: number, { unsure }: { unsure: number }) => sum + unsure, 0)
  expect(printed.match(/^Weak at/gm) ?? []).toHaveLength(Math.min(weak, 5))
})

it("takes only an exact verdict at the example's prompt", () => {
  const printed = node("typed.db", "../main.ts", [], "approve if it is cheap\nreject: too dear\n1\napprove\n")
  expect(printed.match(/^(?:Rejected|Approved|Booked)\b/gm)).toEqual(["Rejected", "Approved", "Booked"])
})
