import { type EvaluatorError, misconfigured } from "decigraph"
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
    return Schema.is(Prices)(given) ? given : yield* misconfigured(`prices must be like ${expected}.`, model)
  }
  const list = yield* Effect.mapError(
    decodePriceList((yield* variable("DECIGRAPH_PRICES")) ?? "{}"),
    () => misconfigured(`DECIGRAPH_PRICES must be a JSON object that gives each model prices like ${expected}.`, model)
  )
  return list[model]
})

/** A URL may hold a secret, so no message repeats it. */
const baseUrlOf = Effect.fnUntraced(function*(model: string, provider: Provider, given: string | undefined) {
  if (given === undefined) {
    return yield* misconfigured(`${model} needs an address: set ${provider.baseUrlVariable} or --base-url.`, model)
  }
  const url = URL.parse(given)
  if (url === null || !/^https?:$/.test(url.protocol)) {
    return yield* misconfigured(`The base URL of ${model} must be a URL that starts with http:// or https://.`, model)
  }
  if (url.username !== "" || url.password !== "") {
    return yield* misconfigured(`The base URL of ${model} holds a login. Use ${provider.keyVariable} instead.`, model)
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
    return yield* misconfigured(`${model} needs a key: set ${provider.keyVariable}.`, model)
  }
  if (key && /[^ -~]/.test(key)) {
    const fault = "holds a line break, or another character that a header cannot"
    return yield* misconfigured(`The key for ${model} (${provider.keyVariable}) ${fault}.`, model)
  }

  const timeoutMs = options.timeout === undefined
    ? 1000 * Number((yield* variable("DECIGRAPH_TIMEOUT")) ?? (isSlow ? 120 : 30))
    : Duration.toMillis(options.timeout)
  if (!(timeoutMs > 0)) {
    return yield* misconfigured("The timeout (DECIGRAPH_TIMEOUT, in seconds) must be above 0.", model)
  }
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    return yield* misconfigured(`concurrency must be a whole number from 1 up, not ${concurrency}.`, model)
  }
  const times = retry?.times ?? 0
  if (!(times >= 0)) return yield* misconfigured(`retry.times must be 0 or more, not ${times}.`, model)
  const prices = yield* pricesOf(model, options.prices)
  const secret = key ? Redacted.make(key) : undefined
  return { model, provider, baseUrl, key: secret, timeoutMs, concurrency, prices, retry, body }
})
