import { Ledger, Memory } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { toUpperCase } from "effect/String"
import type { Command } from "../commands.ts"
import { ledgerFilterOf, oneOf } from "../options.ts"
import { show, whole } from "../output.ts"
import { layerStoredRuns } from "../wiring.ts"

const dollars = (cost: number): string => `$${cost.toFixed(4)}`

const sum = (value: number | null, isComplete: boolean, format = whole): string =>
  value === null ? "?" : `${format(value)}${isComplete ? "" : "+"}`

const rowOf = (totals: Ledger.Totals): ReadonlyArray<string> => [
  totals.key,
  ...[totals.calls, totals.unsure, totals.fallbacks, totals.failed].map(whole),
  totals.meanProbability?.toFixed(2) ?? "-",
  whole(totals.ms / totals.calls),
  sum(totals.inputTokens, totals.tokensComplete),
  sum(totals.outputTokens, totals.tokensComplete),
  sum(totals.cost, totals.costComplete, dollars)
]

const names = ["CALLS", "UNSURE", "FALLBACKS", "FAILED", "MEAN P", "MS/CALL", "TOKENS IN", "TOKENS OUT", "COST"]

const percent = (share: number): string => `${Math.round(share * 100)}%`

const describeRate = (rate: Ledger.Rate | null): string =>
  rate === null ? "-" : `${percent(rate.share)} (${rate.interval.map(percent).join("-")})`

const describeVariants = (groups: ReadonlyArray<Ledger.Totals>): string => {
  if (groups.length === 0) return "No decision was part of a trial."
  const rows = groups.map(({ calls, cost, costComplete, key, ms, rates, runs }) => [
    key,
    ...[runs!, calls].map(whole),
    ...[rates!.unsure, rates!.fallbacks, rates!.wrong, rates!.disagrees].map(describeRate),
    whole(ms / calls),
    sum(cost, costComplete, dollars)
  ])
  const head = ["VARIANT", "RUNS", "CALLS", "UNSURE", "FALLBACKS", "WRONG", "DISAGREES", "MS/CALL", "COST"]
  return `${
    Terminal.table([head, ...rows])
  }\n\nWith 95% intervals. WRONG is among the labelled answers that were acted on.`
}

const describe = (groupBy: Ledger.GroupBy, groups: ReadonlyArray<Ledger.Totals>): string => {
  if (groupBy === "variant") return describeVariants(groups)
  if (groups.every(({ calls }) => calls === 0)) return "No decisions."
  const table = Terminal.table([[groupBy === "none" ? "" : groupBy.toUpperCase(), ...names], ...groups.map(rowOf)])
  return groups.every(({ costComplete, tokensComplete }) => costComplete && tokensComplete)
    ? table
    : `${table}\n\n? no call reported this; + some calls did not, so it is a lower bound`
}

const feedbackKinds = Memory.FeedbackKind.literals

const describeMemory = (groupBy: Memory.GroupBy, groups: ReadonlyArray<Memory.Totals>): string =>
  groups.length === 0 ? "No memory was used." : Terminal.table([
    [groupBy === "none" ? "MEMORY" : `MEMORY BY ${groupBy.toUpperCase()}`, "USES", ...feedbackKinds.map(toUpperCase)],
    ...groups.map((group) => [group.key, ...[group.uses, ...feedbackKinds.map((kind) => group[kind])].map(whole)])
  ])

const ledgerGroupings = ["none", "node", "model", "run", "day", "variant"] as const

const usage: Command = Effect.fnUntraced(function*(args) {
  const asked = yield* oneOf(args, "group-by", [...new Set([...ledgerGroupings, ...Memory.GroupBy.literals])])
  // A grouping that only the ledger has, or only memory, leaves the other's totals in one group.
  const callsBy = ledgerGroupings.find((one) => one === asked) ?? "none"
  const memoryBy = Memory.GroupBy.literals.find((one) => one === asked) ?? "none"
  const filter = yield* ledgerFilterOf(args)
  const { graph, node, run, since, until } = filter
  const [calls, memory] = yield* Effect.all([
    Ledger.totals({ ...filter, groupBy: callsBy }),
    Memory.totals({ graph, node, run, since, until, groupBy: memoryBy })
  ]).pipe(Effect.provide(layerStoredRuns(args)))
  yield* show(
    args,
    { ...calls, memory },
    () => `${describe(callsBy, calls.groups)}\n\n${describeMemory(memoryBy, memory.groups)}`
  )
})

export default usage
