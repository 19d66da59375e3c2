import type { JsonObject } from "decigraph"
import { uncappedAlternatives } from "../ChatReadout.ts"

/** Where a provider is, and where its settings are. */
export interface Provider {
  /** Absent where each customer has their own. */
  readonly baseUrl?: string
  readonly baseUrlVariable?: string
  /** The path to assume for a base URL that has none. Default: `/v1`. */
  readonly rootPath?: string
  readonly keyVariable: string
  /** A header that takes the bare key, in place of `Authorization`. */
  readonly keyHeader?: string
  /** A server that the user runs: it needs no key, and may be slow. */
  readonly isSelfHosted?: boolean
}

/** How one model's chat completions differ from the plainest ones. */
export interface Dialect {
  /** The most alternatives that it lists for a token. */
  readonly alternatives: number
  /** The field that takes that number. Default: `top_logprobs`, beside `logprobs: true`. */
  readonly alternativesField?: "logprobs"
  /** Default: `max_tokens`. */
  readonly lengthField?: "max_completion_tokens"
  /** The least length at which it still writes a first token. Default: 1. */
  readonly leastLength?: number
  /** The fields that turn thinking off. */
  readonly noThinking?: JsonObject
  /** More fields for a read of logprobs. */
  readonly whenReading?: JsonObject
  /** Whether a shared prefix is cached only up to a marked breakpoint. */
  readonly needsCacheBreakpoint?: boolean
  /** Whether it can be held to JSON, but not to a schema. */
  readonly lacksJsonSchema?: boolean
}

/** A provider of chat completions. */
export interface Preset extends Provider {
  readonly dialect: (model: string) => Dialect
}

const openAiDialect = (model: string): Dialect =>
  /gpt-[5-9]|^o\d/.test(model)
    ? {
      alternatives: 5,
      lengthField: "max_completion_tokens",
      leastLength: 16,
      noThinking: { reasoning_effort: "none" }
    }
    : { alternatives: 20, lengthField: "max_completion_tokens" }

const byTemplate = { chat_template_kwargs: { enable_thinking: false } }

const selfHosted = (port: number, keyVariable: string, dialect: Dialect): Preset => ({
  baseUrl: `http://127.0.0.1:${port}/v1`,
  keyVariable,
  isSelfHosted: true,
  dialect: () => dialect
})

/** OpenAI's own API, for chat and for decisions. */
export const openAi: Provider = {
  baseUrl: "https://api.openai.com/v1",
  baseUrlVariable: "OPENAI_BASE_URL",
  keyVariable: "OPENAI_API_KEY"
}

/** TypeSafe's System One API. */
export const typeSafe: Provider = {
  baseUrl: "https://api.typesafe.ai",
  baseUrlVariable: "TYPESAFE_BASE_URL",
  keyVariable: "TYPESAFE_API_KEY"
}

/** The providers of chat completions, by the prefix that names them. */
export const presets: ReadonlyMap<string, Preset> = new Map(Object.entries<Preset>({
  openai: {
    ...openAi,
    dialect: (model) => ({ ...openAiDialect(model), needsCacheBreakpoint: /gpt-(5\.[6-9]|[6-9])/.test(model) })
  },
  azure: {
    baseUrlVariable: "AZURE_OPENAI_ENDPOINT",
    rootPath: "/openai/v1",
    keyVariable: "AZURE_OPENAI_API_KEY",
    keyHeader: "api-key",
    dialect: (model) => ({ ...openAiDialect(model), alternatives: 5 })
  },
  openrouter: {
    baseUrl: "https://openrouter.ai/api/v1",
    keyVariable: "OPENROUTER_API_KEY",
    dialect: () => ({
      alternatives: 20,
      noThinking: { reasoning: { enabled: false } },
      // Or it may pick an upstream that ignores the request for logprobs.
      whenReading: { provider: { require_parameters: true } }
    })
  },
  together: {
    baseUrl: "https://api.together.xyz/v1",
    keyVariable: "TOGETHER_API_KEY",
    dialect: () => ({ alternatives: 20, alternativesField: "logprobs", noThinking: { reasoning: { enabled: false } } })
  },
  fireworks: {
    baseUrl: "https://api.fireworks.ai/inference/v1",
    keyVariable: "FIREWORKS_API_KEY",
    dialect: () => ({ alternatives: 5, noThinking: { reasoning_effort: "none" } })
  },
  deepseek: {
    baseUrl: "https://api.deepseek.com/v1",
    keyVariable: "DEEPSEEK_API_KEY",
    dialect: () => ({ alternatives: 20, noThinking: { thinking: { type: "disabled" } }, lacksJsonSchema: true })
  },
  vllm: selfHosted(8000, "VLLM_API_KEY", { alternatives: 20, noThinking: byTemplate }),
  sglang: selfHosted(30000, "SGLANG_API_KEY", { alternatives: 20, noThinking: byTemplate }),
  llamacpp: selfHosted(8080, "LLAMA_API_KEY", { alternatives: uncappedAlternatives, noThinking: byTemplate }),
  ollama: selfHosted(11434, "OLLAMA_API_KEY", { alternatives: 20, noThinking: { reasoning_effort: "none" } })
}))
