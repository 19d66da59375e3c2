import { evaluate, Evaluator, type EvaluatorError, hashOf, probabilitiesOf } from "decigraph"
import { InputError, isEmbedded, type ResolvedSettings, type Row, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { keepAnswers, type RowAnswers } from "./keptAnswers.ts"
import { type LabelledRows, noLabels } from "./labelledRows.ts"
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

/**
 * Asks about every row, with progress, and tells `onAnswer` of each answer that has a label. Answers are kept until all
 * are in, so a run that is interrupted goes on where it stopped.
 */
export const answerRows = Effect.fnUntraced(function*(
  labelled: LabelledRows,
  settings: ResolvedSettings,
  onAnswer: (question: string, probabilities: ReadonlyArray<number>, label: number) => void
) {
  const { concurrency, guidance, questions, source, total } = labelled
  const names = Object.keys(questions)
  const identity = yield* (yield* Evaluator).identity()
  const kept = yield* keepAnswers(hashOf([questions, guidance, identity, settings.baseUrl, source]), questions)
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
  // A first call loads an embedded model. Its facts are made up, so that no row's answer comes from a warm cache.
  const load = yield* Effect.cached(Effect.ignore(
    isEmbedded(settings.model)
      ? evaluate({
        facts: Object.fromEntries(
          Object.values(questions).flatMap((q) => q.about ?? ["text"]).map((k) => [k, "Hello"])
        ),
        questions
      })
      : Effect.void
  ))

  const ask = Effect.fnUntraced(function*({ facts }: Row, index: number) {
    const earlier = kept.get(index, facts)
    if (earlier !== undefined) {
      counts.reused++
      return earlier
    }
    yield* load
    const { answers, usage } = yield* timed(evaluate({ facts, questions, guidance }))
    const fresh: RowAnswers = {
      probabilities: Object.values(answers).map(probabilitiesOf),
      tokens: (usage.inputTokens ?? NaN) + (usage.outputTokens ?? 0)
    }
    kept.set(index, facts, fresh)
    return fresh
  })

  const passOver = (row: Row, error: EvaluatorError): Effect.Effect<void, InputError> => {
    if (isOutage(error)) {
      const hope = counts.rows > 0 ? " The answers so far are kept: run the same command to go on." : ""
      return Effect.fail(new InputError({ message: error.message + hope }))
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
      for (const [name, label] of row.labels) onAnswer(name, result.success.probabilities[names.indexOf(name)]!, label)
      return Effect.void
    })
  )
  yield* kept.discard

  const { failed, reused, rows, tokens } = counts
  if (rows === 0) {
    return yield* firstFailure === undefined
      ? noLabels(labelled)
      : new InputError({ message: `No row got an answer. ${firstFailure.message}` })
  }
  const effort: Effort = {
    rows,
    reused,
    failed,
    msPerRow: rows === reused ? null : clock.ms / (rows - reused),
    tokensPerRow: Number.isNaN(tokens) ? null : tokens / rows
  }
  return effort
}, Effect.scoped)
