// How long the command line takes to start, and how rows stream. No model is timed here.
import * as Effect from "effect/Effect"
import { appendFileSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { inSmallHeap, node } from "../processes.ts"
import { scratchFolder } from "../resources.ts"
import { median } from "../statistics.ts"
import type { Suite } from "../suite.ts"

const root = resolve(import.meta.dirname, "../../../..")
const bin = join(root, "packages/cli/src/bin.ts")
const rounds = 15

const msOf = (args: ReadonlyArray<string>): number => {
  const start = performance.now()
  node(...args)
  return performance.now() - start
}

const text = "I was charged twice for my order, and nobody answers"
const formats = {
  CSV: { head: "text,team\n", row: `"${text}",billing\n` },
  "JSON Lines": { head: "", row: `${JSON.stringify({ text, team: "billing" })}\n` }
}

const suite: Suite = Effect.fnUntraced(function*({ report }) {
  const starts = [["-e", "0"], [bin, "--help"], [bin, "graph", join(root, "examples/hotel/app.ts")]]
  // Taken in turn, so that a busy moment slows each alike.
  const times = Array.from({ length: rounds }, () => starts.map(msOf))
  const [bare, help, graph] = starts.map((_, index) => median(times.map((round) => round[index]!)))
  report("bare Node start, ms", bare!)
  report("--help, in bare starts", help! / bare!, { atMost: 4 })
  report("graph of the hotel, ms", graph!)

  const file = join(yield* scratchFolder(), "rows")
  for (const [format, { head, row }] of Object.entries(formats)) {
    for (const thousands of [100, 1000]) {
      writeFileSync(file, head)
      for (let written = 0; written < thousands; written++) appendFileSync(file, row.repeat(1000))
      const { peakMb, rows, seconds } = inSmallHeap<"peakMb" | "rows" | "seconds">("cli/countRows.ts", file)
      report(`${format}, ${rows} rows: rows a second`, Math.round(rows / seconds))
      report(`${format}, ${rows} rows: peak memory, MB`, Math.round(peakMb))
    }
  }
})

export default suite
