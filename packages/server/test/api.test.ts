import { Journal, Memory, Runs } from "decigraph"
import { makeClient, Server } from "decigraph/server"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, describe, expect, it } from "vitest"
import { deskWith, eventsIn, serve, servicesOf } from "./support.ts"

const folder = mkdtempSync(join(tmpdir(), "decigraph-server-"))
afterAll(() => rmSync(folder, { recursive: true }))

describe("turns", () => {
  it("takes a run through a message, an approval and its end, with the typed client", async () => {
    await using server = await serve()
    await Effect.runPromise(Effect.gen(function*() {
      const client = yield* makeClient(server.url)
      const first = yield* client.turns.start({ payload: { message: "hi", run: "order 7/é?" } })
      expect(first).toMatchObject({ reply: "You said: hi", state: { heard: 1, at: "1970-01-01T00:00:00.000Z" } })
      const params = { run: first.run }
      yield* client.turns.send({ params, payload: { message: "refund" } })

      const { runs: [{ wait }] } = yield* client.runs.approvals({ query: {} })
      expect(wait.proposal).toEqual({ amount: 20 })
      const payload = { wait: wait.id, verdict: { approved: true }, by: "desk" }
      expect(yield* client.turns.decide({ params, payload })).toMatchObject({ status: "finished", reply: "Paid." })
      expect(yield* Effect.flip(client.turns.decide({ params, payload }))).toMatchObject({ reason: "Conflict" })

      const { conversation, decisions, path } = yield* client.runs.inspect({ params })
      expect(conversation.map(({ text }) => text)).toEqual(["hi", "You said: hi", "refund", "Paid."])
      expect(path.map(({ node, to }) => [node, to]))
        .toEqual([["route", "route"], ["route", "review"], ["review", "pay"], ["pay", undefined]])
      expect(decisions.map(({ facts }) => facts)).toEqual(["hi", "refund"])

      const events = yield* Stream.runCollect(yield* client.turns.startStream({ payload: { message: "hi" } }))
      expect(events.map(({ type }) => type)).toEqual(["started", "evaluated", "step", "said", "turn"])
    }))
  })

  it("runs a start or a message once, however often its id is sent", async () => {
    await using server = await serve()
    const start = { message: "hi", id: crypto.randomUUID() }
    const [first, again] = await Promise.all([server.post("/v1/runs", start), server.post("/v1/runs", start)])
    expect(again.body).toEqual(first.body)
    const send = () => server.post(`/v1/runs/${first.body.run}/messages`, { message: "more", id: "2" })
    expect((await Promise.all([send(), send(), send()])).map(({ body }) => body.state.heard)).toEqual([2, 2, 2])
    expect((await server.post("/v1/runs", { id: "1" })).status).toBe(400)
  })

  it("delivers events, cancels runs, and resumes a turn that failed", async () => {
    let isDown = true
    await using server = await serve({
      app: deskWith(() => isDown ? Effect.fail(new Error("The bank is down.")) : Effect.succeed("receipt"))
    })
    await server.post("/v1/runs", { run: "a", message: "parcel" })
    expect((await server.post("/v1/runs/a/events", { event: "arrived" })).body.output).toBe("arrived")
    await server.post("/v1/runs", { run: "b", message: "hi" })
    expect((await server.post("/v1/runs/b/cancel")).body.status).toBe("cancelled")

    const { wait } = (await server.post("/v1/runs", { run: "c", message: "refund" })).body
    expect(await server.post("/v1/runs/c/verdicts", { wait: wait.id, verdict: { approved: true } }))
      .toMatchObject({ status: 500, body: { reason: "NodeFailed", message: expect.stringContaining("bank is down") } })
    isDown = false
    expect((await server.post("/v1/runs/c/resume")).body.output).toBe("receipt")
  })

  it("takes the edge of a deadline by itself, and shows it in the run", async () => {
    await using server = await serve()
    await server.post("/v1/runs", { run: "a", message: "refund, hurry" })
    await expect.poll(async () => (await server.get("/v1/runs/a/turn")).body.status, { timeout: 10_000 })
      .toBe("finished")
    const { conversation, path } = (await server.get("/v1/runs/a")).body
    expect(conversation.map(({ text }) => text)).toEqual(["refund, hurry", "Nobody answered.", "Paid."])
    expect(path[1]).toMatchObject({ kind: "expired", to: "pay" })
  })

  it("names the cause of every refusal in its body", async () => {
    await using server = await serve()
    await server.post("/v1/runs", { run: "a", message: "hi" })
    for (
      const [response, status, cause] of [
        [server.post("/v1/runs", { run: "a" }), 409, "already exists"],
        [server.post("/v1/runs", "{"), 400, "not JSON"],
        [server.post("/v1/runs", new Uint8Array([34, 255, 34])), 400, "not JSON"],
        [server.post("/v1/runs", { input: 1 }), 400, "start input"],
        [server.post("/v1/runs", "a=1", { "content-type": "text/plain" }), 415, "application/json"],
        [server.post("/v1/runs/a/messages", { message: 1 }), 400, "message"],
        [server.post("/v1/runs/a/messages", { message: "hi", ID: "1" }), 400, "ID"],
        [server.post("/v1/runs/a/messages", { message: "x".repeat(100_001) }), 400, "limit"],
        [server.post("/v1/runs/b/messages", { message: "hi" }), 404, "no run"],
        [server.get("/v1/runs/%00"), 404, "no run"],
        [server.get("/v1/runs?limit=0"), 400, "limit"],
        [server.get("/v1/runs?after=x"), 400, "after"],
        [server.get("/v1/quality?node=nope"), 404, "no node"],
        [server.get("/v1/nothing"), 404, "no such route"],
        [server.post("/v1/nothing"), 404, "no such route"]
      ] as const
    ) expect(await response).toMatchObject({ status, body: { message: expect.stringContaining(cause) } })
    expect(eventsIn((await server.post("/v1/runs/b/messages/stream", { message: "hi" })).raw))
      .toMatchObject([{ type: "error", error: { reason: "NotFound" } }])
  })
})

