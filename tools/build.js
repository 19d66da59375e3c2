// Builds dist, for `npm pack` and for an install from git. Runs on Node 20.
import { build } from "esbuild"
import { execSync } from "node:child_process"
import { rmSync, writeFileSync } from "node:fs"

const dist = new URL("../dist/", import.meta.url)

rmSync(dist, { recursive: true, force: true })
execSync("tsc -p tsconfig.build.json", { stdio: "inherit" })

// Node spends longer on finding a small module than on running it, so it gets the core in one file. A bundler for the
// browser gets the separate modules, of which it can leave more out.
await build({
  entryPoints: ["packages/core/src/index.ts"],
  outdir: "dist/core/joined",
  bundle: true,
  packages: "external",
  splitting: true,
  format: "esm",
  target: "es2024",
  keepNames: true,
  // The manifest declares no side effects, which would drop the check of Node's version.
  ignoreAnnotations: true,
  sourcemap: true,
  sourcesContent: false
})

// The console's files are baked in, so that the installed package needs no bundler.
const built = new URL("console/src/index.js", dist)
const { consoleFiles } = await import(built)
writeFileSync(built, `export const consoleFiles = async () => (${JSON.stringify(await consoleFiles())})\n`)
rmSync(new URL("index.js.map", built))
