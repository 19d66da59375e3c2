// Bakes the console's files into dist, so that the installed package needs no bundler. Runs after tsc, on Node 20.
import { rmSync, writeFileSync } from "node:fs"

const built = new URL("../dist/console/src/index.js", import.meta.url)
const { consoleFiles } = await import(built)

writeFileSync(built, `export const consoleFiles = async () => (${JSON.stringify(await consoleFiles())})\n`)
rmSync(new URL("index.js.map", built))