describe.each([
  ["memory", () => Journal.layerMemory],
  ["SQLite", () => Store.layer(join(folder, `${crypto.randomUUID()}.db`), { durability: "normal" })]
])("reading %s", (_, journal) => {
  const withRuns = async (count: number) => {
    const server = await serve({ journal: journal() })
    const message = (index: number) => index % 4 === 0 ? "eh?" : "hi"
    await Promise.all(Array.from({ length: count }, (_, i) => server.post("/v1/runs", { message: message(i) })))
    return server
  }

  it("pages through every run and every weak decision once", async () => {
    await using server = await withRuns(40)
    const all = async (path: string, list: string) => {
      let page = (await server.get(path)).body
      const found = [...page[list]]
      while (page.next) found.push(...(page = (await server.get(`${path}&after=${page.next}`)).body)[list])
      return found.map(({ run }) => run)
    }
    const runs = await all("/v1/runs?limit=3", "runs")
    expect([runs.length, new Set(runs).size]).toEqual([40, 40])
    const weak = await all("/v1/decisions?weak=true&limit=3", "decisions")
    expect([weak.length, new Set(weak).size]).toEqual([10, 10])
  })

  it("does not pass off a page after a deleted run as the end of the decisions", async () => {
    await using server = await withRuns(3)
    const { next } = (await server.get("/v1/decisions?limit=1")).body
    await Runs.remove(next).pipe(Effect.provideContext(server.services), Effect.runPromise)
    expect(await server.get(`/v1/decisions?after=${next}`))
      .toMatchObject({ status: 400, body: { message: expect.stringContaining("first page") } })
  })

  it.each(["model=other", "type=generation", "graph=other"])("narrows the ledger by %s", async (filter) => {
    await using server = await withRuns(2)
    expect((await server.get(`/v1/decisions?${filter}`)).body.decisions).toEqual([])
    expect((await server.get(`/v1/totals?${filter}`)).body.groups).toMatchObject([{ calls: 0 }])
  })

  it("counts the traffic and totals the calls, of all runs or the latest", async () => {
    await using server = await withRuns(8)
    await server.post("/v1/runs", { message: "refund" })
    const graph = (await server.get("/v1/graph")).body
    expect(graph.nodes.slice(0, 2))
      .toMatchObject([{ path: "route", thresholds: { intent: 0.8 } }, { path: "review", verdict: {} }])
    const { edges, nodes } = (await server.get("/v1/graph/traffic")).body
    expect(nodes[0]).toMatchObject({ path: "route", visits: 9, unsure: 2, fallbacks: 0 })
    expect(edges.slice(0, 3).map(({ count }) => count)).toEqual([8, 1, 0])
    expect((await server.get("/v1/graph/traffic?runs=1")).body).toMatchObject({ runs: 1, totalRuns: 9 })
    expect((await server.get("/v1/totals?groupBy=node")).body.groups).toMatchObject([{ key: "route", calls: 9 }])
    expect((await server.get("/v1/totals?runs=2")).body.groups).toMatchObject([{ calls: 2 }])
  })

  it("totals the feedback on memory, zeros too", async () => {
    await using server = await withRuns(0)
    const zeros = { uses: 0, useful: 0, irrelevant: 0, outdated: 0, wrong: 0 }
    expect((await server.get("/v1/memory/totals")).body).toEqual({ groups: [{ key: "all", ...zeros }] })
    await Memory.add("faq", ["a", "b"].map((id) => ({ id, text: id, embedding: { model: "m", vector: [1] } }))).pipe(
      Effect.andThen(Memory.feedback("faq", "b", "outdated")),
      Effect.provideContext(server.services),
      Effect.runPromise
    )
    expect((await server.get("/v1/memory/totals?groupBy=item&collection=faq")).body.groups)
      .toEqual([{ key: "faq/a", ...zeros }, { key: "faq/b", ...zeros, outdated: 1 }])
    expect((await server.get("/v1/memory/totals?collection=a/b")).status).toBe(400)
  })

  it("says which runs another threshold would change", async () => {
    await using server = await withRuns(8)
    const query = "node=route&threshold=intent"
    expect((await server.get(`/v1/whatif?${query}&value=0.5`)).body).toMatchObject({ runs: 8, changed: 2 })
    expect((await server.get(`/v1/whatif?${query}&value=0.5&runs=3`)).body.runs).toBe(3)
    expect((await server.get(`/v1/whatif/sweep?${query}`)).body.points.at(-1)).toMatchObject({ value: 1, changed: 6 })
    expect((await server.get("/v1/whatif?node=route&threshold=nope&value=0.5")).status).toBe(400)
  })

  it("draws decisions to label until they are labelled, and measures the node by them", async () => {
    await using server = await withRuns(8)
    const draw = async () => (await server.post("/v1/labels/draw", { by: "me", size: 3 })).body.drawn
    const ids = (drawn) => new Set<string>(drawn.map(({ decision }) => decision.id))
    const drawn = ids(await draw())
    expect(ids(await draw())).toEqual(drawn)
    for (const decision of drawn) {
      expect((await server.post("/v1/labels", { decision, label: "chat", by: "me" })).body.sampling).toBe("random")
    }
    expect((await server.get("/v1/decisions?labelled=true")).body.decisions).toHaveLength(3)
    expect(ids(await draw()).isDisjointFrom(drawn)).toBe(true)
    const [question] = (await server.get("/v1/quality?node=route")).body.questions
    expect(question).toMatchObject({ name: "intent", threshold: 0.8, labelled: 3, sampling: "random" })
    expect(question.coverage.at(-1)).toMatchObject({ coverage: 1, error: 0 })
  })
})

