import { once } from "node:events"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { afterAll, expect, it, onTestFinished } from "vitest"
import { folderWith, start } from "../packages/cli/test/support.ts"
import { eventsIn, send } from "../packages/server/test/support.ts"
import { startPostgres } from "../packages/store/test/postgres.ts"

const postgres = await startPostgres()
afterAll(postgres.close)

const key = { "x-api-key": "the-key" }
const patience = { timeout: 30_000, interval: 50 }

/** Three real servers on a new database, once each of them has runs of its own. */
const startCluster = async () => {
  const folder = folderWith({ hotel: "" })
  const env = { HOTEL_FILE: join(folder.cwd, "hotel"), DECIGRAPH_API_KEY: key["x-api-key"] }
  const app = join(import.meta.dirname, "cluster/app.ts")
  const args = ["serve", app, "--cluster", "--db", postgres.newDatabase(), "--port", "0", "--json"]
  onTestFinished(folder[Symbol.dispose])
  const nodes = await Promise.all([1, 2, 3].map(async () => {
    const { child, ended } = start(args, { env })
    onTestFinished(async () => {
      child.kill("SIGKILL")
      await ended
    })
    const line = await Promise.race([once(child.stdout, "data"), ended.then(({ stderr }) => Promise.reject(stderr))])
    return { child, ended, url: JSON.parse(line[0]).url }
  }))
  const requests = () =>
    readFileSync(env.HOTEL_FILE, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line))
  await expect.poll(async () => {
    await Promise.all(nodes.map(({ url }) => send(`${url}/v1/runs`, { message: "warm" }, key)))
    return new Set(requests().slice(-15).map(({ pid }) => pid)).size
  }, patience).toBe(3)
  await setTimeout(1000)
  return { nodes, requests }
}

it.each(
  [
    ["SIGKILL", null],
    ["SIGTERM", 0]
  ] as const
)("loses no turn and doubles no booking when a node under load gets %s", async (signal, exitCode) => {
  const { nodes, requests } = await startCluster()
  const [victim, survivor] = nodes
  let next = 0
  let isRunning = true
  let longestTurn = 0

  // Each turn goes to the next node, and is sent again with its id if that one is gone.
  const acknowledged = async (path: string, body: object) => {
    const began = performance.now()
    for (;;) {
      const { url } = nodes[next++ % nodes.length]
      const response = await send(url + path, body, key).catch(() => undefined)
      if (response?.status !== 200 && url === victim.url) continue
      longestTurn = Math.max(longestTurn, performance.now() - began)
      return expect(response).toMatchObject({ status: 200 })
    }
  }
  const guests = Array.from({ length: 30 }, async (_, guest) => {
    const run = `guest-${guest}`
    const sent = [`${run}/0`]
    await acknowledged("/v1/runs", { run, message: sent[0], id: "0" })
    while (isRunning && sent.length < 500) {
      const id = String(sent.length)
      sent.push(`${run}/${id}`)
      await acknowledged(`/v1/runs/${run}/messages`, { message: sent.at(-1), id })
    }
    return { run, sent }
  })
  await setTimeout(2000)

  // Nobody sends these again, so the cluster must finish them by itself.
  const abandoned = Array.from({ length: 15 }, (_, index) => `slow-${index}`)
  for (const run of abandoned) void send(`${victim.url}/v1/runs`, { run, message: run }, key).catch(() => {})
  await expect.poll(() => requests().filter(({ message }) => message.startsWith("slow")).length, patience).toBe(15)
  victim.child.kill(signal)
  const stoppedAt = Date.now()

  const read = async (run: string) => (await send(`${survivor.url}/v1/runs/${run}/turn`, undefined, key)).body
  for (const run of abandoned) await expect.poll(async () => (await read(run)).reply, patience).toBe(`Booked ${run}.`)
  const recoveredIn = Date.now() - stoppedAt
  await setTimeout(1000)
  isRunning = false
  const conversations = await Promise.all(guests)
  for (const { run, sent } of conversations) expect((await read(run)).state.booked).toEqual(sent)

  // The hotel books once for a key, so a booking is doubled only if a message came under two keys.
  const byMessage = Map.groupBy(requests().filter(({ message }) => message !== "warm"), ({ message }) => message)
  expect(byMessage.size).toBe(abandoned.length + conversations.flatMap(({ sent }) => sent).length)
  expect([...byMessage.values()].filter((tries) => new Set(tries.map(({ key }) => key)).size > 1)).toEqual([])
  // Only a kill cuts off a booking that is under way, which then runs again.
  expect(abandoned.some((run) => byMessage.get(run).length > 1)).toBe(signal === "SIGKILL")
  expect((await victim.ended).code).toBe(exitCode)

  const streamed = await send(`${survivor.url}/v1/runs/guest-0/messages/stream`, { message: "last" }, key)
  expect(eventsIn(streamed.raw).map(({ type }) => type)).toEqual(["message", "step", "said", "turn"])
  console.log(`${signal}: ${byMessage.size} turns; the longest took ${Math.round(longestTurn)} ms.`, { recoveredIn })
}, 90_000)
