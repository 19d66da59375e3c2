#!/usr/bin/env node
import module from "node:module"
import { resolve } from "node:path"

// Older versions have neither `node:sqlite` nor a way to load an app that is written in TypeScript.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number)
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(
    `Error: decigraph needs Node 22.19 or newer, and this is Node ${process.versions.node}. Upgrade it, or give this ` +
      "project its own with `npm install --save-dev node@24` and run the command through npx."
  )
  process.exit(1)
}

// Compiling the modules is most of a short command's time.
module.enableCompileCache()

let words = process.argv.slice(2)

// The checkout's npm scripts run at its root. Paths in a script are relative to that, and the caller's to the caller.
const { INIT_CWD, npm_lifecycle_script: script = "" } = process.env
if (INIT_CWD !== undefined && script.includes("packages/cli/src/bin.ts")) {
  words = words.map((word) => word.endsWith(".ts") && script.split(" ").includes(word) ? resolve(word) : word)
  process.chdir(INIT_CWD)
}

const { main } = await import("./main.ts")
await main(words)
