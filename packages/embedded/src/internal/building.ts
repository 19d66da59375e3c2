// Makes a file or a folder once, however many processes want it at the same time.
import type { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { mkdir, readdir, rm } from "node:fs/promises"
import { dirname, join } from "node:path"
import { digestOf, onDisk, readIfPresent, writeWhole } from "./cache.ts"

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
