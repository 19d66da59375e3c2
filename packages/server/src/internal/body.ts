import * as ByteSize from "effect/ByteSize"
import * as Effect from "effect/Effect"
import { HttpServerRequest, MaxBodySize } from "effect/http/HttpServerRequest"
import * as Schema from "effect/Schema"
import { promisify } from "node:util"
import { brotliDecompress, gunzip, inflate, zstdDecompress } from "node:zlib"
import type { Problem } from "../api/Problem.ts"
import type { Limits } from "../Limits.ts"
import { refuse } from "./replies.ts"

type Decompress = (bytes: Uint8Array, options: { readonly maxOutputLength: number }) => Promise<Uint8Array>

const decompressors = new Map<string, Decompress>([
  ["gzip", promisify(gunzip)],
  ["zstd", promisify(zstdDecompress)],
  ["br", promisify(brotliDecompress)],
  ["deflate", promisify(inflate)]
])

const utf8 = new TextDecoder("utf-8", { fatal: true })

const tooLarge = (limit: number): Problem => ({
  reason: "TooLarge",
  message: `The body has over ${limit} bytes, as sent or after decompression.`
})

const readBytes = Effect.fnUntraced(function*(
  request: HttpServerRequest,
  limit: number
): Effect.fn.Return<Uint8Array, Problem> {
  const encoding = request.headers["content-encoding"]?.toLowerCase() ?? "identity"
  const decompress = decompressors.get(encoding)
  if (decompress === undefined && encoding !== "identity") {
    return yield* refuse("UnsupportedMedia", `Content-Encoding must be one of ${[...decompressors.keys()].join(", ")}.`)
  }
  if (Number(request.headers["content-length"]) > limit) return yield* Effect.fail(tooLarge(limit))

  const bytes = yield* Effect.mapBoth(Effect.provideService(request.arrayBuffer, MaxBodySize, ByteSize.bytes(limit)), {
    onSuccess: (buffer) => new Uint8Array(buffer),
    onFailure: ({ reason }): Problem =>
      reason._tag === "RequestParseError" && reason.reason === "BodyTooLarge"
        ? tooLarge(limit)
        : { reason: "BadRequest", message: "The body is cut short." }
  })
  if (decompress === undefined) return bytes
  return yield* Effect.tryPromise({
    try: () => decompress(bytes, { maxOutputLength: limit }),
    catch: (cause): Problem =>
      (cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? tooLarge(limit)
        : { reason: "BadRequest", message: `The body is not valid ${encoding}.` }
  })
})

const nestsDeeperThan = (limit: number, value: unknown): boolean =>
  typeof value === "object" && value !== null &&
  (limit === 0 || Object.values(value).some((inner) => nestsDeeperThan(limit - 1, inner)))

/** The request's body as JSON, within the limits. */
export const readJson = Effect.fnUntraced(function*(
  { bodyBytes, depth }: Limits
): Effect.fn.Return<unknown, Problem, HttpServerRequest> {
  const request = yield* HttpServerRequest
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    return yield* refuse("UnsupportedMedia", "Send JSON, with Content-Type: application/json.")
  }
  const bytes = yield* readBytes(request, bodyBytes)
  const json = yield* Effect.try({
    try: (): unknown => JSON.parse(utf8.decode(bytes)),
    catch: (cause): Problem => ({ reason: "BadRequest", message: `The body is not JSON: ${(cause as Error).message}` })
  })
  if (nestsDeeperThan(depth, json)) return yield* refuse("BadRequest", `The body nests over ${depth} levels deep.`)
  return json
})

/** Reads a body of a schema. An unknown field is refused: a misspelt `id` would otherwise repeat a turn. */
export const bodyReader = <A>(
  schema: Schema.Codec<A, unknown>,
  limits: Limits
): Effect.Effect<A, Problem, HttpServerRequest> => {
  const decode = Schema.decodeUnknownEffect(Schema.toCodecJson(schema), { onExcessProperty: "error" })
  return Effect.flatMap(readJson(limits), (json) =>
    Effect.catch(
      decode(json),
      ({ message }) => refuse("BadRequest", `The body is not valid: ${message.replaceAll(/\s+/g, " ")}`)
    ))
}
