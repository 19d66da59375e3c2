import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, folderWith } from "./support.ts"

// test/install.slow.test.ts runs what it writes.
describe.concurrent("init", () => {
  it("makes the folder that it is given, and says what to do next", async () => {
    using folder = folderWith()
    const result = await decigraph(["init", "my desk"], folder)
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/in my desk:\n +node --test .*chat/s) })
    expect(readdirSync(join(folder.cwd, "my desk"))).toEqual(["triage.md", "triage.mts", "triage.test.mts"])
  })

  it("writes nothing if one of its names is taken", async () => {
    using folder = folderWith({ "triage.test.mts": "mine" })
    const result = await decigraph(["init"], folder)
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("already has triage.test.mts") })
    expect(readdirSync(folder.cwd)).toEqual(["triage.test.mts"])
    expect(readFileSync(join(folder.cwd, "triage.test.mts"), "utf8")).toBe("mine")
  })
})
