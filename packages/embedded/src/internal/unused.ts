/**
 * Clears the cache of what nothing uses any more. Other processes and other versions share the cache, so
 * only time can tell: a folder's or file's modification time is when it was last in use.
 */
import type { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { readdir, rm, stat, utimes } from "node:fs/promises"
import { dirname, join } from "node:path"
import { sealOf, tryLock } from "./building.ts"
import { onDisk, readIfPresent, writeWhole } from "./cache.ts"

const hourMs = 3_600_000
const keptUnusedMs = 30 * 24 * hourMs

const inUse = new Set<string>()

/** A path may not be there yet, or the cache may be read-only. */
const mark = (path: string): Promise<void> => utimes(path, new Date(), new Date()).catch(() => {})

/** Marks a file as used now. */
export const markUsed = (path: string): Effect.Effect<void> => Effect.promise(() => mark(path))

/** Marks a folder as used, now and for as long as this process runs. Do so before checking that it is built. */
export const keepInUse = (folder: string): Effect.Effect<void> =>
  Effect.promise(() => {
    if (!inUse.has(folder)) setInterval(() => void mark(folder), hourMs).unref()
    inUse.add(folder)
    return mark(folder)
  })

const isUnused = (path: string): Effect.Effect<boolean, EvaluatorError> =>
  onDisk(async () => Date.now() - (await stat(path)).mtimeMs > keptUnusedMs)

/**
 * The seal goes before the last look. So a process that starts meanwhile has either left its mark by then, or finds no
 * seal and waits for the lock.
 */
const remove = Effect.fnUntraced(function*(folder: string): Effect.fn.Return<void, EvaluatorError> {
  const seal = yield* readIfPresent(sealOf(folder))
  yield* onDisk(() => rm(sealOf(folder), { force: true }))
  if (yield* isUnused(folder)) yield* onDisk(() => rm(folder, { recursive: true }))
  else if (seal !== undefined) yield* writeWhole(sealOf(folder), seal)
})

const removeIfUnused = Effect.fnUntraced(function*(folder: string): Effect.fn.Return<void, EvaluatorError> {
  if (!(yield* isUnused(folder))) return
  const unlock = yield* tryLock(folder)
  if (unlock !== undefined) yield* Effect.ensuring(remove(folder), Effect.ignore(onDisk(unlock)))
}, Effect.uninterruptible)

/** Deletes the folders beside this one that are named by a hash and have been unused for 30 days. It never fails. */
export const removeUnusedBeside = Effect.fnUntraced(function*(folder: string) {
  const parent = dirname(folder)
  for (const name of yield* onDisk(() => readdir(parent))) {
    const other = join(parent, name)
    if (/^[0-9a-f]{32}$/.test(name) && !inUse.has(other)) yield* Effect.ignore(removeIfUnused(other))
  }
}, (removing): Effect.Effect<void> => Effect.ignore(removing))

/** Deletes a folder's JSON files that are named by a hash and have been unused for 30 days. It never fails. */
export const removeUnusedFiles = Effect.fnUntraced(function*(folder: string) {
  for (const name of yield* onDisk(() => readdir(folder))) {
    const path = join(folder, name)
    if (/^[0-9a-f]{64}\.json$/.test(name) && (yield* isUnused(path))) yield* onDisk(() => rm(path, { force: true }))
  }
}, (removing): Effect.Effect<void> => Effect.ignore(removing))
