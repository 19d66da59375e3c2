// What decigraph itself costs through each interface, from the built package. No model is timed here.
import * as Effect from "effect/Effect"
import { scratchFolder } from "../resources.ts"
import type { Suite } from "../suite.ts"
import { build } from "./cli/built.ts"
import { million, rows } from "./cli/rows.ts"
import { starts, types } from "./cli/starts.ts"
import { stored, turns } from "./cli/turns.ts"

const parts = { starts, types, rows, turns, stored, million }

/** `CLI_PARTS=starts,rows` runs only those parts. */
const suite: Suite = Effect.fnUntraced(function*({ report }) {
  const folder = yield* scratchFolder()
  const built = yield* Effect.promise(() => build(folder))
  for (const [name, part] of Object.entries(parts)) {
    if (process.env.CLI_PARTS?.split(",").includes(name) ?? true) yield* Effect.promise(() => part(built, report))
  }
})

export default suite
