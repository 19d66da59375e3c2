import { EvaluatorError, noUsage } from "decigraph"
import * as Redacted from "effect/Redacted"
import { at, listAt, textAt } from "./reply.ts"
import type { Settings } from "./settings.ts"

/** A server's refusal of a request. */
export interface Rejection {
  /** Absent for an error that came inside a successful reply. */
  readonly status: number | undefined
  /** JSON, or text such as a proxy's HTML page. */
  readonly body: unknown
  readonly headers?: Headers | undefined
}

/** Takes the key out of text that a server had a hand in, also where it is escaped or half masked. */
export const withoutKey = ({ key, model }: Settings, text: string): string => {
  const secret = key === undefined ? "" : Redacted.value(key)
  // A placeholder such as "x" or "ollama", for a server that checks nothing, would match where no key is.
  if (secret.length < 4 || model.startsWith(`${secret}:`)) return text
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]
    .reduce((clean, form) => clean.replaceAll(form, "[key]"), text)
    .replaceAll(/[\w-]{1,40}\*{4,}[\w-]*/g, "[key]")
}

/** One short line that is safe to print. The key goes first, or a cut could leave half of it. */
const printable = (settings: Settings, text: string): string => {
  const line = withoutKey(settings, text).slice(0, 20_000)
    .replaceAll(/<(style|script)\b.*?<\/\1>|<\/?(?:!doctype|[a-z][a-z\d]*)(?:\s[^<>]*)?>/gis, " ")
    .replaceAll(/[\s\p{Cc}\p{Cf}]+/gu, " ").trim()
  return line.length > 400 ? `${line.slice(0, 400).toWellFormed()}...` : line
}

/** The reason in an error body, in any of the shapes that servers give it. */
const reasonIn = (body: unknown): string => {
  if (typeof body === "string") return body
  if (Array.isArray(body)) return body.map(reasonIn).join("; ")
  const nested = at(body, "error") ?? at(body, "message") ?? at(body, "detail")
  if (nested !== undefined) return reasonIn(nested)
  const [place, fault] = [listAt(body, "loc").map(String).join("."), textAt(body, "msg")]
  if (fault !== undefined) return place ? `${place}: ${fault}` : fault
  return textAt(body, "error_type") ?? (body === undefined ? "" : JSON.stringify(body))
}

const tooLong =
  /max_tokens_exceeded|exceed_context_size|context_length_exceeded|(maximum|exceeds?|longer than)[^"]{0,40}(context|token limit)|(prompt|input) is too long/i

const reasonFor = ({ body, headers, status }: Rejection): EvaluatorError["reason"] => {
  const text = JSON.stringify(body ?? "").slice(0, 20_000)
  const advice = headers?.get("x-should-retry")
  if (advice === "true") return status === 429 ? "RateLimited" : "Unavailable"
  if (status === 429) return advice === "false" || text.includes("insufficient_quota") ? "Misconfigured" : "RateLimited"
  if (status === 413 || tooLong.test(text)) return "TooLong"
  if (text.includes(`"content_filter"`)) return "Refused"
  if (status === 400 || status === 422) return "InvalidRequest"
  if (advice === "false" || status === 501) return "Misconfigured"
  if (status === 408) return "Timeout"
  return status === undefined || status >= 500 ? "Unavailable" : "Misconfigured"
}

/** How long the server asks us to wait. A header that is empty or makes no sense asks nothing. */
const waitAskedIn = (headers: Headers | undefined, now: number): number | undefined => {
  const [ms, after] = [headers?.get("retry-after-ms") ?? "", headers?.get("retry-after") ?? ""]
  const number = /^\d{1,15}(\.\d+)?$/
  if (number.test(ms)) return Number(ms)
  if (number.test(after)) return Number(after) * 1000
  const wait = after.endsWith("GMT") ? Date.parse(after) - now : NaN
  return wait > 0 ? wait : undefined
}

const adviceFor = ({ baseUrl, provider }: Settings, status = 0): string =>
  status >= 300 && status < 400
    ? " Redirects are not followed, so that the key stays with this server: give the final address as the base URL."
    : status === 401 || status === 403
    ? ` Check ${provider.keyVariable}.`
    : status === 404
    ? ` Check the model's name, and the base URL ${baseUrl.origin}${baseUrl.pathname}.`
    : ""

/** The error for a request that the server turned down. One with an error status was not paid for. */
export const rejected = (settings: Settings, rejection: Rejection, now: number): EvaluatorError => {
  const { body, headers, status } = rejection
  const { model } = settings
  const reason = printable(settings, reasonIn(body)).replace(/\.$/, "")
  const retryAfterMs = waitAskedIn(headers, now)
  return new EvaluatorError({
    reason: reasonFor(rejection),
    message:
      `${model} answered with ${status === undefined ? "an error" : `HTTP ${status}`}${reason && `: ${reason}`}.` +
      withoutKey(settings, adviceFor(settings, status)) +
      (retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : ""),
    model,
    retryAfterMs,
    usage: status === undefined ? undefined : noUsage
  })
}

const rootOf = (cause: unknown): unknown => cause instanceof Error && cause.cause ? rootOf(cause.cause) : cause

/** The error for a request that got no whole reply. */
export const broken = (settings: Settings, thrown: unknown): EvaluatorError => {
  const { baseUrl, model } = settings
  const root = rootOf(thrown)
  if (root instanceof SyntaxError) {
    return new EvaluatorError({ reason: "InvalidReply", message: `The reply of ${model} is not valid JSON.`, model })
  }
  const code = textAt(root, "code") ?? ""
  const detail = printable(settings, (root instanceof Error && root.message) || code)
  return new EvaluatorError({
    reason: "Unavailable",
    message: `The connection to ${model} at ${baseUrl.origin} failed: ${detail}.`,
    model,
    usage: ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"].includes(code) ? noUsage : undefined
  })
}
