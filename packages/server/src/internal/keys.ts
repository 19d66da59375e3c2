import * as Effect from "effect/Effect"
import { createHmac, hash, timingSafeEqual } from "node:crypto"
import { ServerError } from "../ServerError.ts"

/** The keys that callers need. */
export interface KeyOptions {
  /** May do everything. Default: `DECIGRAPH_API_KEY`. */
  readonly key?: string | undefined
  /** May only start runs, each of which gets a token of its own. Default: `DECIGRAPH_CHAT_KEY`. */
  readonly chatKey?: string | undefined
}

/** Checks keys. Tokens are derived and not stored, so every node of a cluster knows them all. */
export interface Keys {
  readonly isRequired: boolean
  /** What a key is: the API key, the chat key, the token of `run`, or none of them. */
  readonly roleOf: (given: string, run: string | undefined) => "apiKey" | "chatKey" | "runToken" | undefined
  /** Changing either key revokes it. */
  readonly tokenOf: (run: string) => string
  /** Proves that a text comes from a holder of the API key. `purpose` keeps one kind from passing for another. */
  readonly sign: (purpose: string, text: string) => string
}

/** Compares digests, so that the time taken shows neither a secret's content nor its length. */
export const isSameSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"))

const setting = (given: string | undefined, variable: string): string | undefined =>
  given?.trim() || process.env[variable]?.trim() || undefined

/** Reads the keys, and refuses a pair that would not keep its two roles apart. */
export const makeKeys = Effect.fnUntraced(function*(options: KeyOptions): Effect.fn.Return<Keys, ServerError> {
  const key = setting(options.key, "DECIGRAPH_API_KEY")
  const chatKey = setting(options.chatKey, "DECIGRAPH_CHAT_KEY")
  if (chatKey !== undefined && (key === undefined || key === chatKey)) {
    return yield* new ServerError({ message: "A chat key needs a different API key beside it: set DECIGRAPH_API_KEY." })
  }
  if (/[^ -~]/.test(`${key}${chatKey}`)) {
    return yield* new ServerError({ message: "A key must be printable ASCII, because it is sent in a header." })
  }
  const sign: Keys["sign"] = (purpose, text) =>
    createHmac("sha256", key ?? "").update(JSON.stringify([purpose, text])).digest("base64url")
  const tokenOf: Keys["tokenOf"] = (run) => sign(`token ${chatKey ?? ""}`, run)
  return {
    isRequired: key !== undefined,
    sign,
    tokenOf,
    roleOf: (given, run) => {
      if (key === undefined || isSameSecret(given, key)) return "apiKey"
      if (chatKey !== undefined && isSameSecret(given, chatKey)) return "chatKey"
      return run !== undefined && isSameSecret(given, tokenOf(run)) ? "runToken" : undefined
    }
  }
})
