import { EvaluatorError, hashOf } from "decigraph"
import * as Effect from "effect/Effect"
import { createHash, randomUUID } from "node:crypto"
import { createReadStream } from "node:fs"
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises"
import { homedir } from "node:os"
import { dirname, join, resolve } from "node:path"

/** The absolute path of the cache: the option, else `DECIGRAPH_CACHE`, else `decigraph` in the user's cache folder. */
export const cacheFolder = (option?: string): string =>
  resolve(
    option || process.env.DECIGRAPH_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "decigraph")
  )

/** An error for a model, file or setting that is missing or wrong. */
export const misconfigured = (message: string): EvaluatorError =>
  new EvaluatorError({ reason: "Misconfigured", message })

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

/** A lock that has not been renewed for this long belongs to a process that was killed. */
const staleLockMs = 10_000

/** Takes the lock on a path, and gives its release; undefined if another process has it. */
export const tryLock = (path: string): Effect.Effect<(() => Promise<void>) | undefined, EvaluatorError> =>
  onDisk(async () => {
    const { lock } = await import("proper-lockfile")
    await mkdir(dirname(path), { recursive: true })
    // Losing the lock only repeats work: whatever is made under it is checked before use.
    return lock(path, { realpath: false, stale: staleLockMs, update: 1000, onCompromised: () => {} })
      .catch((error: NodeJS.ErrnoException) => error.code === "ELOCKED" ? undefined : Promise.reject(error))
  })

/** Runs `make` unless `isReady`. When several processes ask at once, one makes `path` and the others wait for it. */
export const ensure = Effect.fnUntraced(function*(
  path: string,
  isReady: Effect.Effect<boolean>,
  make: Effect.Effect<void, EvaluatorError>
): Effect.fn.Return<void, EvaluatorError> {
  while (!(yield* isReady)) {
    const isDone = yield* Effect.acquireUseRelease(
      tryLock(path),
      (unlock) =>
        unlock === undefined
          ? Effect.as(Effect.sleep("200 millis"), false)
          : Effect.flatMap(isReady, (isMade) => isMade ? Effect.succeed(true) : Effect.as(make, true)),
      (unlock) => unlock === undefined ? Effect.void : Effect.ignore(onDisk(unlock))
    )
    if (isDone) return
  }
})

/** The file that says that a folder was finished, and what it held then. */
export const sealOf = (folder: string): string => `${folder}.sha256`

/** Has `build` fill a folder, once. A folder that was left unfinished, or has changed since, is built again. */
export const buildOnce = (
  cache: string,
  folder: string,
  build: Effect.Effect<void, EvaluatorError>
): Effect.Effect<void, EvaluatorError> => {
  const seal = sealOf(folder)
  const contents = Effect.gen(function*() {
    const names = (yield* onDisk(() => readdir(folder))).sort()
    return JSON.stringify([names, yield* Effect.forEach(names, (name) => digestOf(cache, join(folder, name)))])
  })
  const isSealed = Effect.gen(function*() {
    const sealed = yield* readIfPresent(seal)
    return sealed !== undefined && sealed === (yield* contents)
  })
  const rebuild = Effect.gen(function*() {
    yield* onDisk(async () => {
      await rm(seal, { force: true })
      await rm(folder, { recursive: true, force: true })
      await mkdir(folder)
    })
    yield* build
    yield* writeWhole(seal, yield* contents)
  })
  return ensure(folder, Effect.orElseSucceed(isSealed, () => false), rebuild)
}
