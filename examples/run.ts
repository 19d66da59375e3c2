// `npm run -s example -- NAME` runs examples/NAME/main.ts, in the caller's directory.
import { existsSync, readdirSync } from "node:fs"

const mainOf = (name: string): URL => new URL(`${name}/main.ts`, import.meta.url)

const names = readdirSync(import.meta.dirname).filter((name) => existsSync(mainOf(name)))
const [name] = process.argv.splice(2, 1)

if (name !== undefined && names.includes(name)) {
  process.chdir(process.env.INIT_CWD ?? ".")
  await import(mainOf(name).href)
} else {
  const fault = name === undefined ? "Name an example" : `There is no example ${JSON.stringify(name)}`
  console.error(`${fault}: npm run -s example -- ${names.join(" | ")}`)
  process.exitCode = 2
}
