import { type Answers, evaluate, type Evaluator, type EvaluatorError } from "decigraph"
import { SystemOne } from "decigraph/models"
import {
  type BadRow,
  describeAnswer,
  describeAnswers,
  type InputError,
  isEmbedded,
  layerEvaluator,
  readFacts,
  readJson,
  type Row,
  Terminal
} from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Args, Command } from "../commands.ts"
import { checkLearned } from "../learned.ts"
import { refuse } from "../options.ts"
import { countRows, isOutage } from "../rowWork.ts"
import { type Batch, batchFrom, guidanceFrom, settingsOf } from "../wiring.ts"

/** After this many in a row, the model is taken to be down, and the remaining rows are not tried. */
const maxOutages = 10

type RowResult =
  | { readonly id: Row["id"]; readonly answers: Answers }
  | { readonly id: Row["id"]; readonly error: InputError | EvaluatorError }

const askOnce = Effect.fnUntraced(function*(args: Args, file: string) {
  const { facts, model: wanted, questions } = yield* Effect.flatMap(readJson(file), SystemOne.readRequest)
  // A request may pick an embedded model, but only the person at the command line can send facts elsewhere.
  const mayPick = args.model === undefined && !process.env.DECIGRAPH_MODEL && wanted !== undefined && isEmbedded(wanted)
  const settings = settingsOf(mayPick ? { ...args, model: wanted } : args)
  const guidance = yield* guidanceFrom(args)
  yield* checkLearned(settings, questions)
  const evaluation = yield* Effect.provide(evaluate({ facts, questions, guidance }), layerEvaluator(settings))
  if (args.json === true) return yield* Terminal.printJson(SystemOne.writeResponse(questions, evaluation))
  const { answers, model, usage: { inputTokens } } = evaluation
  yield* Terminal.print(Terminal.table(Object.entries(answers).map(([name, answer]) => [name, describeAnswer(answer)])))
  yield* Terminal.print(inputTokens === undefined ? model : `${model}, ${inputTokens} tokens`, "dim")
})

const askRows = Effect.fnUntraced(function*(
  { concurrency, data, guidance, questions }: Batch,
  json: boolean
): Effect.fn.Return<void, InputError | EvaluatorError, Evaluator | Scope.Scope> {
  const answer = (row: Row | BadRow): Effect.Effect<RowResult, never, Evaluator> =>
    "error" in row ? Effect.succeed(row) : Effect.match(evaluate({ facts: row.facts, questions, guidance }), {
      onSuccess: ({ answers }) => ({ id: row.id, answers }),
      onFailure: (error) => ({ id: row.id, error })
    })
  const advance = yield* countRows("Answering")
  let rows = 0
  let failures = 0
  let outages = 0
  let firstFailure = ""

  yield* readFacts(data, questions).pipe(
    Stream.mapEffect(answer, { concurrency }),
    Stream.runForEach(Effect.fnUntraced(function*(result) {
      const { id } = result
      rows++
      advance()
      if ("answers" in result) {
        outages = 0
        return yield* json
          ? Terminal.printJson({ id, answers: SystemOne.writeAnswers(questions, result.answers) })
          : Terminal.print(`${id}  ${describeAnswers(result.answers)}`)
      }
      const { error } = result
      if (error._tag === "EvaluatorError" && isOutage(error) && (!error.isRetryable || ++outages > maxOutages)) {
        return yield* error
      }
      if (failures++ === 0) firstFailure = `row ${id}: ${error.message}`
      yield* json ? Terminal.printJson({ id, error: error.message }) : Terminal.print(`${id}  error: ${error.message}`)
    }))
  )
  if (rows === 0) yield* Terminal.printNote(`There are no rows in ${data === "-" ? "the input" : data}.`)
  if (failures > 0) {
    return yield* refuse(`No answer for ${failures} of ${rows} rows. The first is ${firstFailure}`)
  }
})

const ask: Command = Effect.fnUntraced(function*(args) {
  const [request] = args.operands
  if ((request === undefined) === (args.questions === undefined && args.data === undefined)) {
    return yield* refuse("Give ask either a REQUEST (a file, or -), or --questions and --data.")
  }
  if (request !== undefined) return yield* askOnce(args, request)
  const batch = yield* batchFrom(args)
  yield* checkLearned(settingsOf(args), batch.questions)
  yield* Effect.provide(askRows(batch, args.json === true), layerEvaluator(settingsOf(args)))
})

export default ask
