import { Runs } from "decigraph"
import { Api } from "decigraph/server"
import * as Effect from "effect/Effect"
import { gzipSync, zstdCompressSync } from "node:zlib"
import { describe, expect, it } from "vitest"
import { deskWith, eventsIn, heldModel, send, serve } from "./support.ts"

const keys = { key: "the-api-key", chatKey: "the-chat-key" }
const as = (key: string) => ({ "x-api-key": key })
const question = { state: "hi", questions: { intent: { type: "choice", criteria: { chat: null, other: null } } } }

describe("another site's page", () => {
  it("can neither drive nor read the server", async () => {
    await using server = await serve()
    for (
      const headers of [
        { origin: "https://other.test" },
        { origin: "null" },
        { origin: "http://127.0.0.1:1" },
        { "sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors" },
        { "sec-fetch-site": "same-site" },
        { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate", "sec-fetch-dest": "iframe" },
        // A name that was pointed at this machine.
        { host: "other.test", origin: "http://other.test", "sec-fetch-site": "same-origin" },
        { host: "127.0.0.1.other.test" },
        { host: "localhost.other.test:80" }
      ]
    ) {
      for (const response of [await server.post("/v1/runs", {}, headers), await server.get("/v1/runs", headers)]) {
        expect(response).toMatchObject({ status: 403, body: { reason: "Forbidden" } })
        expect(response.headers).not.toHaveProperty("access-control-allow-origin")
      }
    }
    const { body, headers } = await server.get("/v1/runs")
    expect(body.runs).toEqual([])
    expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'")
  })

  it("is told apart from the console's own page, and from a link to it", async () => {
    await using server = await serve()
    const link = { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate", "sec-fetch-dest": "document" }
    expect((await server.post("/v1/runs", {}, { origin: server.url })).status).toBe(200)
    expect((await server.get("/health", { host: "localhost:8417" })).status).toBe(200)
    expect((await server.get("/health", link)).status).toBe(200)
    expect((await server.post("/v1/runs", {}, link)).status).toBe(403)
  })

  it("gets no file from outside the console's folder", async () => {
    await using server = await serve()
    for (const path of ["/..%2fpackage.json", "/..%2f..%2f..%2fpackage.json", "/%2e%2e%5cpackage.json", "/%00"]) {
      expect((await server.get(path)).status).toBe(404)
    }
  })
})

describe("keys", () => {
  it("listens on loopback, and refuses to start elsewhere without a key", async () => {
    await using server = await serve()
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/)
    for (const host of ["0.0.0.0", "::", ""]) await expect(serve({ host })).rejects.toThrow("DECIGRAPH_API_KEY")
    await expect(serve({ host: "0.0.0.0", key: " " })).rejects.toThrow("DECIGRAPH_API_KEY")
    await expect(serve({ chatKey: "a" })).rejects.toThrow("different API key")
    await expect(serve({ chatKey: "a", key: "a" })).rejects.toThrow("different API key")
  })

  it("takes the key in either header, under any Host, and never repeats a wrong one", async () => {
    await using server = await serve(keys)
    expect((await server.get("/v1/runs", { ...as(keys.key), host: "shop.test" })).status).toBe(200)
    expect((await server.get("/v1/runs", { authorization: `bearer ${keys.key}` })).status).toBe(200)
    for (const wrong of ["the-api-ke", "the-api-key2", "the-api-keY"]) {
      const { raw, status } = await server.get("/v1/runs", as(wrong))
      expect([status, raw.includes(wrong)]).toEqual([401, false])
    }
  })

  it("opens each route to just the keys that it should", async () => {
    await using server = await serve(keys)
    const start = async () => (await server.post("/v1/runs", { message: "hi" }, as(keys.chatKey))).body
    const [own, other] = [await start(), await start()]
    const routes = Object.values(Api.groups).flatMap((group) => Object.values(group.endpoints))
    const openTo = async (headers) => {
      const open = []
      for (const { identifier, method, path } of routes) {
        const url = server.url + path.replace(":run", own.run)
        const { status } = await send(url, method === "GET" ? undefined : { message: "hi" }, headers)
        if (status !== 401 && status !== 403) open.push(identifier)
      }
      return open
    }
    expect(await openTo({})).toEqual(["health"])
    expect(await openTo(as(keys.chatKey))).toEqual(["health", "start", "startStream"])
    expect(await openTo(as(other.token))).toEqual(["health"])
    expect(await openTo(as(own.token))).toEqual(["health", "send", "sendStream", "latest"])
    expect(await openTo(as(keys.key))).toHaveLength(routes.length)
  })

  it("gives the chat key no way into a run that another started", async () => {
    await using server = await serve(keys)
    const id = crypto.randomUUID()
    const { run } = (await server.post("/v1/runs", { id, message: "private" }, as(keys.key))).body
    expect((await server.post("/v1/runs", { run, id }, as(keys.chatKey))).status).toBe(403)
    expect((await server.post("/v1/runs", { input: {} }, as(keys.chatKey))).status).toBe(403)
    expect((await server.post("/v1/runs", { id, message: "hi" }, as(keys.chatKey))).body.run).not.toBe(run)
  })

  it("shows a chat caller neither guidance nor the cause of a failure", async () => {
    await using server = await serve({ ...keys, app: deskWith(() => Effect.fail(new Error("bank.internal is down"))) })
    const events = eventsIn((await server.post("/v1/runs/stream", { message: "hi" }, as(keys.chatKey))).raw)
    expect(events.map(({ type }) => type)).toEqual(["said", "turn"])
    const { run, token } = events[1].turn
    const { wait } = (await server.post(`/v1/runs/${run}/messages`, { message: "refund" }, as(token))).body
    await server.post(`/v1/runs/${run}/verdicts`, { wait: wait.id, verdict: { approved: true } }, as(keys.key))
    for (const path of ["messages", "messages/stream"]) {
      const { raw } = await server.post(`/v1/runs/${run}/${path}`, { message: "well" }, as(token))
      expect([raw.includes("NodeFailed"), raw.includes("bank.internal")]).toEqual([true, false])
    }
  })
})

describe("limits", () => {
  const large = JSON.stringify({ message: " ".repeat(20 * 2 ** 20) })

  it.each([["gzip", gzipSync], ["zstd", zstdCompressSync]])("counts a %s body once inflated", async (name, pack) => {
    await using server = await serve()
    const headers = { "content-encoding": name }
    expect((await server.post("/v1/runs", pack(`{"message":"hi"}`), headers)).body.reply).toBe("You said: hi")
    expect((await server.post("/v1/runs", pack(large), headers)).status).toBe(413)
    expect((await server.post("/v1/systemone", pack(large), headers)).status).toBe(413)
    expect((await server.post("/v1/runs", "{}", headers)).body.message).toBe(`The body is not valid ${name}.`)
  })

  it("refuses a large body, whether or not it declares its length", async () => {
    await using server = await serve()
    const body = large.slice(0, 2 ** 20 + 1)
    expect((await server.post("/v1/runs", body)).status).toBe(413)
    expect((await server.post("/v1/runs", body, { "transfer-encoding": "chunked" })).status).toBe(413)
    expect((await server.post("/v1/runs", "{}", { "content-encoding": "compress" })).status).toBe(415)
  })

  it("refuses deep nesting and too many questions", async () => {
    await using server = await serve({ limits: { questions: 1 } })
    const nested = (depth: number) =>
      `{"state":${"[".repeat(depth)}${"]".repeat(depth)},"questions":${JSON.stringify(question.questions)}}`
    for (const depth of [64, 400_000]) {
      expect(await server.post("/v1/systemone", nested(depth)))
        .toMatchObject({ status: 400, body: { message: "The body nests over 64 levels deep." } })
    }
    const { intent } = question.questions
    expect((await server.post("/v1/systemone", { state: "", questions: { a: intent, b: intent } })).status).toBe(400)
  })

  it("refuses work past its queues at once, answers reads meanwhile, and takes work again after", async () => {
    const model = heldModel()
    await using server = await serve({ model, limits: { turns: 3, turnsPerRun: 1, evaluations: 1 } })
    const held = [server.post("/v1/runs", { run: "a" }), server.post("/v1/systemone", question)]
    await expect.poll(() => model.calls).toBe(2)
    expect((await server.post("/v1/runs/a/messages", { message: "hi" })).body.message).toContain("of this run")
    held.push(server.post("/v1/runs"), server.post("/v1/runs/stream"))
    await expect.poll(() => model.calls).toBe(4)
    for (const [path, body] of [["/v1/runs", {}], ["/v1/runs/stream", {}], ["/v1/systemone", question]] as const) {
      expect(await server.post(path, body)).toMatchObject({ status: 429, headers: { "retry-after": "1" } })
    }
    expect((await server.get("/health")).status).toBe(200)
    expect((await server.get("/v1/runs/a")).body.status).toBe("running")
    model.release()
    expect((await Promise.all(held)).map(({ status }) => status)).toEqual([200, 200, 200, 200])
    expect((await server.post("/v1/runs")).status).toBe(200)
  })
})

describe("a turn in flight", () => {
  it.each(["/v1/runs", "/v1/runs/stream"])("is finished after the caller of %s has gone", async (path) => {
    const model = heldModel()
    await using server = await serve({ model })
    const leaving = new AbortController()
    const sent = send(server.url + path, { run: "a", message: "hi" }, {}, leaving.signal).catch(() => "gone")
    await expect.poll(() => model.calls).toBe(1)
    leaving.abort()
    expect(await sent).toBe("gone")
    await server.get("/health")
    model.release()
    await expect.poll(async () => (await server.get("/v1/runs/a/turn")).body.reply).toBe("You said: hi")
  })

  it("is finished and answered when the server stops, while new ones are refused", async () => {
    const model = heldModel()
    const server = await serve({ model })
    const sent = server.post("/v1/runs", { run: "a", message: "hi" })
    await expect.poll(() => model.calls).toBe(1)
    const closed = server.close()
    expect((await server.post("/v1/runs")).body.reason).toBe("Stopping")
    expect((await server.get("/health")).status).toBe(503)
    model.release()
    expect((await sent).body.reply).toBe("You said: hi")
    await closed
    expect(await Effect.runPromiseWith(server.services)(Runs.list())).toMatchObject([{ run: "a", status: "waiting" }])
  })
})

it("gives up the place of a System One request whose caller has gone", async () => {
  const model = heldModel()
  await using server = await serve({ model, limits: { evaluations: 1 } })
  const leaving = new AbortController()
  const sent = send(`${server.url}/v1/systemone`, question, {}, leaving.signal).catch(() => {})
  await expect.poll(() => model.calls).toBe(1)
  leaving.abort()
  await sent
  await server.get("/health")
  const next = server.post("/v1/systemone", question)
  await expect.poll(() => model.calls).toBe(2)
  model.release()
  expect((await next).status).toBe(200)
})
