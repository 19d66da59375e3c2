import { execFile } from "node:child_process"
import { existsSync } from "node:fs"
import { isAbsolute, join, relative } from "node:path"
import { promisify } from "node:util"
import { describe, expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer } from "./support.ts"

describe.concurrent("the command line", () => {
  it("has help for itself and for a command", async () => {
    expect((await decigraph(["--help"])).stdout).toMatch(/ask .*chat .*doctor .*--model/s)
    expect((await decigraph(["eval", "-h"])).stdout).toContain("decigraph eval --questions Q --data ROWS")
  })

  it.for(
    [
      [["nonsense"], 2, `no command "nonsense"`],
      [["doctor", "--run", "x"], 2, `no option "--run"`],
      [["ask", "--questions", "--json"], 2, "--questions needs a value"],
      [["ask", "missing.json"], 1, "missing.json does not exist"],
      [["ask", "bad.json"], 1, `Question "q" needs 2 to 10 levels`],
      [["certify", "--hand-on-below", "x"], 1, "must be a probability"],
      [["certify", desk, "--max-error", "0.1", "--data", "bad.json", "--report", "./bad.json"], 1, "it is an input"],
      [["usage", "--since", "2027-02-30"], 1, "must be a date"],
      [["chat", desk, "--model", "gpt"], 1, `There is no model "gpt"`],
      [["graph", "throws.mjs"], 1, "throws.mjs could not be loaded: no good"]
    ] as const
  )("says in one line why %j fails", async ([args, code, message]) => {
    using folder = folderWith({
      "bad.json": { state: "x", questions: { q: { type: "score", criteria: ["only"] } } },
      "throws.mjs": `throw new Error("no good")`
    })
    const result = await decigraph(args, folder)
    expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(/^Error: .*\n$/) })
    expect(result.stderr).toContain(message)
  })

  it("prints a stored run's turn as its schemas encode it", async () => {
    using folder = folderWith()
    const account = join(import.meta.dirname, "fixtures/account.ts")
    await decigraph(["chat", account, "--run", "a"], { ...folder, input: "Hello\n" })
    expect(await decigraph(["runs", "signal", account, "a", "--event", `"cash"`, "--json"], folder))
      .toMatchObject({ code: 0, lines: [{ status: "finished", state: { cents: "5" }, output: ["cash"] }] })
  })

  it("finds paths from the caller's directory under npm run", async () => {
    const docs = join(import.meta.dirname, "../../../docs")
    const { stdout } = await promisify(execFile)("npm", ["run", "-s", "cli", "--", "graph", relative(docs, desk)], {
      cwd: docs
    })
    expect(stdout).toMatch(/^flowchart TD\n.*"route"/s)
  })
})

describe.concurrent("doctor", () => {
  it("passes the default model, and names its file", async () => {
    const { code, lines: [report] } = await decigraph(["doctor", "--json"])
    expect({ code, ...report }).toMatchObject({ code: 0, ok: true, model: "local", total: 12 })
    expect(isAbsolute(report.file) && existsSync(report.file)).toBe(true)
  })

  it("fails a model that ignores the facts", async () => {
    using server = await modelServer((body) => body.state = "")
    const { code, lines, stderr } = await decigraph(["doctor", "--json", ...server.args])
    expect({ code, lines }).toMatchObject({ code: 1, lines: [{ ok: false, right: 5, file: null }] })
    expect(stderr).toContain("5 of 12")
  })

  it("still prints its JSON when there is no model to ask", async () => {
    const { code, lines } = await decigraph(["doctor", "--json", "--model", "nonsense:x"])
    expect({ code, lines }).toMatchObject({
      code: 1,
      lines: [{ ok: false, error: expect.stringContaining("no model") }]
    })
  })
})
