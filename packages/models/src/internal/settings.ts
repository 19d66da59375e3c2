import { EvaluatorError } from "decigraph"
import * as Config from "effect/Config"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import * as Schema from "effect/Schema"
import type { Prices, RemoteOptions } from "../RemoteOptions.ts"
import type { Provider } from "./presets.ts"

/** All that is settled about a remote model before its first call. */
export interface Settings extends Pick<RemoteOptions, "retry" | "body"> {
  /** As configured, such as `openai:gpt-4.1-mini`. */
  readonly model: string
  readonly provider: Provider
  readonly baseUrl: URL
  readonly key: Redacted.Redacted | undefined
  readonly timeoutMs: number
  readonly concurrency: number
  readonly prices: Prices | undefined
}

/** A mistake in how a model was named or set up. */
export const misconfigured = (model: string, message: string): EvaluatorError =>
  new EvaluatorError({ reason: "Misconfigured", message, model, attempts: 0 })

/** A variable, trimmed. A blank one counts as unset. */
const variable = (name: string | undefined): Effect.Effect<string | undefined> =>
  name === undefined ? Effect.undefined : Config.String(name).pipe(
    Effect.map((value) => value.trim() || undefined),
    Effect.orElseSucceed(() => undefined)
  )

const Price = Schema.Finite.check(Schema.isGreaterThanOrEqualTo(0))
const Prices = Schema.Struct({ input: Price, output: Price })
const decodePriceList = Schema.decodeEffect(Schema.fromJsonString(Schema.Record(Schema.String, Prices)))

const pricesOf = Effect.fnUntraced(function*(model: string, given: Prices | undefined) {
  const expected = `{"input":0.4,"output":1.6}, in dollars for a million tokens`
  if (given !== undefined) {
    return Schema.is(Prices)(given) ? given : yield* misconfigured(model, `prices must be like ${expected}.`)
  }
  const list = yield* Effect.mapError(
    decodePriceList((yield* variable("DECIGRAPH_PRICES")) ?? "{}"),
    () => misconfigured(model, `DECIGRAPH_PRICES must be a JSON object that gives each model prices like ${expected}.`)
  )
  return list[model]
})

/** A URL may hold a secret, so no message repeats it. */
const baseUrlOf = Effect.fnUntraced(function*(model: string, provider: Provider, given: string | undefined) {
  if (given === undefined) {
    return yield* misconfigured(model, `${model} needs an address: set ${provider.baseUrlVariable} or --base-url.`)
  }
  const url = URL.parse(given)
  if (url === null || !/^https?:$/.test(url.protocol)) {
    return yield* misconfigured(model, `The base URL of ${model} must be a URL that starts with http:// or https://.`)
  }
  if (url.username !== "" || url.password !== "") {
    return yield* misconfigured(model, `The base URL of ${model} holds a login. Use ${provider.keyVariable} instead.`)
  }
  // The address of the endpoint itself is taken too.
  url.pathname = url.pathname.replace(/(\/(chat\/completions|systemone|decisions))?\/*$/, "") ||
    (provider.rootPath ?? "/v1")
  return url
})

/** Joins the options, the environment and the provider's defaults. `isSlow` is for work that takes more than a read. */
export const settingsOf = Effect.fnUntraced(function*(
  model: string,
  provider: Provider,
  options: RemoteOptions,
  isSlow = provider.isSelfHosted
): Effect.fn.Return<Settings, EvaluatorError> {
  const { apiKey, body, concurrency = provider.isSelfHosted ? 4 : 8, retry } = options
  const movedTo = options.baseUrl ?? (yield* variable(provider.baseUrlVariable))
  const baseUrl = yield* baseUrlOf(model, provider, movedTo ?? provider.baseUrl)

  const key = (Redacted.isRedacted(apiKey) ? Redacted.value(apiKey) : apiKey)?.trim() ??
    (yield* variable(provider.keyVariable))
  if (!key && movedTo === undefined && !provider.isSelfHosted) {
    return yield* misconfigured(model, `${model} needs a key: set ${provider.keyVariable}.`)
  }
  if (key && /[^ -~]/.test(key)) {
    const fault = "holds a line break, or another character that a header cannot"
    return yield* misconfigured(model, `The key for ${model} (${provider.keyVariable}) ${fault}.`)
  }

  const timeoutMs = options.timeout === undefined
    ? 1000 * Number((yield* variable("DECIGRAPH_TIMEOUT")) ?? (isSlow ? 120 : 30))
    : Duration.toMillis(options.timeout)
  if (!(timeoutMs > 0)) {
    return yield* misconfigured(model, "The timeout (DECIGRAPH_TIMEOUT, in seconds) must be above 0.")
  }
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    return yield* misconfigured(model, `concurrency must be a whole number from 1 up, not ${concurrency}.`)
  }
  const prices = yield* pricesOf(model, options.prices)
  return {
    model,
    provider,
    baseUrl,
    key: key ? Redacted.make(key) : undefined,
    timeoutMs,
    concurrency,
    prices,
    retry,
    body
  }
})
