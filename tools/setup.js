// Installs the checkout's dependencies unless they already match the lockfile. Runs on Node 20.
// A script that goes on to call `node` runs this in brackets: otherwise its shell remembers the Node that it found first.
import { execSync } from "node:child_process"
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs"

const stamp = "node_modules/.installed-lockfile"
const leftByNpm = "node_modules/.package-lock.json"
const lockfile = readFileSync("pnpm-lock.yaml", "utf8")

if (!existsSync(stamp) || existsSync(leftByNpm) || readFileSync(stamp, "utf8") !== lockfile) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"))
  // Output goes to standard error, which keeps it out of `--json`.
  execSync(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`, { stdio: ["ignore", 2, 2] })
  rmSync(leftByNpm, { force: true })
  writeFileSync(stamp, lockfile)
}
