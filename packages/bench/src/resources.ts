import { cacheFolder } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { mkdirSync, mkdtempSync, rmSync } from "node:fs"
import { join } from "node:path"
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

/** A new file's path. It is in the cache folder because the temporary one may be in memory, where a sync is free. */
export const scratchFile = Effect.acquireRelease(
  Effect.sync(() => {
    mkdirSync(cacheFolder(), { recursive: true })
    return mkdtempSync(join(cacheFolder(), "runtime-"))
  }),
  (folder) => Effect.sync(() => rmSync(folder, { recursive: true }))
).pipe(Effect.map((folder) => join(folder, "runs.db")))
