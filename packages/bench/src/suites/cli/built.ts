import { transformSync } from "esbuild"
import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import type { Readable } from "node:stream"
import { text } from "node:stream/consumers"
import type { Bench } from "../../suite.ts"

/** The checkout. */
export const root: string = resolve(import.meta.dirname, "../../../../..")

/** What a program took, with the Node processes that it started. */
export interface Cost {
  readonly ms: number
  /** User and system time, on all threads. */
  readonly cpuMs: number
  readonly peakMb: number
}

/** How to run a program. */
export interface RunOptions {
  /** Default: the built package. */
  readonly cwd?: string
  readonly input?: string
  /** Reads its output, and may talk to it meanwhile. Default: the output is dropped. */
  readonly read?: (output: Readable, stop: () => void) => Promise<unknown>
  /** Whether it may end with a code other than 0. */
  readonly mayFail?: boolean
}

/** A built copy of the package, in which `decigraph` resolves as it does for a user. */
export interface Built {
  readonly folder: string
  readonly run: (program: string, words: ReadonlyArray<string>, options?: RunOptions) => Promise<Cost>
  /** Runs `decigraph WORDS` on the scripted model. */
  readonly command: (words: string, options?: RunOptions & { readonly nodeFlags?: Array<string> }) => Promise<Cost>
  /** Writes a file: the head, and then each line. */
  readonly write: (file: string, head: string, count?: number, lineAt?: (index: number) => string) => void
}

/** One part of the suite. */
export type Part = (built: Built, report: Bench["report"]) => Promise<void>

/** Where a file of this folder is in the built copy. */
export const fixture = (name: string): string => `packages/bench/src/suites/cli/${name}`

/** The built command. */
export const bin = "dist/cli/src/bin.js"

/** Node cannot ask what a child used, so each child writes that down as it ends. */
const meter = `process.on("exit", () => {
    const { maxRSS, systemCPUTime, userCPUTime } = process.resourceUsage()
    require("node:fs").appendFileSync(process.env.USED_FILE, userCPUTime + systemCPUTime + " " + maxRSS + "\\n")
  })`

/** Puts `model.ts` where the remote models would be loaded. The rest of a command runs as it is. */
const modelSwap = `const { pathToFileURL } = require("node:url")
  require("node:module").registerHooks({
    resolve: (name, context, next) => name === "decigraph/models" && context.parentURL.endsWith("/Backends.js")
      ? { url: pathToFileURL(__dirname + "/model.js").href, shortCircuit: true }
      : next(name, context)
  })`

/** Copies the checkout into a folder, and builds it there. */
export const build = async (folder: string): Promise<Built> => {
  for (const name of ["package.json", "tsconfig.base.json", "tsconfig.build.json", "tools", "packages"]) {
    // Without the packages' own manifests, every file belongs to the root's.
    const isCopied = (path: string): boolean =>
      path === join(root, name) || !["node_modules", "package.json"].includes(basename(path))
    cpSync(join(root, name), join(folder, name), { recursive: true, filter: isCopied })
  }
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"))

  const write: Built["write"] = (file, head, count = 0, lineAt = String) => {
    writeFileSync(join(folder, file), head)
    for (let from = 0; from < count; from += 1000) {
      const lines = Array.from({ length: Math.min(1000, count - from) }, (_, index) => `${lineAt(from + index)}\n`)
      appendFileSync(join(folder, file), lines.join(""))
    }
  }
  write("meter.cjs", meter)
  write("swap.cjs", modelSwap)
  write("model.js", transformSync(readFileSync(new URL("model.ts", import.meta.url), "utf8"), { loader: "ts" }).code)
  const { PATH, HOME, TMPDIR } = process.env
  const NODE_OPTIONS = `--require ${JSON.stringify(join(folder, "meter.cjs"))}`
  const env = { PATH, HOME, TMPDIR, DECIGRAPH_CACHE: join(folder, "cache"), NODE_OPTIONS }

  const run: Built["run"] = async (program, words, { cwd = folder, input, mayFail, read } = {}) => {
    const used = join(folder, `used-${randomUUID()}`)
    // The compiler is no Node process, and writes nothing.
    writeFileSync(used, "")
    const start = performance.now()
    const child = spawn(program, words, { cwd, env: { ...env, USED_FILE: used } })
    child.stdin.end(input)
    const [[code], errors] = await Promise.all([
      once(child, "close"),
      text(child.stderr),
      read?.(child.stdout, () => child.kill()) ?? child.stdout.resume()
    ]).finally(() => child.kill())
    const ms = performance.now() - start
    if (code !== 0 && mayFail !== true) throw new Error(`${words.join(" ")} failed: ${errors}`)
    const uses = readFileSync(used, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number))
    const cpuMs = uses.reduce((sum, [microseconds]) => sum + microseconds! / 1000, 0)
    return { ms, cpuMs, peakMb: Math.max(...uses.map(([, kilobytes]) => kilobytes! / 1024)) }
  }
  const command: Built["command"] = (words, { nodeFlags = [], ...options } = {}) =>
    run(
      process.execPath,
      [...nodeFlags, "--require", "./swap.cjs", bin, ...words.split(" "), "--model", "scripted:model"],
      options
    )

  await run(process.execPath, ["tools/build.js"])
  return { folder, run, command, write }
}
