import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"

/** Hears a pattern's doubts. */
export const DoubtLog = Context.Reference<() => void>("decigraph/DoubtLog", { defaultValue: () => () => {} })

/**
 * Says that the evaluation which a pattern began last has left it unsure. Inside a `pattern` node the
 * ledger then counts that call as unsure, whatever the thresholds are named. Elsewhere it does nothing.
 */
export const reportUnsure: Effect.Effect<void> = DoubtLog.useSync((log) => log())
