import { Ledger, Runs } from "decigraph"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { scratchFolder } from "../../../test/compile.ts"

it("writes its sample briefs on the embedded models, and stores their runs", async () => {
  using folder = scratchFolder()
  const db = join(folder.path, "writer.db")
  const running = promisify(execFile)(
    process.execPath,
    ["--conditions=decigraph-source", join(import.meta.dirname, "../main.ts")],
    { env: { ...process.env, DECIGRAPH_DB: db, DECIGRAPH_MODEL: "local", DECIGRAPH_GENERATOR: "local" } }
  )
  running.child.stdin.end()
  const { stdout } = await running
  expect(stdout.match(/^(Fields|Route|Workflow)/gm)).toEqual(Array(2).fill(["Fields", "Route", "Workflow"]).flat())

  const [runs, { groups }] = await Effect.runPromise(
    Effect.provide(Effect.all([Runs.list({ graph: "writer" }), Ledger.totals({ groupBy: "node" })]), Store.layer(db))
  )
  // Which way a draft goes hangs on probabilities, but each must be written and judged, with no call failing.
  expect(runs.map(({ status }) => ["finished", "waiting"].includes(status))).toEqual([true, true])
  for (const node of ["analyse", "pick", "draft/news/write", "draft/news/judge", "draft/supervisorReview"]) {
    const { calls, failed } = groups.find(({ key }) => key === node)
    expect([calls >= 2, failed]).toEqual([true, 0])
  }
})
