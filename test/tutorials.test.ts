import { execFile } from "node:child_process"
import { once } from "node:events"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { decigraph, modelServer, start } from "../packages/cli/test/support.ts"
import { compile, root, scratchFolder } from "./compile.ts"

const textOf = (page) => readFileSync(join(root, "docs", page), "utf8")

it.each(["tutorial.md", "promises.md"])(
  "the app of %s compiles, passes its test, chats and is served",
  async (page) => {
    using folder = scratchFolder()
    using model = await modelServer()
    const cwd = folder.path
    const files = Array.from(textOf(page).matchAll(/^```\w+ file=(\S+)\n(.*?)^```/gms), ([, name, text]) => {
      writeFileSync(join(cwd, name), text)
      return join(cwd, name)
    })
    expect(compile(files.filter((file) => file.endsWith(".mts"))).errors).toEqual([])

    const node = async (file) =>
      (await promisify(execFile)(process.execPath, ["--conditions=decigraph-source", file], {
        cwd,
        env: { ...process.env, DECIGRAPH_DB: "", DECIGRAPH_MODEL: "" }
      })).stdout
    expect(await node("app.test.mts")).toMatch(/pass [12]/)

    const app = ["app.mts", "--db", "desk.db", "--json", ...model.args]
    const { lines } = await decigraph(["chat", ...app, "--run", "a"], { cwd, input: "refund\n" })
    expect(lines).toMatchObject([{ reply: "I have asked for your refund." }])
    expect(await node("approve.mts")).toBe("Refunded: receipt a:2.\n\nAnything else? 1\n")

    const server = start(["serve", ...app, "--port", "0"], { cwd })
    try {
      const { url } = JSON.parse((await once(server.child.stdout, "data"))[0])
      const post = async (route, body) =>
        (await fetch(`${url}/v1/runs/a/${route}`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body)
        })).json()
      const { wait } = await post("messages", { message: "refund" })
      expect(JSON.stringify(model.requests.at(-1))).toContain("has had 1 refunds")
      expect(await post("verdicts", { wait: wait.id, verdict: { approved: true } }))
        .toMatchObject({ state: { refunds: 2 } })
    } finally {
      server.child.kill()
      await server.ended
    }
  }
)

it("the app on Promises imports no Effect, and neither app casts", () => {
  expect(textOf("promises.md")).not.toMatch(/from "@?effect/)
  expect(textOf("promises.md") + textOf("tutorial.md")).not.toMatch(/\w!\.|[\w)] as (any|never|unknown|[A-Z]\w*[,)])/)
})
