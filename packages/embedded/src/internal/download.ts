import { EvaluatorError, misconfigured, Progress } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { createWriteStream, statSync } from "node:fs"
import { rename, rm } from "node:fs/promises"
import { pipeline } from "node:stream/promises"
import { digestOf, onDisk, writeWhole } from "./cache.ts"
import type { ModelFile } from "./hub.ts"

const unreachable = ({ file, model }: ModelFile, url: string, cause: unknown): EvaluatorError => {
  const { cause: inner, message } = cause as Error
  return new EvaluatorError({
    reason: "Unavailable",
    message: `${file} of ${model} is not in the cache, and could not be downloaded from ${new URL(url).host} ` +
      `(${(inner as Error | undefined)?.message || message}). To work offline, set DECIGRAPH_HUB to a folder that ` +
      `holds ${model}/${file}.`
  })
}

/** Asks the hub whether it has a file, and for its checksum, which is the ETag of a large file. */
const declaredDigest = Effect.fnUntraced(
  function*(wanted: ModelFile, url: string): Effect.fn.Return<string | undefined, EvaluatorError> {
    const { headers, status } = yield* Effect.tryPromise({
      try: (signal) => fetch(url, { method: "HEAD", redirect: "manual", signal }),
      catch: (cause) => unreachable(wanted, url, cause)
    })
    if ([401, 403, 404].includes(status)) {
      return yield* misconfigured(
        `The hub has no public file ${wanted.file} for "${wanted.model}" (status ${status}), and there is no folder ` +
          `of that name. Check the name, or set DECIGRAPH_HUB to a folder that holds ${wanted.model}/${wanted.file}.`
      )
    }
    if ([429, 500, 502, 503, 504].includes(status)) {
      return yield* unreachable(wanted, url, new Error(`status ${status}`))
    }
    return /"([0-9a-f]{64})"/.exec(headers.get("x-linked-etag") ?? headers.get("etag") ?? "")?.[1]
  }
)

const status = { partialContent: 206, rangeNotSatisfiable: 416 }

/** A transfer that gets nothing for this long is dropped, and resumed. */
const stallSeconds = 30

/** Appends to `draft` the part of the file that it lacks. Download libraries draw on standard output, so we use none. */
const transfer = Effect.fnUntraced(
  function*(wanted: ModelFile, url: string, draft: string): Effect.fn.Return<void, EvaluatorError> {
    const report = yield* Progress
    const task = `Downloading ${wanted.model} (${wanted.file})`
    let isMoving = true
    const run = async (signal: AbortSignal): Promise<void> => {
      const kept = statSync(draft, { throwIfNoEntry: false })?.size ?? 0
      const headers = { "accept-encoding": "identity", ...(kept > 0 && { range: `bytes=${kept}-` }) }
      const response = await fetch(url, { headers, signal })
      if (response.status === status.rangeNotSatisfiable) await rm(draft)
      if (!response.ok) throw new Error(`status ${response.status}`)
      const isResumed = response.status === status.partialContent
      let done = isResumed ? kept : 0
      const length = response.headers.get("content-length")
      const total = length === null ? undefined : done + Number(length)
      async function* counted(): AsyncGenerator<Uint8Array> {
        for await (const chunk of response.body ?? []) {
          report({ task, done, total, unit: "bytes" })
          done += chunk.length
          isMoving = true
          yield chunk
        }
      }
      await pipeline(counted, createWriteStream(draft, { flags: isResumed ? "a" : "w" }))
      report({ task, done, total: done, unit: "bytes" })
    }
    const stall = Effect.gen(function*() {
      while (isMoving) {
        isMoving = false
        yield* Effect.sleep(stallSeconds * 1000)
      }
      return yield* unreachable(wanted, url, new Error(`nothing came for ${stallSeconds} s`))
    })
    yield* Effect.raceFirst(Effect.tryPromise({ try: run, catch: (cause) => unreachable(wanted, url, cause) }), stall)
  }
)

const retries = {
  times: 4,
  schedule: Schedule.exponential("100 millis"),
  while: (error: EvaluatorError) => error.isRetryable
}

/** Downloads a file to `path`, where it appears only once its checksum is right. A cut-off download is resumed. */
export const download = Effect.fnUntraced(
  function*(wanted: ModelFile, url: string, cache: string, path: string): Effect.fn.Return<void, EvaluatorError> {
    const declared = yield* Effect.retry(declaredDigest(wanted, url), retries)
    const expected = wanted.sha256 ?? declared
    const draft = `${path}.part`
    // What an earlier run left may be of another revision, and only a checksum could tell.
    if (expected === undefined) yield* onDisk(() => rm(draft, { force: true }))
    // A resumed file can be spoiled by its earlier part, so a mismatch earns one fresh start.
    for (let attempt = 0; attempt < 2; attempt++) {
      yield* Effect.retry(transfer(wanted, url, draft), retries)
      const digest = yield* digestOf(cache, draft)
      if (expected === undefined || digest === expected) {
        yield* onDisk(() => rename(draft, path))
        return yield* writeWhole(`${path}.sha256`, digest)
      }
      yield* onDisk(() => rm(draft))
    }
    return yield* misconfigured(
      `${wanted.file} of ${wanted.model} was downloaded twice from ${new URL(url).host}, and did not have the ` +
        `checksum ${expected} either time. It was not kept.`
    )
  }
)
