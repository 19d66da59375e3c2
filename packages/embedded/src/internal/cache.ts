import { type EvaluatorError, hashOf, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"
import { createHash, randomUUID } from "node:crypto"
import { createReadStream } from "node:fs"
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises"
import { homedir } from "node:os"
import { dirname, join, resolve } from "node:path"

/** The absolute path of the cache: the option, else `DECIGRAPH_CACHE`, else `decigraph` in the user's cache folder. */
export const cacheFolder = (option?: string): string =>
  resolve(
    option || process.env.DECIGRAPH_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "decigraph")
  )

/** Runs file operations. The system's message names the path at fault. */
export const onDisk = <A>(run: () => Promise<A>): Effect.Effect<A, EvaluatorError> =>
  Effect.tryPromise({
    try: () => run(),
    catch: (cause) =>
      misconfigured(`A model's file cannot be used: ${(cause as Error).message}. DECIGRAPH_CACHE moves the cache.`)
  })

/** A small file's text; undefined when it cannot be read. */
export const readIfPresent = (path: string): Effect.Effect<string | undefined> =>
  Effect.promise(() => readFile(path, "utf8").catch(() => undefined))

/** Writes a file so that no reader sees a part of it. */
export const writeWhole = (path: string, text: string): Effect.Effect<void, EvaluatorError> =>
  onDisk(async () => {
    const draft = `${path}.${randomUUID()}`
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, text)
    await rename(draft, path)
  })

/** A file's SHA-256. It is remembered in the cache for as long as the file keeps its size and time. */
export const digestOf = Effect.fnUntraced(
  function*(cache: string, path: string): Effect.fn.Return<string, EvaluatorError> {
    const { mtimeMs, size } = yield* onDisk(() => stat(path))
    const memo = join(cache, "digests", hashOf([path, size, mtimeMs]))
    const remembered = yield* readIfPresent(memo)
    if (remembered?.length === 64) return remembered
    const digest = yield* onDisk(async () => {
      const hash = createHash("sha256")
      for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk as Buffer)
      return hash.digest("hex")
    })
    // A cache that is read-only still works, only more slowly.
    yield* Effect.ignore(writeWhole(memo, digest))
    return digest
  }
)
