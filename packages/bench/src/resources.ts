import { cacheFolder } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { mkdirSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"

setFlagsFromString("--expose-gc")
const collectGarbage = runInNewContext("gc") as () => void

/** This process's memory, once its garbage is gone. */
export const settledMemory = (): NodeJS.MemoryUsage => {
  collectGarbage()
  collectGarbage()
  return process.memoryUsage()
}

/** A new folder, which is deleted with the scope. */
export const scratchFolder = (parent = tmpdir()): Effect.Effect<string, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => {
      mkdirSync(parent, { recursive: true })
      return mkdtempSync(join(parent, "decigraph-bench-"))
    }),
    (folder) => Effect.sync(() => rmSync(folder, { recursive: true }))
  )

/** A new file's path. It is in the cache folder because the temporary one may be in memory, where a sync is free. */
export const scratchFile = Effect.map(scratchFolder(cacheFolder()), (folder) => join(folder, "runs.db"))

/** The file of cases that a variable names, or else the one of this name in `cases/`. */
export const casesFile = (variable: string, name: string): string | URL => {
  const { [variable]: named, INIT_CWD = "." } = process.env
  return named ? resolve(INIT_CWD, named) : new URL(`../cases/${name}.jsonl`, import.meta.url)
}
