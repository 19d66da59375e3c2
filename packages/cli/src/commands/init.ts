import { InputError, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { constants, copyFile, mkdir, readdir } from "node:fs/promises"
import { join } from "node:path"
import type { Command } from "../commands.ts"

// Its modules end in .mts, so they load whatever "type" the project's package.json has.
const starter = new URL("packages/cli/starter/", import.meta.resolve("decigraph/package.json"))

/** Copies all of the starter's files, or none if one of their names is taken. */
const copyStarter = async (folder: string): Promise<ReadonlyArray<string>> => {
  const names = await readdir(starter)
  await mkdir(folder, { recursive: true })
  const taken = (await readdir(folder)).filter((name) => names.includes(name))
  if (taken.length > 0) throw new Error(`it already has ${taken.join(", ")}. Name another: decigraph init FOLDER`)
  for (const name of names) await copyFile(new URL(name, starter), join(folder, name), constants.COPYFILE_EXCL)
  return names.map((name) => join(folder, name))
}

// `--no` keeps npx from looking for a package of this name on a registry.
const nextSteps = (folder: string): string => {
  const steps = Terminal.table([
    ["  node --test triage.test.mts", "# test it, with no model"],
    ["  npx --no -- decigraph chat triage.mts", "# talk to it"],
    ["  npx --no -- decigraph serve triage.mts", "# watch its decisions in a browser"]
  ])
  return `Next${folder === "." ? "" : `, in ${folder}`}:\n${steps}\n\n` +
    "The questions and thresholds are in triage.mts, and the guidance for the model is in triage.md."
}

const init: Command = Effect.fnUntraced(function*({ json, operands: [folder = "."] }) {
  const files = yield* Effect.tryPromise({
    try: () => copyStarter(folder),
    catch: (cause) => new InputError({ message: `Cannot write to the folder "${folder}": ${(cause as Error).message}` })
  })
  yield* json === true
    ? Terminal.printJson({ files })
    : Terminal.print(`Wrote ${files.join(", ")}.\n\n${nextSteps(folder)}`)
})

export default init
