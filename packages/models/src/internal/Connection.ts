import { EvaluatorError, isJsonObject, type JsonObject, noUsage, type Usage, Wrap } from "decigraph"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import * as Semaphore from "effect/Semaphore"
import * as Stream from "effect/Stream"
import type { OpenAI } from "openai"
import { broken, rejected, withoutKey } from "./failures.ts"
import { at, textAt, usageOf } from "./reply.ts"
import type { Settings } from "./settings.ts"

/** A successful reply, and what it took. */
export interface Received {
  readonly body: JsonObject
  /** As the server reports it, or else as configured. */
  readonly model: string
  readonly usage: Usage
  readonly attempts?: number | undefined
}

/** The longest delay that a timer takes. The timeout that counts is ours, which covers the body too. */
const never = 2 ** 31 - 1

const openClient = async ({ baseUrl, key, provider }: Settings): Promise<OpenAI> => {
  const { OpenAI } = await import("openai")
  const headers = new Headers({ "content-type": "application/json", "user-agent": "decigraph" })
  if (key !== undefined) {
    headers.set(provider.keyHeader ?? "authorization", `${provider.keyHeader ? "" : "Bearer "}${Redacted.value(key)}`)
  }
  return new OpenAI({
    baseURL: baseUrl.origin + baseUrl.pathname,
    defaultQuery: Object.fromEntries(baseUrl.searchParams),
    // The package fills its headers from OPENAI_* variables, whoever the provider is. So it is never given the real key,
    // and none of its headers is sent.
    apiKey: "unused",
    fetch: (url, init) => fetch(url, { ...init, headers, redirect: "manual" }),
    logLevel: "off",
    maxRetries: 0,
    timeout: never
  })
}

/** The way to one remote model. Each request has a timeout and retries, and waits for one of a few places. */
export class Connection {
  readonly settings: Settings
  private readonly places: Semaphore.Semaphore
  private client: Promise<OpenAI> | undefined

  constructor(settings: Settings) {
    this.settings = settings
    this.places = Semaphore.makeUnsafe(settings.concurrency)
  }

  /** Posts JSON, and gives the JSON object that comes back. */
  post(path: string, body: object): Effect.Effect<Received, EvaluatorError> {
    const once = Effect.flatMap(this.send(path, body), (reply) => this.receive(reply))
    return Wrap.retryCall(this.places.withPermit(once), this.settings.retry)
  }

  /** Posts JSON, and gives each event that comes back. It is tried again only until the reply begins. */
  stream(path: string, body: object): Stream.Stream<Received, EvaluatorError> {
    const { model, retry, timeoutMs } = this.settings
    return Stream.unwrap(Effect.gen({ self: this }, function*() {
      yield* Semaphore.takeScoped(this.places, 1)
      const closed = new AbortController()
      const opening = Effect.map(this.send(path, body, closed.signal), (events) => ({ events, usage: noUsage }))
      const { events } = yield* Wrap.retryCall(opening, retry)
      const iterator = (events as AsyncIterable<unknown>)[Symbol.asyncIterator]()
      yield* Effect.addFinalizer(() => Effect.sync(() => closed.abort()))
      // Not `Stream.fromAsyncIterable`, whose clean-up would wait for an event that a stalled server never sends.
      const next = Wrap.timeoutCall(this.attempt(() => iterator.next()), model, timeoutMs)
      return Stream.fromEffectRepeat(next).pipe(
        Stream.takeWhile(({ done }) => !done),
        Stream.mapEffect(({ value }) => this.receive(value))
      )
    }))
  }

  /** Keeps the key out of an error that quotes a reply. */
  readonly redact = (error: EvaluatorError): EvaluatorError =>
    error.with({ message: withoutKey(this.settings, error.message) })

  private send(path: string, body: object, streamClosed?: AbortSignal): Effect.Effect<unknown, EvaluatorError> {
    const { settings } = this
    const request = this.attempt(async (interrupted) => {
      const client = await (this.client ??= openClient(settings))
      return client.post(path, {
        body: { ...body, ...settings.body },
        stream: streamClosed !== undefined,
        signal: streamClosed ? AbortSignal.any([interrupted, streamClosed]) : interrupted
      })
    })
    return Wrap.timeoutCall(request, settings.model, settings.timeoutMs)
  }

  private attempt<A>(run: (interrupted: AbortSignal) => Promise<A>): Effect.Effect<A, EvaluatorError> {
    return Effect.catch(
      Effect.tryPromise({ try: run, catch: (thrown) => thrown as InstanceType<typeof OpenAI.APIError> }),
      (thrown) =>
        Effect.flatMap(Clock.currentTimeMillis, (now) => {
          const { error, headers, message, status } = thrown
          if (status === undefined && error === undefined) return Effect.fail(broken(this.settings, thrown))
          // The package keeps a body that is not JSON only in its message, after the status.
          const body = error ?? message.replace(/^\d+ (status code \(no body\))?/, "")
          return Effect.fail(rejected(this.settings, { status, body, headers }, now))
        })
    )
  }

  private receive(body: unknown): Effect.Effect<Received, EvaluatorError> {
    const { settings } = this
    const { model, prices } = settings
    if (!isJsonObject(body)) {
      const message = `The reply of ${model} is not a JSON object. Check the base URL.`
      return Effect.fail(new EvaluatorError({ reason: "InvalidReply", message, model }))
    }
    if (at(body, "error")) {
      // A gateway that has already sent 200 puts its upstream's status in the body.
      const code = at(body, "error", "code")
      return Effect.fail(rejected(settings, { status: typeof code === "number" ? code : undefined, body }, 0))
    }
    const usage = usageOf(body)
    const outputTokens = prices?.output === 0 ? 0 : usage.outputTokens
    const isPriced = prices !== undefined && usage.inputTokens !== undefined && outputTokens !== undefined
    return Effect.succeed({
      body,
      model: withoutKey(settings, textAt(body, "model") ?? model),
      usage: isPriced
        ? { cost: (usage.inputTokens * prices.input + outputTokens * prices.output) / 1e6, ...usage }
        : usage
    })
  }
}
