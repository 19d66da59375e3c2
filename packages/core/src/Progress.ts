import * as Context from "effect/Context"

/** How far a long job has come. The job is over when `done` reaches `total`. */
export interface ProgressUpdate {
  /** What is happening, such as "Downloading google/flan-t5-base". */
  readonly task: string
  readonly done: number
  /** Absent while it is unknown. */
  readonly total?: number | undefined
  readonly unit?: "bytes" | "rows" | undefined
}

/** Where long jobs report their progress. The default is silent; `decigraph/node` draws a bar on standard error. */
export const Progress = Context.Reference<(update: ProgressUpdate) => void>("decigraph/Progress", {
  defaultValue: () => () => {}
})
