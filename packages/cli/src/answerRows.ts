import { evaluate, Evaluator, type EvaluatorError, hashOf, type Json, probabilitiesOf } from "decigraph"
import { InputError, isEmbedded, type ResolvedSettings, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { keepAnswers, type RowAnswers } from "./keptAnswers.ts"
import { type LabelledRow, type LabelledRows, noLabels } from "./labelledRows.ts"
import { refuse } from "./options.ts"
import { countRows, isOutage } from "./rowWork.ts"

/** What it took to answer some rows. */
export interface Effort {
  /** The rows that got answers. */
  readonly rows: number
  /** Of those, the rows whose answers were kept from a run that was interrupted. */
  readonly reused: number
  /** The rows that the model could not answer, such as for their length. */
  readonly failed: number
  /** Elapsed time over the rows asked in this run, without loading. Null if there were none. */
  readonly msPerRow: number | null
  /** Null if the model does not say. */
  readonly tokensPerRow: number | null
}

const failuresShown = 5

const standIn = (facts: Json): Json =>
  JSON.parse(JSON.stringify(facts, (_, value: unknown) => typeof value === "string" ? "Hello" : value)) as Json

/**
 * Asks about every row, with progress, and tells `onAnswer` of each answer that has a label. Answers are kept until all
 * are in, so a run that is interrupted goes on where it stopped.
 */
export const answerRows = Effect.fnUntraced(function*(
  labelled: LabelledRows,
  settings: ResolvedSettings,
  onAnswer: (question: string, probabilities: ReadonlyArray<number>, label: number, row: LabelledRow) => void
): Effect.fn.Return<Effort, Error, Evaluator | Scope.Scope> {
  const { concurrency, setting, source, total } = labelled
  const { model = settings.model, questions } = setting
  const names = Object.keys(questions)
  const identity = yield* (yield* Evaluator).identity(setting.model)
  const kept = yield* keepAnswers(hashOf([setting, identity, settings.baseUrl, source]), questions)
  const advance = yield* countRows("Evaluating", total)
  const counts = { rows: 0, reused: 0, failed: 0, tokens: 0 }
  let firstFailure: EvaluatorError | undefined

  // The clock runs only while a call is in flight, which leaves out reading and the answers that were kept.
  const clock = { inFlight: 0, ms: 0 }
  const timed = <A, E, R>(call: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
    Effect.suspend(() => {
      if (clock.inFlight++ === 0) clock.ms -= performance.now()
      return Effect.ensuring(call, Effect.sync(() => --clock.inFlight === 0 && (clock.ms += performance.now())))
    })
  let isLoaded = !isEmbedded(model)

  const ask = Effect.fnUntraced(function*({ facts, variables }: LabelledRow, index: number) {
    const earlier = kept.get(index, [facts, variables])
    if (earlier !== undefined) {
      counts.reused++
      return earlier
    }
    // An embedded model's first call loads it. Other text stands in for the row's, which a cache would then know.
    if (!isLoaded) yield* Effect.ignore(evaluate({ ...setting, facts: standIn(facts), variables }))
    isLoaded = true
    const { answers, usage } = yield* timed(evaluate({ ...setting, facts, variables }))
    const fresh: RowAnswers = {
      probabilities: Object.values(answers).map(probabilitiesOf),
      tokens: (usage.inputTokens ?? NaN) + (usage.outputTokens ?? 0)
    }
    kept.set(index, [facts, variables], fresh)
    return fresh
  })

  const passOver = (row: LabelledRow, error: EvaluatorError): Effect.Effect<void, InputError> => {
    if (isOutage(error)) {
      const hope = counts.rows > 0 ? " The answers so far are kept: run the same command to go on." : ""
      return refuse(error.message + hope)
    }
    firstFailure ??= error
    return ++counts.failed > failuresShown ? Effect.void : Terminal.printNote(`Row ${row.id}: ${error.message}`)
  }

  yield* labelled.rows.pipe(
    Stream.mapEffect((row, index) => Effect.map(Effect.result(ask(row, index)), (result) => ({ row, result })), {
      concurrency
    }),
    Stream.runForEach(({ result, row }) => {
      advance()
      if (result._tag === "Failure") return passOver(row, result.failure)
      counts.rows++
      counts.tokens += result.success.tokens
      for (const [name, label] of row.labels) {
        onAnswer(name, result.success.probabilities[names.indexOf(name)]!, label, row)
      }
      return Effect.void
    })
  )
  yield* kept.discard

  const { failed, reused, rows, tokens } = counts
  if (rows === 0) {
    return yield* firstFailure === undefined
      ? noLabels(source, questions)
      : new InputError({ message: `No row got an answer. ${firstFailure.message}` })
  }
  return {
    rows,
    reused,
    failed,
    msPerRow: rows === reused ? null : clock.ms / (rows - reused),
    tokensPerRow: Number.isNaN(tokens) ? null : tokens / rows
  }
}, Effect.scoped)
