import { assert, it } from "@effect/vitest"
import { choice, evaluate, Evaluator, Generator, noul, probabilitiesOf, score } from "decigraph"
import { Gguf } from "decigraph/embedded"
import { remoteEvaluator, remoteGenerator } from "decigraph/models"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { type AddressInfo, createServer } from "node:net"
import { afterAll, beforeAll, expect, vi } from "vitest"
import { decigraph } from "../../../cli/test/support.ts"
import { evaluatorConformance, generatorConformance } from "../../../models/test/conformance.ts"
import { small } from "./support.ts"

const probe = createServer()
await once(probe.listen(0, "127.0.0.1"), "listening")
const { port } = probe.address() as AddressInfo
await once(probe.close(), "close")

const baseUrl = `http://127.0.0.1:${port}`
const model = "llamacpp:smollm2"
const file: string = await Effect.runPromise(Gguf.evaluator(small).file)
const overHttp = Layer.effect(Evaluator, remoteEvaluator(model, { baseUrl }))

const stop = new AbortController()
afterAll(() => stop.abort())
beforeAll(async () => {
  const flags = { model: file, host: "127.0.0.1", port, threads: 1, parallel: 1, "ctx-size": 4096 }
  const server = spawn(
    process.env.LLAMA_SERVER || "llama-server",
    Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
    { stdio: "ignore", signal: stop.signal, env: { ...process.env, OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1" } }
  )
  await once(server, "spawn").catch((cause) => {
    throw new Error(`These tests need llama-server. Run: export LLAMA_SERVER="$(.ci/install-llama-server)"`, { cause })
  })
  server.on("error", () => {})
  await vi.waitFor(async () => assert.isTrue((await fetch(`${baseUrl}/health`)).ok), { timeout: 120_000 })
})

const things = ["card", "transfer", "refund", "account", "loan", "fee", "cheque"]
const troubles = ["lost", "late", "blocked", "wrong", "new", "closed", "unknown", "doubled", "stolen", "foreign", "old"]
const topics = things.flatMap((thing) => troubles.map((trouble) => [`${trouble} ${thing}`, null]))

// These come first, so that the server has read nothing else: see "What has been tested" in docs/gguf.md.
it.live.each(
  [
    ["a noul", noul("Is the customer upset?")],
    ["a choice", choice("Which team should help?", { billing: "Charges", tech: "Faults", other: "Neither" })],
    ["a score", score("How urgent is it?", ["Can wait", "Today", "At once"])],
    ["77 labels", choice("What is it about?", Object.fromEntries(topics))]
  ] as const
)("gives the label logprobs of gguf: within 0.3, on $0", ([name, question], { annotate }) =>
  Effect.gen(function*() {
    const logprobs = evaluate({ facts: "My card was charged twice, and I need it fixed.", questions: { question } })
      .pipe(
        Effect.map(({ answers }) => probabilitiesOf(answers.question).map(Math.log))
      )
    const here = yield* Effect.provide(logprobs, Gguf.layerEvaluator({ source: file, threads: 1 }))
    const there = yield* Effect.provide(logprobs, overHttp)
    const gap = Math.max(...here.map((logprob, index) => Math.abs(logprob - there[index]!)))
    yield* Effect.promise(() => annotate(`The largest gap on ${name} is ${gap.toFixed(3)}.`))
    assert.isAtMost(gap, 0.3)
  }))

// The server reuses any common prefix, so its batches, and its logits with them, depend on what it read before.
evaluatorConformance("llama-server", overHttp, { isCapable: false, manyLabels: [77], noise: 0.05 })

generatorConformance("llama-server", Layer.effect(Generator, remoteGenerator(model, { baseUrl })))

it.each([
  [`gguf:${file}`, [], file],
  [model, ["--base-url", baseUrl], null]
])("doctor does not pass a model that answers at chance (%#)", async (name, flags, path) => {
  const { code, lines } = await decigraph(["doctor", "--json", "--model", name, ...flags], {
    env: { DECIGRAPH_THREADS: "1" }
  })
  expect(code).not.toBe(0)
  expect(lines).toMatchObject([{ ok: false, file: path, error: expect.stringContaining("of 12 easy questions") }])
})
