import { once } from "node:events"
import { expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer, start } from "./support.ts"

const env = { DECIGRAPH_API_KEY: "", DECIGRAPH_CHAT_KEY: "" }

it("prints its URL, and on SIGTERM finishes the turn in flight and exits 0", async () => {
  const asked = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  using model = await modelServer(() => (asked.resolve(), released.promise))
  using folder = folderWith()
  const { child, ended } = start(["serve", desk, "--port", "0", "--json", ...model.args], { ...folder, env })
  try {
    const { url } = JSON.parse((await once(child.stdout, "data"))[0])
    const turn = fetch(`${url}/v1/runs`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ message: "hello" })
    })
    await asked.promise
    child.kill("SIGTERM")
    await expect.poll(async () => (await fetch(`${url}/health`)).status, { timeout: 10_000 }).toBe(503)
    released.resolve()
    expect(await (await turn).json()).toMatchObject({ status: "waiting", usage: { calls: 1 } })
    expect(await ended).toMatchObject({ code: 0, lines: [{ url }] })
  } finally {
    child.kill("SIGKILL")
  }
})

it("refuses a public address without a key, and a cluster without PostgreSQL", async () => {
  const [open, cluster] = await Promise.all([
    decigraph(["serve", "--host", "0.0.0.0", "--port", "0"], { env }),
    decigraph(["serve", desk, "--cluster", "--port", "0"], { env })
  ])
  expect(open).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("DECIGRAPH_API_KEY") })
  expect(cluster).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("postgres://") })
})
