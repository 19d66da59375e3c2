import { choice, noul } from "decigraph"
import { defaultLimits } from "decigraph/server"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, desk, folderWith, modelServer } from "../packages/cli/test/support.ts"
import { serve } from "../packages/server/test/support.ts"
import { root } from "./compile.ts"
import { ask, list, named, nestedJson, probes, text, turn } from "./limits/probes.ts"

const [general, server] = readFileSync(join(root, "docs/limits.md"), "utf8").split("## The server").map((part) =>
  Object.fromEntries(
    Array.from(
      part.matchAll(/^\| (.+?) \| ([\d,]+) \|/gm),
      ([, what, most]) => [what, Number(most.replaceAll(",", ""))]
    )
  )
)

it("every limit on the page is tried, and every one that is tried is on the page", () => {
  expect(Object.keys(general)).toEqual(Object.keys(probes))
})

it.each(Object.entries(general))("%s: more than %d is refused with that number", async (what, most) => {
  const { bring, far = 100 * most, isCostly, slack } = probes[what]
  if (!isCostly) await bring(most - (slack ?? 0))
  for (const amount of [most + (slack ?? 1), far]) {
    const refusal = await (async () => bring(amount))().then(() => "It was taken.", ({ message }) => message)
    expect(refusal.replaceAll(/(?<=\d),(?=\d)/g, "")).toMatch(new RegExp(`\\b${String(most)}\\b`))
    expect(refusal.length).toBeLessThan(1000)
  }
})

it("a value that holds itself, or doubles at each level, is refused wherever it is given", async () => {
  const cycle = { list: [] }
  cycle.list.push(cycle)
  const doubling = list(20).reduce((inner) => [inner, inner], [text(10)])
  for (const value of [cycle, doubling, { [text(9_000_000)]: 1 }]) {
    const tries = [
      () => ask({ facts: value }),
      () => ask({ guidance: "{{a}}", variables: { value } }),
      () => ask({ questions: { a: choice({ a: value, b: null }), b: noul({ true: value }) } }),
      () => ask({ examples: [{ value }] }),
      () => turn(undefined, { input: value }),
      () => turn(undefined, { verdict: value }),
      () => turn(({ finish }) => finish().set({ a: value }))
    ]
    for (const bring of tries) await expect(bring()).rejects.toThrow(/holds itself|past the limit/)
  }
})

describe("the server", () => {
  it("has the page's limits", () => {
    expect(server).toEqual(
      Object.fromEntries(Object.entries(defaultLimits).map(([name, most]) => [`\`${name}\``, most]))
    )
  })

  it("takes a request at a limit, refuses one past it, and leaves the run as it was", async () => {
    await using served = await serve()
    const send = (body) => served.post("/v1/runs/a/messages", body)
    const statusesOf = async (post, amounts) => {
      const statuses = []
      for (const amount of amounts) statuses.push((await post(amount)).status)
      return statuses
    }
    const { bodyBytes, depth } = defaultLimits
    const message = general["Characters of a message"]
    await served.post("/v1/runs", { run: "a", message: "hi" })
    expect(await statusesOf((size) => send({ message: text(size) }), [message, message + 1])).toEqual([200, 400])
    expect(await statusesOf((size) => send(`{"message":"hi"}`.padEnd(size)), [bodyBytes, bodyBytes + 1]))
      .toEqual([200, 413])
    expect((await served.get("/v1/runs/a/turn")).body).toMatchObject({ status: "waiting", state: { heard: 3 } })

    const intent = choice({ chat: null, other: null })
    const nestedBody = (levels) => `{"state":${nestedJson(levels - 1)},"questions":${JSON.stringify({ intent })}}`
    expect(await statusesOf((levels) => served.post("/v1/systemone", nestedBody(levels)), [depth, depth + 1, 100_000]))
      .toEqual([200, 400, 400])
    const questions = named(defaultLimits.questions + 1, intent)
    expect((await served.post("/v1/systemone", { state: "a", questions })).body.message).toContain("at most 256")
    expect(await statusesOf((limit) => served.get(`/v1/runs?limit=${limit}`), [500, 501])).toEqual([200, 400])
  })
})

describe("the command line", () => {
  it("refuses a row past a limit, and answers the rest", async () => {
    using model = await modelServer()
    const rows = [`{"a":1}`, `{"id":"deep","a":${nestedJson(100_000)}}`, `{"a":"${text(9_000_000)}"}`, `{"a":2}`]
    using folder = folderWith({ "q.json": { ok: noul("Is it?") }, "rows.jsonl": rows.join("\n") })
    const { code, lines } = await decigraph([
      "ask",
      "--questions",
      "q.json",
      "--data",
      "rows.jsonl",
      "--json",
      ...model.args
    ], folder)
    expect(code).toBe(1)
    expect(lines.map(({ error, id }) => [id, error])).toEqual([
      [1, undefined],
      ["deep", expect.stringMatching(/line 2: .* 64 deep/)],
      [3, expect.stringContaining("8,000,000")],
      [4, undefined]
    ])
  })

  it("chats on after a message that is too long, and after one that makes a node throw", async () => {
    using model = await modelServer()
    using folder = folderWith()
    const input = `one\n${text(1_000_000)}\ncrash\ntwo\n`
    const { lines } = await decigraph(["chat", desk, "--json", ...model.args], { ...folder, input })
    expect(lines.map(({ error }) => error))
      .toEqual([undefined, expect.stringContaining("100000"), expect.stringContaining("on fire"), undefined])
    expect(lines.at(-1).state).toEqual({ heard: ["one", "two"] })
  })
})
