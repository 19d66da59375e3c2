import { among, evaluate, Evaluator, type EvaluatorError, type EvaluatorService, hashOfRequest } from "decigraph"
import * as Effect from "effect/Effect"
import type { Bench } from "../../suite.ts"
import { timed } from "../../timing.ts"

/** One way to do a job. It says, for each answer that a row calls for, whether it got it right. */
export type Way<Row> = (row: Row) => Effect.Effect<ReadonlyArray<boolean>, unknown, Evaluator>

/** How a way did. Reads, tokens and time are means over rows. */
export interface Measured {
  readonly accuracy: number
  readonly errors: number
  readonly reads: number
  readonly tokens: number
  readonly ms: number
}

/** A job's rows, and the ways to compare on them. */
export interface Comparison<Row, Name extends string> {
  readonly name: string
  readonly rows: ReadonlyArray<Row>
  /** How many of the first rows are timed. Those never use a kept answer. */
  readonly timedRows: number
  /** An untimed row that loads the models and fills the cache of label embeddings. */
  readonly warmUp: Row
  readonly ways: Readonly<Record<Name, Way<Row>>>
}

/** Keeps each reply under its request and the identity of the model that gave it. */
const keeping = ({ keep }: Bench, evaluator: EvaluatorService): EvaluatorService => ({
  ...evaluator,
  weigh: (request) =>
    Effect.flatMap(
      evaluator.identity(request.model),
      (identity) => keep([identity, hashOfRequest(request)], evaluator.weigh(request))
    )
})

/** Runs the ways in turn on each row, so that they share the machine's load, and reports each way's figures. */
export const compare = Effect.fnUntraced(function*<Row, Name extends string>(
  bench: Bench,
  { name, rows, timedRows, warmUp, ways }: Comparison<Row, Name>
): Effect.fn.Return<Record<Name, Measured>, unknown, Evaluator> {
  const live = yield* Evaluator
  const kept = keeping(bench, live)
  const totals = Object.entries<Way<Row>>(ways)
    .map(([way, run]) => ({ way, run, answers: 0, errors: 0, reads: 0, tokens: 0, ms: 0 }))
  for (const { run } of totals) yield* run(warmUp)

  for (const [index, row] of rows.entries()) {
    const evaluator = index < timedRows ? live : kept
    for (const total of totals) {
      const weigh: EvaluatorService["weigh"] = (request) =>
        Effect.tap(evaluator.weigh(request), ({ usage, weights }) =>
          Effect.sync(() => {
            total.reads += Object.keys(weights).length
            total.tokens += usage.inputTokens ?? 0
          }))
      const { ms, value } = yield* timed(Effect.provideService(total.run(row), Evaluator, { ...evaluator, weigh }))
      total.answers += value.length
      total.errors += value.filter((isRight) => !isRight).length
      if (index < timedRows) total.ms += ms
    }
  }

  bench.report(`${name}: rows`, rows.length)
  return Object.fromEntries(totals.map(({ answers, errors, ms, reads, tokens, way }) => {
    const measured: Measured = {
      accuracy: 1 - errors / answers,
      errors,
      reads: reads / rows.length,
      tokens: tokens / rows.length,
      ms: ms / Math.min(timedRows, rows.length)
    }
    bench.report(`${name}, ${way}: accuracy`, measured.accuracy)
    for (const cost of ["reads", "tokens", "ms"] as const) {
      bench.report(`${name}, ${way}: ${cost} a row`, measured[cost])
    }
    return [way, measured]
  })) as Record<Name, Measured>
})

/** How many points of accuracy one way is ahead of another. */
export const pointsAhead = (way: Measured, other: Measured): number =>
  Math.round((way.accuracy - other.accuracy) * 1e6) / 1e4

/** The plain way: one choice. */
export const pickOnce = <Item>(
  facts: object,
  question: string,
  items: ReadonlyArray<Item>,
  describe: (item: Item) => string,
  model?: string
): Effect.Effect<Item, EvaluatorError, Evaluator> =>
  Effect.map(
    evaluate({ facts, questions: { pick: among(question, items, describe) }, model }),
    ({ answers }) => answers.pick.item
  )

/** An identifier such as `check_in_date` as words. */
export const spaced = (name: string): string => name.replaceAll("_", " ")
