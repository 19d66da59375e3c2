import { EvaluatorError, usageOfFailure } from "../EvaluatorError.ts"
import { addUsage, noUsage, type Usage } from "../Usage.ts"

/** What one or more calls to a model took. */
export interface Spending {
  readonly usage: Usage
  readonly attempts: number
}

/** A reply, or anything else that says what it cost. */
export interface Billed {
  readonly usage: Usage
  readonly attempts?: number | undefined
}

/** No call at all. */
export const nothingSpent: Spending = { usage: noUsage, attempts: 0 }

/** Adds a reply or a failure to what was spent before it. */
export const spentWith = (before: Spending, outcome: Billed | EvaluatorError): Spending => ({
  usage: addUsage(before.usage, outcome instanceof EvaluatorError ? usageOfFailure(outcome) : outcome.usage),
  attempts: before.attempts + (outcome.attempts ?? 1)
})
