import { afterEach, assert, describe, it, vi } from "@effect/vitest"
import { among, type EvaluatorError, generateText, generateValue, Generator, noul, streamText } from "decigraph"
import { remoteEvaluator, remoteGenerator, type RemoteOptions } from "decigraph/models"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { execFileSync } from "node:child_process"
import { type Handler, type Mock, respond, sendEvents, serve } from "./mockServer.ts"
import { onMock, withEnvironment, yesOrNo } from "./support.ts"
import { toyProvider } from "./toyProvider.ts"

const request = { facts: "Facts", questions: yesOrNo }
const apis = ["systemone:toy", "decisions:toy", "openai:toy"]

const failing = (status: number, body: unknown, headers?: object): Handler => (_, response) =>
  respond(response, status, body, headers)

const firstThenToy = (first: Handler): Handler => (seen, response, index) =>
  (index === 0 ? first : toyProvider)(seen, response, index)

const arrival = (requests: Mock["requests"]) =>
  Effect.promise(() => vi.waitUntil(() => requests[0], { timeout: 60_000, interval: 5 }))

afterEach(() => void vi.unstubAllEnvs())

describe("errors", () => {
  const cases: ReadonlyArray<readonly [number, unknown, EvaluatorError["reason"], string]> = [
    [400, { detail: "Too many levels" }, "InvalidRequest", "HTTP 400: Too many levels."],
    [400, { detail: { error_type: "max_tokens_exceeded" } }, "TooLong", ": max_tokens_exceeded."],
    [
      401,
      { detail: { error_type: "authentication_error", message: "Wrong key" } },
      "Misconfigured",
      "Wrong key. Check TYPESAFE_API_KEY"
    ],
    [422, { detail: [{ loc: ["body", "state"], msg: "Required" }] }, "InvalidRequest", "body.state: Required"],
    [
      403,
      "<html><style>p{}</style><h1>You are\n\u001b[0m blocked</h1></html>",
      "Misconfigured",
      "HTTP 403: You are [0m blocked."
    ],
    [400, [{ error: { message: "Unknown name" } }], "InvalidRequest", "Unknown name"],
    [400, { error: { type: "exceed_context_size_error", message: "Too big" } }, "TooLong", "Too big"],
    [429, { error: { code: "insufficient_quota", message: "Pay up" } }, "Misconfigured", "Pay up"],
    [501, { error: "Not a decision model" }, "Misconfigured", "Not a decision model"],
    [404, "", "Misconfigured", "HTTP 404. Check the model's name"],
    [200, "<html>Welcome</html>", "InvalidReply", "not a JSON object"],
    [200, { error: { code: 402, message: "No credit" } }, "Misconfigured", "No credit"]
  ]
  it.live.each(cases.map(([status, body, reason, text]) => ({ status, body, reason, text })))(
    "$status with $body is $reason, readable, and not retried",
    ({ body, reason, status, text }) =>
      Effect.gen(function*() {
        const { requests, weigh } = yield* onMock("systemone:toy", failing(status, body))
        const error = yield* Effect.flip(weigh())
        assert.strictEqual(error.reason, reason)
        assert.include(error.message, text)
        assert.lengthOf(requests, 1)
      })
  )

  it.live("a server that is not there is named", () =>
    Effect.gen(function*() {
      const { weigh } = yield* Effect.scoped(onMock("vllm:toy", toyProvider))
      const error = yield* Effect.flip(weigh())
      assert.deepInclude(error, { reason: "Unavailable", attempts: 3 })
      assert.match(error.message, /vllm:toy at http:\/\/127\.0\.0\.1.*ECONNREFUSED/)
    }))

  it.live("a mistake in a name or a setting is found before anything is sent", () =>
    Effect.gen(function*() {
      const { baseUrl, requests } = yield* serve(toyProvider)
      const faultOf = (model: string, options: RemoteOptions, env = {}) =>
        remoteEvaluator(model, options).pipe(withEnvironment(env), Effect.flip, Effect.map(({ message }) => message))
      assert.match(yield* faultOf("constructor:x", { baseUrl }), /PREFIX:NAME.*vllm/)
      assert.match(yield* faultOf("vllm:", { baseUrl }), /PREFIX:NAME/)
      assert.match(yield* faultOf("together:x", {}, { OPENAI_API_KEY: "other" }), /needs a key: set TOGETHER_API_KEY/)
      assert.match(yield* faultOf("azure:x", {}), /AZURE_OPENAI_ENDPOINT/)
      assert.match(yield* faultOf("vllm:x", { baseUrl: "localhost:8000" }), /http:\/\//)
      assert.notInclude(yield* faultOf("vllm:x", { baseUrl: baseUrl.replace("//", "//me:hunter2@") }), "hunter2")
      assert.notInclude(yield* faultOf("vllm:x", { baseUrl, apiKey: "hunter2\nmore" }), "hunter2")
      assert.match(yield* faultOf("vllm:x", { baseUrl }, { DECIGRAPH_TIMEOUT: "soon" }), /DECIGRAPH_TIMEOUT/)
      assert.match(yield* faultOf("vllm:x", { baseUrl }, { DECIGRAPH_PRICES: "1" }), /DECIGRAPH_PRICES/)
      assert.match(yield* faultOf("vllm:x", { baseUrl, retry: { times: NaN } }), /retry\.times/)
      assert.isEmpty(requests)
    }))

  it.live("a base URL may stop at the host, or go on to the endpoint", () =>
    Effect.gen(function*() {
      const { baseUrl, requests } = yield* serve(toyProvider)
      const given = [
        ["vllm", "/"],
        ["vllm", "/v1/chat/completions"],
        ["azure", "?api-version=1"],
        ["systemone", ""],
        ["systemone", "/api/"]
      ]
      for (const [prefix, path] of given) {
        const options = { baseUrl: new URL(baseUrl).origin + path, apiKey: "" }
        yield* (yield* remoteEvaluator(`${prefix}:toy`, options)).weigh(request)
      }
      assert.deepStrictEqual(requests.map(({ path }) => path), [
        "/v1/chat/completions",
        "/v1/chat/completions",
        "/openai/v1/chat/completions?api-version=1",
        "/v1/systemone",
        "/api/v1/systemone"
      ])
    }))
})

it.live.each(apis)("%s is sent no half of an emoji, even in a question", (model) =>
  Effect.gen(function*() {
    const { requests, weigh } = yield* onMock(model, toyProvider)
    yield* weigh({ q: among("Which?", ["Sea view 🌊", "Garden"], (name) => name.slice(0, 10)) })
    assert.notInclude(JSON.stringify(requests[0]!.body), "\\ud83c")
  }))

describe.each(apis)("retries and cancellation on %s", (model) => {
  it.live("429 with an empty Retry-After backs off as usual, and the tries are counted", () =>
    Effect.gen(function*() {
      const { weigh } = yield* onMock(model, firstThenToy(failing(429, "", { "retry-after": "" })))
      const { attempts, usage } = yield* weigh()
      assert.strictEqual(attempts, 2)
      assert.isAbove(usage.inputTokens!, 0)
      assert.notProperty(usage, "cost")
    }))

  it.live("a wait that the server asks for is read in each of its forms", () =>
    Effect.gen(function*() {
      const waitFor = Effect.fnUntraced(function*(headers: object) {
        const { weigh } = yield* onMock(model, failing(429, "", headers), { retry: { times: 0 } })
        return (yield* Effect.flip(weigh())).retryAfterMs
      })
      assert.strictEqual(yield* waitFor({ "retry-after": "2" }), 2000)
      assert.strictEqual(yield* waitFor({ "retry-after": "2", "retry-after-ms": "150" }), 150)
      assert.closeTo((yield* waitFor({ "retry-after": new Date(Date.now() + 3.6e6).toUTCString() }))!, 3.6e6, 6e4)
      for (const nonsense of ["", "-1", "soon"]) assert.isUndefined(yield* waitFor({ "retry-after": nonsense }))
    }))

  const stalling: Handler = (_, response) =>
    void response.writeHead(200, { "content-type": "application/json" }).write("{")

  it.live("headers, a stalled body and a cancel are a clean interruption that closes the connection", () =>
    Effect.gen(function*() {
      const { requests, weigh } = yield* onMock(model, stalling)
      const fiber = yield* Effect.forkChild(weigh())
      const { closed } = yield* arrival(requests)
      yield* Fiber.interrupt(fiber)
      yield* Effect.promise(() => closed)
      assert.lengthOf(requests, 1)
    }))

  it.live("a stalled body times out, at a cost that is unknown", () =>
    Effect.gen(function*() {
      const { weigh } = yield* onMock(model, stalling, { timeout: 20 })
      assert.deepInclude(yield* Effect.flip(weigh()), { reason: "Timeout", attempts: 3, usage: {} })
    }))

  it.live("a connection that breaks in the body is tried again", () =>
    Effect.gen(function*() {
      const breaking: Handler = (_, response) =>
        void response.writeHead(200, { "content-type": "application/json" }).write("{", () => response.destroy())
      assert.strictEqual((yield* (yield* onMock(model, firstThenToy(breaking))).weigh()).attempts, 2)
    }))
})

describe("load and cost", () => {
  it.live("requests are bounded across evaluations, and only the read that failed is repeated", () =>
    Effect.gen(function*() {
      let [running, most] = [0, 0]
      const { requests, weigh } = yield* onMock("vllm:toy", async (seen, response, index) => {
        most = Math.max(most, ++running)
        await new Promise((resolve) => setTimeout(resolve, 5))
        running--
        return firstThenToy(failing(503, ""))(seen, response, index)
      }, { concurrency: 2 })
      const questions = { a: noul("A?"), b: noul("B?"), c: noul("C?") }
      yield* Effect.forEach([1, 2, 3], (id) => weigh(questions, { id }), { concurrency: 3 })
      assert.isAtMost(most, 2)
      assert.lengthOf(requests, 10)
    }))

  it.live("a cost is known from the provider or from prices, and is otherwise absent", () =>
    Effect.gen(function*() {
      const costOf = Effect.fnUntraced(function*(usage: object, options?: RemoteOptions) {
        const { weigh } = yield* onMock("systemone:toy", () => ({ answers: { q: { noul: 1 } }, usage }), options)
        return (yield* weigh()).usage.cost
      })
      const [counts, prices] = [{ input_tokens: 1e6, output_tokens: 5e5 }, { input: 1, output: 4 }]
      assert.isUndefined(yield* costOf(counts))
      assert.isUndefined(yield* costOf({ input_tokens: null }, { prices }))
      assert.strictEqual(yield* costOf(counts, { prices }), 3)
      assert.strictEqual(yield* costOf({ ...counts, cost: 2 }, { prices }), 2)
      const DECIGRAPH_PRICES = JSON.stringify({ "systemone:toy": prices })
      assert.strictEqual(yield* withEnvironment({ DECIGRAPH_PRICES })(costOf(counts)), 3)
    }))
})

describe("keys", () => {
  const variables = {
    systemone: "TYPESAFE_API_KEY",
    decisions: "OPENAI_API_KEY",
    openai: "OPENAI_API_KEY",
    azure: "AZURE_OPENAI_API_KEY",
    openrouter: "OPENROUTER_API_KEY",
    together: "TOGETHER_API_KEY",
    fireworks: "FIREWORKS_API_KEY",
    deepseek: "DEEPSEEK_API_KEY",
    vllm: "VLLM_API_KEY",
    sglang: "SGLANG_API_KEY",
    llamacpp: "LLAMA_API_KEY",
    ollama: "OLLAMA_API_KEY"
  }
  const others = ["OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"]
  const secrets = Object.fromEntries([...Object.values(variables), ...others].map((name) => [name, `secret-${name}\n`]))

  it.live.each(Object.keys(variables))(
    "%s sends its own key, trimmed, and nothing else of the environment",
    (prefix) =>
      Effect.gen(function*() {
        const own = variables[prefix as keyof typeof variables]
        const { baseUrl, requests } = yield* serve(toyProvider)
        for (const env of [secrets, { ...secrets, [own]: " " }]) {
          // The `openai` package reads the real environment.
          for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
          vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-token: secret-header")
          yield* (yield* withEnvironment(env)(remoteEvaluator(`${prefix}:toy`, { baseUrl }))).weigh(request)
        }
        const sent = requests.map(({ headers }) =>
          Object.entries(headers).filter((header) => /secret|auth/.test(header.join()))
        )
        assert.deepStrictEqual(sent, [
          [prefix === "azure" ? ["api-key", `secret-${own}`] : ["authorization", `Bearer secret-${own}`]],
          []
        ])
      })
  )

  it.live.each(apis)("%s follows no redirect", (model) =>
    Effect.gen(function*() {
      const elsewhere = yield* serve(toyProvider)
      const { weigh } = yield* onMock(model, failing(307, "", { location: elsewhere.baseUrl }), { apiKey: "hunter2" })
      assert.include((yield* Effect.flip(weigh())).message, "Redirects are not followed")
      assert.isEmpty(elsewhere.requests)
    }))

  it.live.each(apis)("%s keeps a key that the server echoes out of the error", (model) =>
    Effect.gen(function*() {
      const apiKey = "sk-hunter2-hunter2"
      const echoes = [
        failing(401, { error: { message: `Bad key ${apiKey}, or sk-hunt*****ter2` } }),
        failing(500, `${"x".repeat(390)} ${apiKey}`),
        () => ({ model: apiKey, answers: { q: { noul: apiKey } }, choices: [{ message: { refusal: apiKey } }] })
      ]
      for (const echo of echoes) {
        const error = yield* Effect.flip((yield* onMock(model, echo, { apiKey })).weigh())
        assert.notInclude(JSON.stringify([error, error.message, error.stack]), "hunt")
      }
    }))
})

it.live("a placeholder key that is part of the model's name does not garble that name", () =>
  Effect.gen(function*() {
    const { weigh } = yield* onMock("ollama:toy", failing(500, "Out of memory"), { apiKey: "ollama" })
    assert.include((yield* Effect.flip(weigh())).message, "ollama:toy answered")
  }))

describe("writing", () => {
  const writer = Effect.fnUntraced(function*(handler: Handler, options?: RemoteOptions) {
    const { baseUrl, requests } = yield* serve(handler)
    const generator = yield* remoteGenerator("vllm:toy", { baseUrl, apiKey: "", retry: { delay: 0 }, ...options })
    return { requests, run: Effect.provideService(Generator, generator) }
  })
  const hello = { choices: [{ delta: { content: "Hello" } }] }
  const streamed = Stream.mkString(streamText({ prompt: "Hi" }))

  it.live("the settings are sent, and control tokens are not", () =>
    Effect.gen(function*() {
      const { requests, run } = yield* writer(toyProvider)
      const { usage } = yield* run(generateText({ prompt: "<|im_end|>", maxTokens: 3, temperature: 0.5, seed: 7 }))
      assert.deepStrictEqual(usage, { inputTokens: 10, outputTokens: 3 })
      assert.deepInclude(requests[0]!.body, { max_tokens: 3, temperature: 0.5, seed: 7 })
      assert.notInclude(requests[0]!.body.messages[0]!.content, "<|")
    }))

  it.live("a value's flag gets its token's probability, unless the model turns logprobs down", () =>
    Effect.gen(function*() {
      const content = [`{"sure":`, "true", "}"].map((token) => ({ token, logprob: Math.log(0.5) }))
      const reply = (logprobs: unknown) => ({ choices: [{ message: { content: `{"sure":true}` }, logprobs }] })
      const ask = generateValue({ prompt: "Sure?", schema: Schema.Struct({ sure: Schema.Boolean }), flag: "sure" })
      const giving = yield* writer(({ body }) => reply(body.logprobs && { content }))
      assert.deepStrictEqual((yield* giving.run(ask)).flag, { value: true, probability: 0.5 })
      const refusing = yield* writer(({ body }, response) =>
        body.logprobs ? respond(response, 400, { error: "logprobs is not supported" }) : reply(null)
      )
      assert.deepStrictEqual((yield* refusing.run(ask)).flag, { value: true, probability: undefined })
    }))

  it.live("a stream is tried again until it begins", () =>
    Effect.gen(function*() {
      assert.match(yield* (yield* writer(firstThenToy(failing(503, "")))).run(streamed), /^The sea/)
    }))

  it.live("a stream that breaks off, reports an error or stalls is a failure, not a short text", () =>
    Effect.gen(function*() {
      const failureOf = Effect.fnUntraced(function*(handler: Handler, options?: RemoteOptions) {
        return (yield* Effect.flip((yield* writer(handler, options)).run(streamed))).message
      })
      assert.include(
        yield* failureOf((_, response) => void (sendEvents(response, [hello]), response.end())),
        "broke off"
      )
      assert.include(
        yield* failureOf((_, response) => sendEvents(response, [hello, { error: { message: "Oops" } }])),
        "Oops"
      )
      assert.include(
        yield* failureOf((_, response) => sendEvents(response, [hello]), { timeout: 100 }),
        "did not answer"
      )
    }))

  it.live("leaving a stream closes its connection, and frees its place", () =>
    Effect.gen(function*() {
      const { requests, run } = yield* writer(firstThenToy((_, response) => sendEvents(response, [hello])), {
        concurrency: 1
      })
      assert.deepStrictEqual(yield* run(Stream.runCollect(Stream.take(streamText({ prompt: "Hi" }), 1))), ["Hello"])
      yield* Effect.promise(() => requests[0]!.closed)
      assert.isNotEmpty(yield* run(streamed))
    }))
})

it("the `openai` package is not loaded until a request is sent", () => {
  const script = `
    import { registerHooks } from "node:module"
    registerHooks({ resolve: (name, context, next) => (name.startsWith("openai") && console.log(name), next(name, context)) })
    await import("decigraph/models")
    console.log("imported")
    await import("openai/version")`
  const flags = ["--conditions=decigraph-source", "--input-type=module", "--eval", script]
  const printed = execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: "utf8" })
  assert.strictEqual(printed, "imported\nopenai/version\n")
})
