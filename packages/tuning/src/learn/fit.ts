import {
  Embedder,
  type EvaluateOptions,
  Evaluator,
  EvaluatorError,
  faultOfQuestions,
  hashOf,
  hashOfExamples,
  hashOfQuestion,
  type Json,
  labelsOf,
  prepareRequest,
  Progress,
  type Question,
  type QuestionMap
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { fitEmbeddings } from "../fit/steps.ts"
import { choose } from "./choose.ts"
import { type File, type Fitted, seal } from "./file.ts"
import { LearnError } from "./LearnError.ts"
import { readerOf, readingOf } from "./reader.ts"
import { type Course, courseOf, type Lesson, type Row } from "./rows.ts"

/** What to learn from, and how the model is asked. */
export interface FitOptions
  extends Pick<EvaluateOptions<Json, QuestionMap>, "questions" | "guidance" | "examples" | "model">
{
  readonly rows: ReadonlyArray<Row>
  /** How many rows of each question the model is asked about, from 2 to 2,000. Default: 200, or 100 past 20 labels. */
  readonly sample?: number | undefined
  /** How many rows to ask about at once. Default: 1. */
  readonly concurrency?: number | undefined
  /** The node that the questions belong to. Other nodes may then use the same names for other questions. */
  readonly node?: string | undefined
}

const mostSample = 2000

/** The questions of a file share this many landmarks, which keeps it to a few megabytes. */
const landmarks = { shared: 2600, leastEach: 400 }

const naming = ({ id }: Lesson) => ({ message, model, reason }: EvaluatorError): EvaluatorError =>
  new EvaluatorError({ reason, model, message: `Row ${id}: ${message}` })

/** Does something for each item, and reports how far it has come. */
const withProgress = <Item, A, E>(
  task: string,
  items: ReadonlyArray<Item>,
  each: (item: Item) => Effect.Effect<A, E>,
  concurrency = 1
): Effect.Effect<Array<A>, E> =>
  Effect.flatMap(Progress, (report) => {
    let done = 0
    const advance = Effect.sync(() => report({ task, done: ++done, total: items.length, unit: "rows" }))
    return Effect.forEach(items, (item) => Effect.tap(each(item), advance), { concurrency })
  })

/** Whether a failure is the row's own, so that the other rows are still worth asking about. */
const isRowFault = ({ reason }: EvaluatorError): boolean =>
  ["TooLong", "UnsupportedText", "Refused", "NoEvidence"].includes(reason)

const fitQuestion = Effect.fnUntraced(function*(
  { concurrency, examples, guidance, model, sample }: FitOptions,
  { conflicts, fields, lessons, name, question }: Course & { readonly name: string; readonly question: Question },
  mostLandmarks: number
): Effect.fn.Return<Fitted, EvaluatorError, Embedder | Evaluator> {
  const embedder = yield* Embedder
  const read = yield* readerOf(yield* Evaluator)
  const labels = labelsOf(question)
  const embedded = yield* withProgress(
    `Embedding the rows of ${name}`,
    lessons,
    (lesson) =>
      embedder.features(lesson.seen, question).pipe(
        Effect.mapBoth({
          onSuccess: (embedding) => ({ embedding, facts: lesson.seen, label: lesson.label }),
          onFailure: naming(lesson)
        })
      )
  )
  const labelTexts = yield* embedder.labelFeatures?.(question) ?? Effect.undefined
  const { head, trials } = fitEmbeddings(embedded, labels.length, { labelTexts, mostLandmarks })

  // Lessons are in the order of their hashes, so the first trials are a random sample.
  const drawn = trials.slice(0, sample ?? (labels.length > 20 ? 100 : 200))
  const outcomes = yield* withProgress(`Asking the model about ${name}`, drawn, (trial) => {
    const { facts, variables } = lessons[trial.index]!.row
    return prepareRequest({ facts, variables, questions: { [name]: question }, guidance, examples, model }).pipe(
      Effect.flatMap((request) => read(request, true)),
      Effect.map((reply) => Result.succeed({ trial, reading: readingOf(reply, name) })),
      Effect.mapError(naming(lessons[trial.index]!)),
      Effect.catchIf(isRowFault, (error) => Effect.succeed(Result.fail(error)))
    )
  }, concurrency)
  const answered = outcomes.flatMap((outcome) => Result.isSuccess(outcome) ? [outcome.success] : [])
  const failures = outcomes.flatMap((outcome) => Result.isFailure(outcome) ? [outcome.failure] : [])
  if (answered.length < 2) return yield* failures[0]!

  const { blend, standsAlone, ...chosen } = choose(
    head,
    lessons.length,
    answered.map(({ trial }) => trial),
    answered.map(({ reading }) => reading)
  )
  const summary = {
    ...chosen,
    rows: lessons.length,
    embedding: head.validation,
    untaught: labels.filter((_, label) => !head.taught.includes(label)),
    conflicts,
    unanswered: failures.length
  }
  const keys = lessons.map(({ key }) => key).join("")
  return { name, hash: hashOfQuestion(question), fields, summary, standsAlone, head, ...(blend && { blend }), keys }
})

/** The hash of the guidance as it is filled in for the rows; null if it differs between them. */
const hashOfGuidance = Effect.fnUntraced(
  function*({ guidance, questions, rows }: FitOptions): Effect.fn.Return<string | null, EvaluatorError> {
    const texts = new Set<string | undefined>()
    for (const { facts, labels, variables } of guidance === undefined ? [] : rows) {
      const asked = Object.fromEntries(Object.entries(questions).filter(([name]) => labels.has(name)))
      if (Object.keys(asked).length === 0) continue
      texts.add((yield* prepareRequest({ facts, variables, questions: asked, guidance })).guidance)
      if (texts.size > 1) return null
    }
    return hashOf([...texts][0] ?? "")
  }
)

/**
 * Learns each question that the rows label. It fits a head on the embedding, asks the model about a sample, and chooses
 * by cross-validation what to make of the model's answers and which rows need them. The same rows give the same file,
 * in any order. The thread is busy while a head is fitted: for some seconds, with thousands of rows.
 */
export const fit = Effect.fn("decigraph.learn")(
  function*(options: FitOptions): Effect.fn.Return<File, LearnError | EvaluatorError, Embedder | Evaluator> {
    const { examples = [], model, node, questions, rows, sample = 2 } = options
    const fault = faultOfQuestions(questions) ??
      (Number.isInteger(sample) && sample >= 2 && sample <= mostSample
        ? undefined
        : `The sample must be from 2 to ${mostSample} rows, not ${sample}.`)
    if (fault !== undefined) return yield* new LearnError({ reason: "BadOption", message: fault })
    const labelled = Object.entries(questions).filter(([name]) => rows.some(({ labels }) => labels.has(name)))
    if (labelled.length === 0) {
      const message = `There are no rows with a label for ${Object.keys(questions).join(" or ")}.`
      return yield* new LearnError({ reason: "BadRows", message })
    }
    const courses = yield* Effect.forEach(
      labelled,
      ([name, question]) => Effect.map(courseOf(name, question, rows), (course) => ({ ...course, name, question }))
    )

    const evaluator = yield* Evaluator
    const mostLandmarks = Math.max(landmarks.leastEach, landmarks.shared / courses.length)
    return seal({
      embedder: (yield* Embedder).identity,
      model: {
        name: model ?? evaluator.model,
        identity: yield* evaluator.identity(model),
        guidance: yield* hashOfGuidance(options),
        examples: hashOfExamples(examples)
      },
      ...(node !== undefined && { node }),
      questions: yield* Effect.forEach(courses, (course) => fitQuestion(options, course, mostLandmarks))
    })
  }
)
