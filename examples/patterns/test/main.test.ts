import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "vitest"

const run = (...args: ReadonlyArray<string>) =>
  promisify(execFile)(process.execPath, [
    "--conditions=decigraph-source",
    join(import.meta.dirname, "../main.ts"),
    ...args
  ])

it("draws a trace for each pattern on the embedded model, within 12 evaluations", async () => {
  const { stdout } = await run("--model", "local")
  expect(stdout.match(/^\w+(?=: .*\n[├└]─ )/gm)).toEqual(["descend", "bisect", "cascade", "clarify", "verifyRepair"])
  expect(stdout).toMatch(/\n([5-9]|1[0-2]) evaluations\n$/)
})

it("fails when it has no model, and makes up no answer", async () => {
  await expect(run("--model", "nonsense")).rejects.toMatchObject({ code: 1, stdout: "" })
})
