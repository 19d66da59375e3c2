import { spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"

export const root = resolve(import.meta.dirname, "..")

/** A folder inside the checkout, where `decigraph` resolves as it does for a user. */
export const scratchFolder = () => {
  mkdirSync(join(root, "examples/.scratch"), { recursive: true })
  const path = mkdtempSync(join(root, "examples/.scratch/"))
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true }) }
}

/** Type-checks files under the project's settings. */
export const compile = (files: ReadonlyArray<string>, flags: ReadonlyArray<string> = []) => {
  using folder = scratchFolder()
  const config = join(folder.path, "tsconfig.json")
  writeFileSync(config, JSON.stringify({ extends: join(root, "tsconfig.base.json"), files }))
  const tsc = join(root, "node_modules/.bin/tsc")
  const { stdout } = spawnSync(tsc, ["-p", config, "--noEmit", "--pretty", "false", ...flags], {
    cwd: root,
    encoding: "utf8"
  })
  const errors = [...stdout.matchAll(/^(?:(.+)\((\d+),\d+\): )?error TS\d+: (.*(?:\n .*)*)/gm)]
    .map(([, file, line, message]) => ({ file, line: Number(line), message }))
  return { errors, output: stdout }
}
