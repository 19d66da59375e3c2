// Runs what-if on the hotel's stored runs, as the command does, and prints what that took.
import type { Journal, RunError } from "decigraph"
import { layerJournal } from "decigraph/node"
import { WhatIf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { hotel } from "../../../../../examples/hotel/graph.ts"

const jobs: Record<string, Effect.Effect<WhatIf.Counts & { readonly runs: number }, RunError, Journal>> = {
  unchanged: WhatIf.compare(hotel),
  set: WhatIf.compare(hotel, { set: { route: { intent: 0.81 } } }),
  sweep: Effect.map(
    WhatIf.sweep(hotel, { node: "route", threshold: "intent" }),
    ({ points, runs }) => ({ runs, ...points.at(-1)! })
  )
}

const [db, job] = process.argv.slice(2) as [string, string]
const [start, startCpu] = [performance.now(), process.cpuUsage()]
const { changed, runs, unknown } = await Effect.runPromise(
  Effect.provide(jobs[job]!, layerJournal({ db }, { create: false }))
)
const seconds = (performance.now() - start) / 1000
const { system, user } = process.cpuUsage(startCpu)
const peakMb = process.resourceUsage().maxRSS / 1024
console.log(JSON.stringify({ runs, changed, unknown, seconds, cpuSeconds: (user + system) / 1e6, peakMb }))
