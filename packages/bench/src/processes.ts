import { execFileSync } from "node:child_process"

/** A job that held all that it reads would run out of this. Unbounded, the heap grows with garbage alone. */
export const heapLimits = ["--max-old-space-size=64", "--max-semi-space-size=4"]

/** Runs Node on the sources, and gives what it printed. */
export const node = (...args: ReadonlyArray<string>): string =>
  execFileSync(process.execPath, ["--conditions=decigraph-source", ...args], { encoding: "utf8" })
