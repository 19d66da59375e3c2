import * as Schema from "effect/Schema"

/**
 * How a decision came to be labelled. Only a `random` sample says how often the model is wrong: decisions that were
 * `picked` because they looked weak, or because someone complained, do not.
 */
export const Sampling = Schema.Literals(["random", "picked"])
export type Sampling = typeof Sampling.Type

/** The right answer to one question of a recorded decision. Labels are never changed: a later one overrules. */
export const Label = Schema.Struct({
  /** The index of the decision's entry in its run. */
  entry: Schema.Int,
  question: Schema.String,
  /** One of the question's `labelsOf`. Empty in the record that it was drawn for a random sample. */
  label: Schema.String,
  by: Schema.NonEmptyString,
  sampling: Sampling,
  note: Schema.optional(Schema.String),
  at: Schema.Finite
})
export type Label = typeof Label.Type
