// The one source of labelled rows for the commands that measure or fit.
import { InputError, readRows, type Row } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { stat } from "node:fs/promises"
import { resolve } from "node:path"
import type { Args } from "./commands.ts"
import { type Batch, batchFrom } from "./wiring.ts"

/** Rows that label at least one question, and how to ask about them. */
export interface LabelledRows extends Omit<Batch, "data"> {
  /** Where they come from, such as a file's absolute path. */
  readonly source: string
  /** Run it once: it may be a pipe. */
  readonly rows: Stream.Stream<Row, Error>
  /** Unknown for a pipe. */
  readonly total: number | undefined
}

/** The error for rows of which none has a label. */
export const noLabels = ({ questions, source }: Pick<LabelledRows, "questions" | "source">): InputError =>
  new InputError({
    message: `No row of ${source} has a label. It needs a column named like a question: ` +
      `${Object.keys(questions).join(", ")}.`
  })

/** The rows of `--data`. A file is read through once first, so that a mistake in it shows before any model runs. */
export const labelledRowsFrom = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<LabelledRows, Error> {
  const { data, ...batch } = yield* batchFrom(args)
  const source = data === "-" ? "standard input" : resolve(data)
  const rows = Stream.filter(readRows(data, batch.questions), ({ labels }) => labels.size > 0)
  const isPipe = data === "-" ||
    (yield* Effect.promise(() => stat(data).then((found) => !found.isFile() && !found.isDirectory(), () => false)))
  const total = isPipe ? undefined : yield* Stream.runCount(rows)
  if (total === 0) return yield* noLabels({ ...batch, source })
  return { ...batch, source, rows, total }
})