it("describes its routes, bodies and keys in OpenAPI", async () => {
  await using server = await serve()
  const { components, paths } = (await server.get("/openapi.json")).body
  const send = paths["/v1/runs/{run}/messages"].post
  expect(send.requestBody.content["application/json"].schema.required).toEqual(["message"])
  expect(Object.keys(send.responses)).toEqual(expect.arrayContaining(["200", "404", "429"]))
  expect(send.security).toEqual([{ bearer: [] }, { apiKey: [] }])
  expect(components.securitySchemes.apiKey.name).toBe("X-API-Key")
})

it("is also a fetch handler, which needs a key or an explicit waiver", async () => {
  await Effect.runPromise(
    Effect.gen(function*() {
      expect((yield* Effect.flip(Server.makeHandler())).message).toContain("needs a key")
      const handle = yield* Server.makeHandler({ app: deskWith(), withoutKeyOn: ["Shop.test:8080"] })
      const post = (url: string) =>
        Effect.promise(() =>
          handle(
            new Request(url, {
              method: "POST",
              headers: { "content-type": "application/json" },
              body: `{"message":"hi"}`
            })
          )
        )
      const response = yield* post("http://shop.test/v1/runs/stream")
      expect(eventsIn(yield* Effect.promise(() => response.text())).at(-1).turn.reply).toBe("You said: hi")
      expect((yield* post("http://other.test/v1/runs")).status).toBe(403)
    }).pipe(Effect.scoped, Effect.provide(servicesOf()))
  )
  const { close, fetch } = await Server.openHandler({ key: "secret" })
  expect((await fetch(new Request("http://shop.test/v1/runs", { headers: { "x-api-key": "secret" } }))).status).toBe(
    200
  )
  const headers = { "x-api-key": "secret", "content-type": "application/json" }
  const large = new Request("http://shop.test/v1/systemone", { method: "POST", headers, body: " ".repeat(2 ** 21) })
  expect((await fetch(large)).status).toBe(413)
  await close()
})
