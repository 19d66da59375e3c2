import * as Context from "effect/Context"

/** A step of a run. */
export interface StepPlace {
  readonly graph: string
  readonly run: string
  /** The node's path, as in the ledger. */
  readonly node: string
  /** The same whenever the step runs again, and different for a new run that takes a deleted one's id. */
  readonly key: string
}

/** Tells an action which step it is. Outside a run there is none. */
export const CurrentStep = Context.Reference<() => StepPlace | undefined>(
  "decigraph/CurrentStep",
  { defaultValue: () => () => undefined }
)
