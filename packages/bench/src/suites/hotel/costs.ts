import { Progress, type ProgressUpdate } from "decigraph"
import { cacheFolder, Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { readdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { walkthrough } from "../../../../../examples/hotel/test/walkthrough.ts"
import { scratchFolder } from "../../resources.ts"
import type { Bench } from "../../suite.ts"
import { timed } from "../../timing.ts"
import { play } from "./conversations.ts"

/** The walkthrough has no wish for the judge, whose examples must be fitted too. */
const judged = {
  today: walkthrough.today,
  messages: ["3-9 Aug, double, under 300", "I'd love a sea view", "search now"]
}

/** A cache that has the models and none of the fitted heads, as on a first start. */
const cacheWithoutHeads = Effect.map(scratchFolder(), (path) => {
  for (const entry of readdirSync(cacheFolder())) {
    if (entry !== "heads") symlinkSync(join(cacheFolder(), entry), join(path, entry))
  }
  return path
})

/** Measures the walkthrough on the embedded model, whatever `DECIGRAPH_MODEL` says. Run it first: memory is a peak. */
export const reportCosts = Effect.fnUntraced(function*(report: Bench["report"]) {
  yield* Embedded.make().file
  const layer = Embedded.layer({ cache: yield* cacheWithoutHeads })
  const fitting = new Map<string, { first: number; last: number }>()
  const onProgress = ({ task, unit }: ProgressUpdate): void => {
    const now = performance.now()
    if (unit === "rows") fitting.set(task, { first: fitting.get(task)?.first ?? now, last: now })
  }
  const { ms, value: { booked, tokens, turns } } = yield* Effect.gen(function*() {
    yield* Effect.forEach([walkthrough, judged], play)
    return yield* timed(play(walkthrough))
  }).pipe(Effect.provide(layer), Effect.provideService(Progress, onProgress))

  const fittingMs = fitting.values().reduce((sum, { first, last }) => sum + last - first, 0)
  report("walkthrough: bookings", booked.length, { atLeast: 1 })
  report("walkthrough: reader tokens", tokens, { atMost: 10_000 })
  report("walkthrough: ms per turn", ms / turns.length)
  report("walkthrough: peak memory, MB", process.resourceUsage().maxRSS / 1024, { atMost: 1500 })
  report("fitting all examples, s", fittingMs / 1000, { atMost: 30 })
})
