import { type EvaluatorError, Progress } from "decigraph"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** Whether an error is the model's or the connection's, and so says nothing of the row that met it. */
export const isOutage = (error: EvaluatorError): boolean =>
  error.isRetryable || error.reason === "Misconfigured" || error.reason === "BudgetExceeded"

/** Shows a job's progress until the scope closes. Call the result once for each row that is done. */
export const countRows = Effect.fnUntraced(
  function*(task: string, total?: number): Effect.fn.Return<() => void, never, Scope.Scope> {
    const report = yield* Progress
    let done = 0
    yield* Effect.addFinalizer(() => Effect.sync(() => report({ task, done, total: done, unit: "rows" })))
    return () => report({ task, done: ++done, total, unit: "rows" })
  }
)
