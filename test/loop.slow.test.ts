import { Ledger } from "decigraph"
import { layerJournal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { spawnSync } from "node:child_process"
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { tidy } from "../examples/hotel/reading/tidy.ts"
import { root, scratchFolder } from "./compile.ts"

const read = (file: string) => readFileSync(join(root, file), "utf8")

const blocks = Array.from(read("docs/loop.md").matchAll(/^```sh\n([^]*?)^```/gm), ([, block]) => block!)

const intents = new Map(
  read("examples/hotel/guests.tsv").trim().split("\n").map((line) => line.split("\t"))
    .map(([, message, intent]) => [tidy(message!), intent!])
)

/** Does what a person does at the keys of `label sample`. */
const labelDrawn = (db: string): Promise<void> =>
  Effect.gen(function*() {
    for (const { drawn, facts, id } of yield* Stream.runCollect(Ledger.decisions({ node: "route", labelled: false }))) {
      const label = intents.get((facts as { message: string }).message)!
      if (drawn.length > 0) yield* Ledger.label({ decision: id, question: "intent", label, by: "test" })
    }
  }).pipe(Effect.provide(layerJournal({ db })), Effect.runPromise)

it("the commands of docs/loop.md lead from conversations to a threshold that check accepts", async () => {
  using folder = scratchFolder()
  for (const part of ["examples/hotel", "prompts/hotel"]) {
    cpSync(join(root, part), join(folder.path, part), { recursive: true, filter: (path) => !path.endsWith("/test") })
  }
  // Each command has a shell of its own, so what was exported is said again.
  let preamble = `set -e -o pipefail; decigraph() { "$NODE" --conditions=decigraph-source "$BIN" "$@"; }\n`
  const env = { ...process.env, DECIGRAPH_DB: "", NODE: process.execPath, BIN: join(root, "packages/cli/src/bin.ts") }
  const shell = (command: string) =>
    spawnSync("bash", ["-c", preamble + command], { cwd: folder.path, env, encoding: "utf8" })

  const printed: Array<string> = []
  for (const command of blocks.flatMap((block) => block.trim().split(/\n(?!\s|done)/))) {
    if (command.startsWith("export")) preamble += `${command}\n`
    if (command.startsWith("perl")) {
      expect(shell("decigraph check $APP")).toMatchObject({ status: 1, stdout: expect.stringContaining("(threshold)") })
    }
    const { status, stderr, stdout } = shell(command)
    expect(status, `${command}\n${stdout}${stderr}`).toBe(0)
    printed.push(stdout)
    if (command.includes("label sample")) await labelDrawn(join(folder.path, ".decigraph/runs.db"))
    if (command.includes("certify")) {
      const { questions } = JSON.parse(shell(`${command} --json`).stdout)
      expect(questions.intent.threshold).toBeTypeOf("number")
      preamble += `T=${questions.intent.threshold}\n`
    }
  }
  expect(printed.filter((text) => /^\d of 5 runs would change\.(?! and)/.test(text))).toHaveLength(2)
  expect(printed.at(-1)).toContain("route.intent  (certified)")
})
