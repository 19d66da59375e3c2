import { execFile } from "node:child_process"
import { promisify } from "node:util"
import { expect, it } from "vitest"

const program = `
  import { evaluate, noul } from "decigraph"
  import { Embedded } from "decigraph/embedded"
  import * as Effect from "effect/Effect"
  const ask = (facts) =>
    Effect.runPromise(Effect.provide(evaluate({ facts, questions: { noisy: noul("Is it noisy?") } }), Embedded.layer()))
  await ask("Quiet.")
  setTimeout(() => process.exit(0), 100)
  await ask("The room was clean and quiet. ".repeat(80))
  console.log("The read ended first.")
`

it("lets the process exit cleanly in the middle of a read", async () => {
  const flags = ["--conditions=decigraph-source", "--input-type=module", "--eval", program]
  expect(await promisify(execFile)(process.execPath, flags)).toEqual({ stdout: "", stderr: "" })
})
