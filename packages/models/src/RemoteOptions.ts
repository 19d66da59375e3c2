import type { JsonObject, Wrap } from "decigraph"
import type * as Duration from "effect/Duration"
import type * as Redacted from "effect/Redacted"

/** US dollars for a million tokens. */
export interface Prices {
  readonly input: number
  readonly output: number
}

/** How to reach a remote model. What is left out comes from the environment, and then from the provider's defaults. */
export interface RemoteOptions {
  readonly baseUrl?: string | undefined
  /** Default: the provider's own variable, such as `OPENAI_API_KEY`. No other provider's is ever read. */
  readonly apiKey?: string | Redacted.Redacted | undefined
  /** For each try of each HTTP request. Default: `DECIGRAPH_TIMEOUT` seconds; else 30 s, or 120 s for slower work. */
  readonly timeout?: Duration.Input | undefined
  /** Default: 2 retries. */
  readonly retry?: Wrap.RetryOptions | undefined
  /** How many HTTP requests run at once. Default: 8, or 4 for a server of your own. */
  readonly concurrency?: number | undefined
  /** Default: the model's entry in `DECIGRAPH_PRICES`. Without prices, a cost is known only if the provider reports it. */
  readonly prices?: Prices | undefined
  /** Fields to add to each request's body, or to replace in it. */
  readonly body?: JsonObject | undefined
}
