import { once } from "node:events"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer, start } from "./support.ts"

describe.concurrent("chat", () => {
  it("prints one line of JSON for each line of input, whatever becomes of it", async () => {
    using server = await modelServer()
    using folder = folderWith()
    const input = ["\ufeffone", "", "x".repeat(200_000), "refuse", "goodbye", "anyone?"].join("\r\n")
    const { code, lines } = await decigraph(["chat", desk, "--json", ...server.args], { ...folder, input })
    expect(code).toBe(0)
    expect(lines).toMatchObject([
      { status: "waiting", reply: "You said: one", state: { heard: ["one"] }, usage: { calls: 1, inputTokens: 7 } },
      { status: "waiting", state: { heard: ["one", ""] } },
      { status: "waiting", error: expect.stringContaining("limit"), usage: { calls: 0 } },
      { status: "waiting", reply: "Try again later." },
      { status: "finished", reply: "Goodbye." },
      { status: "finished", reply: expect.stringContaining("Start a new one"), state: { heard: ["one", ""] } }
    ])
    expect(new Set(lines.map(({ run }) => run)).size).toBe(1)
  })

  it("shows a person the greeting and the probabilities, and no escape code of theirs", async () => {
    using server = await modelServer()
    using folder = folderWith()
    const input = "\u001b[2J\u009b31m hi\ncrash\n"
    const { code, stderr, stdout } = await decigraph(["chat", desk, ...server.args], { ...folder, input })
    expect(code).toBe(0)
    expect(stdout).toMatch(/^Welcome to the desk\.\n/)
    expect(stdout).toContain("route  intent: other 0.90")
    expect(stdout).toContain("You said: \\u001b[2J\\u009b31m hi")
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u)
    expect(stderr).toMatch(/^Error: .*the desk is on fire.*\n$/)
  })

  it("goes on with a run after Ctrl-C, from a database in the caller's directory", async () => {
    using server = await modelServer()
    using folder = folderWith()
    const args = ["chat", desk, "--run", "r1", "--json", ...server.args]
    const first = start(args, folder)
    first.child.stdin.write("one\n")
    await once(first.child.stdout, "data")
    first.child.kill("SIGINT")
    expect((await first.ended).code).toBe(130)

    const { lines } = await decigraph(args, { ...folder, input: "two\n" })
    expect(lines).toMatchObject([{ run: "r1", state: { heard: ["one", "two"] } }])
    expect(readFileSync(join(folder.cwd, ".decigraph/.gitignore"), "utf8")).toBe("*\n")
  })
})
