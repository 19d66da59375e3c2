// A user's side of an install: their shell, their folder, and the README's commands.
import { exec } from "node:child_process"
import { mkdirSync, readFileSync, symlinkSync } from "node:fs"
import { delimiter, join } from "node:path"
import { promisify } from "node:util"
import { root } from "../compile.ts"

export const readme = readFileSync(join(root, "README.md"), "utf8")

/** The README's shell command that holds this text. */
export const readmeCommand = (part: string): string => {
  const commands = [...readme.matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) => block.split("\n"))
  const command = commands.find((line) => line.includes(part))
  if (command === undefined) throw new Error(`The README has no command with "${part}".`)
  return command
}

const isFromCheckout = (name: string) =>
  /^(npm_|VITEST|NODE_(ENV|PATH)$|INIT_CWD$|DECIGRAPH_(MODEL|DB|LEARNED)$)/.test(name)

/** The environment without what npm and vitest added, so `node` is the machine's own. The model cache is shared. */
export const machineEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromCheckout(name))),
  PATH: process.env.PATH!.split(delimiter).filter((folder) => !folder.includes("node_modules")).join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false"
}

/** The same with a supported Node: the one that runs the tests. */
export const supportedEnv = (scratch: string) => {
  const bin = join(scratch, "bin")
  mkdirSync(bin)
  symlinkSync(process.execPath, join(bin, "node"))
  return { ...machineEnv, PATH: bin + delimiter + machineEnv.PATH }
}

/** Runs a shell command, and gives its standard output. A failure holds all that it printed. */
export const sh = (command: string, cwd: string, env: NodeJS.ProcessEnv = machineEnv): Promise<string> =>
  promisify(exec)(command, { cwd, env }).then(({ stdout }) => stdout, (cause) => {
    throw new Error(`${cause.message}\n${cause.stdout}`)
  })
