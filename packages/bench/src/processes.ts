import { execFileSync } from "node:child_process"
import { join } from "node:path"

/** A job that held all that it reads would run out of this. Unbounded, the heap grows with garbage alone. */
export const heapLimits: Array<string> = ["--max-old-space-size=64", "--max-semi-space-size=4"]

/** Runs Node on the sources, and gives what it printed. */
export const node = (...args: ReadonlyArray<string>): string =>
  execFileSync(process.execPath, ["--conditions=decigraph-source", ...args], { encoding: "utf8" })

/** Runs a script under `suites/` in a small heap, and gives the numbers that it printed as JSON. */
export const inSmallHeap = <Name extends string>(script: string, ...args: Array<string>): Record<Name, number> =>
  JSON.parse(node(...heapLimits, join(import.meta.dirname, "suites", script), ...args))
