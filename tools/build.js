// Builds dist, for `npm pack` and for an install from git. Runs on Node 20.
import { execSync } from "node:child_process"
import { rmSync, writeFileSync } from "node:fs"

const dist = new URL("../dist/", import.meta.url)

rmSync(dist, { recursive: true, force: true })
execSync("tsc -p tsconfig.build.json", { stdio: "inherit" })

// The console's files are baked in, so that the installed package needs no bundler.
const built = new URL("console/src/index.js", dist)
const { consoleFiles } = await import(built)
writeFileSync(built, `export const consoleFiles = async () => (${JSON.stringify(await consoleFiles())})\n`)
rmSync(new URL("index.js.map", built))
