import * as Schema from "effect/Schema"

/** What a call to a model used. A count that the provider did not report is absent, never zero. */
export const Usage = Schema.Struct({
  inputTokens: Schema.optional(Schema.Finite),
  outputTokens: Schema.optional(Schema.Finite),
  /** In US dollars. */
  cost: Schema.optional(Schema.Finite)
})

/** What a call to a model used. */
export type Usage = typeof Usage.Type

/** The usage of no call at all, from which sums start. */
export const noUsage: Usage = { inputTokens: 0, outputTokens: 0, cost: 0 }

/** Adds two usages. A count that is unknown in either is unknown in the sum. */
export const addUsage = (a: Usage, b: Usage): Usage => {
  const total: { -readonly [Count in keyof Usage]: number } = {}
  for (const count of ["inputTokens", "outputTokens", "cost"] as const) {
    if (a[count] !== undefined && b[count] !== undefined) total[count] = a[count] + b[count]
  }
  return total
}
