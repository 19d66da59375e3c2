import { Ledger } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Command } from "../commands.ts"
import { ledgerFilterOf, oneOf, show } from "../storedRuns.ts"
import { layerStoredRuns } from "../wiring.ts"

const whole = (value: number): string => Math.round(value).toLocaleString("en-US")

const sum = (value: number | null, isComplete: boolean, format = whole): string =>
  value === null ? "?" : `${format(value)}${isComplete ? "" : "+"}`

const rowOf = (totals: Ledger.Totals): ReadonlyArray<string> => [
  totals.key,
  ...[totals.calls, totals.unsure, totals.fallbacks, totals.failed].map(whole),
  totals.meanProbability?.toFixed(2) ?? "-",
  whole(totals.ms / totals.calls),
  sum(totals.inputTokens, totals.tokensComplete),
  sum(totals.outputTokens, totals.tokensComplete),
  sum(totals.cost, totals.costComplete, (cost) => `$${cost.toFixed(4)}`)
]

const names = ["CALLS", "UNSURE", "FALLBACKS", "FAILED", "MEAN P", "MS/CALL", "TOKENS IN", "TOKENS OUT", "COST"]

const describe = (groupBy: Ledger.GroupBy, groups: ReadonlyArray<Ledger.Totals>): string => {
  if (groups.every(({ calls }) => calls === 0)) return "No decisions."
  const table = Terminal.table([[groupBy === "none" ? "" : groupBy.toUpperCase(), ...names], ...groups.map(rowOf)])
  return groups.every(({ costComplete, tokensComplete }) => costComplete && tokensComplete)
    ? table
    : `${table}\n\n? no call reported this; + some calls did not, so it is a lower bound`
}

const usage: Command = Effect.fnUntraced(function*(args) {
  const groupBy = (yield* oneOf<Ledger.GroupBy>(args, "group-by", ["none", "node", "model", "run", "day"])) ?? "none"
  const filter = yield* ledgerFilterOf(args)
  const totals = yield* Effect.provide(Ledger.totals({ ...filter, groupBy }), layerStoredRuns(args))
  yield* show(args, totals, () => describe(groupBy, totals.groups))
})

export default usage
