// The one source of labelled rows for the commands that measure or fit.
import type { EvaluateOptions, Json, QuestionMap } from "decigraph"
import { InputError, readRows, type Row } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { stat } from "node:fs/promises"
import { resolve } from "node:path"
import type { Args } from "./commands.ts"
import { journalRows } from "./journalRows.ts"
import { refuse, required } from "./options.ts"
import { appFrom, batchFrom, concurrencyFrom, layerStoredRuns } from "./wiring.ts"

/** A row that labels at least one question. */
export interface LabelledRow extends Pick<Row, "id" | "labels"> {
  readonly facts: Json
  /** For the guidance. */
  readonly variables?: object | undefined
}

/** Labelled rows, and how to ask about them. */
export interface LabelledRows {
  /** All that `evaluate` needs but a row's facts and variables. */
  readonly setting: Pick<EvaluateOptions<Json, QuestionMap>, "questions" | "guidance" | "examples" | "model">
  /** Where they come from, such as a file's absolute path. */
  readonly source: string
  /** Run it once: it may be a pipe. */
  readonly rows: Stream.Stream<LabelledRow, InputError>
  /** Unknown for a pipe. */
  readonly total: number | undefined
  readonly concurrency: number
}

/** The error for rows of which none has a label. */
export const noLabels = (source: string, questions: QuestionMap): InputError =>
  new InputError({
    message: `No row of ${source} has a label. It needs a column named like a question: ` +
      `${Object.keys(questions).join(", ")}.`
  })

/** A file is read through once first, so that a mistake in it shows before any model runs. */
const fileRows = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<LabelledRows, InputError> {
  const { concurrency, data, guidance, questions } = yield* batchFrom(args)
  const source = data === "-" ? "standard input" : resolve(data)
  const rows = Stream.filter(readRows(data, questions), ({ labels }) => labels.size > 0)
  const isPipe = data === "-" ||
    (yield* Effect.promise(() => stat(data).then((found) => !found.isFile() && !found.isDirectory(), () => false)))
  const total = isPipe ? undefined : yield* Stream.runCount(rows)
  if (total === 0) return yield* noLabels(source, questions)
  return { setting: { questions, guidance }, source, rows, total, concurrency }
})

/** The rows of `--questions Q --data ROWS`, or of `APP --node NAME` in the journal. */
export const labelledRowsFrom = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<LabelledRows, Error> {
  if (args.operands.length === 0 && args.node === undefined) return yield* fileRows(args)
  if ((args.questions ?? args.data ?? args.guidance) !== undefined) {
    return yield* refuse("Give either APP --node NAME, or --questions and --data.")
  }
  const rows = journalRows(yield* appFrom(args), yield* required(args, "node"))
  return { ...yield* Effect.provide(rows, layerStoredRuns(args)), concurrency: yield* concurrencyFrom(args) }
})
