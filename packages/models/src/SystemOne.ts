import {
  type Answer,
  type Description,
  type EvaluateOptions,
  type Evaluation,
  EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  faultOfQuestions,
  isJsonObject,
  type Json,
  type Question,
  type QuestionMap
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import { replyFromStated, type StatedAnswer } from "./internal/distribution.ts"
import { at, entriesAt, textAt, usageOf } from "./internal/reply.ts"
import { guidedInstructionsOf } from "./internal/wording.ts"

const State = Schema.Union([Schema.String, Schema.Record(Schema.String, Schema.Json), Schema.Array(Schema.Json)])
  .annotate({ expected: "text, an object or a list" })

/** The body of `POST /v1/systemone`. `readRequest` also checks each question. */
export const Request = Schema.Struct({
  model: Schema.optional(Schema.NullOr(Schema.String)),
  state: State,
  questions: Schema.Record(Schema.String, Schema.Json)
})

/** The body of `POST /v1/systemone`. */
export type Request = typeof Request.Type

const distribution = { probabilities: Schema.Record(Schema.String, Schema.Finite), confidence: Schema.Finite }

/** One answer on the wire. */
const WireAnswer = Schema.Union([
  Schema.Struct({ type: Schema.Literal("noul"), noul: Schema.Finite }),
  Schema.Struct({ type: Schema.Literal("choice"), choice: Schema.String, ...distribution }),
  Schema.Struct({
    type: Schema.Literal("score"),
    score: Schema.Finite,
    legend: Schema.Record(Schema.String, Schema.Json),
    ...distribution
  })
])

/** The reply to `POST /v1/systemone`. A count that is not known is null. */
export const Response = Schema.Struct({
  model: Schema.String,
  answers: Schema.Record(Schema.String, WireAnswer),
  usage: Schema.Struct({ input_tokens: Schema.NullOr(Schema.Finite), output_tokens: Schema.NullOr(Schema.Finite) })
})

/** The reply to `POST /v1/systemone`. */
export type Response = typeof Response.Type

const invalid = (message: string): EvaluatorError => new EvaluatorError({ reason: "InvalidRequest", message })

/**
 * Checks a request body, and gives what to pass to `evaluate`. Unknown top-level fields are ignored. Its `model` is
 * the sender's word, so decide whether to honour it.
 */
export const readRequest = Effect.fnUntraced(function*(
  body: unknown
): Effect.fn.Return<Pick<EvaluateOptions<unknown, QuestionMap>, "facts" | "questions" | "model">, EvaluatorError> {
  const { model, questions, state } = yield* Effect.mapError(
    Schema.decodeUnknownEffect(Request)(body),
    ({ message }) => invalid(`A System One request needs "state" and "questions": ${message.replaceAll(/\s+/g, " ")}`)
  )
  const fault = faultOfQuestions(questions)
  if (fault !== undefined) return yield* invalid(fault)
  return { facts: state, questions: questions as unknown as QuestionMap, model: model ?? undefined }
})

const writeAnswer = (question: Question, answer: Answer): typeof WireAnswer.Type => {
  if (answer.type === "noul") return { type: "noul", noul: answer.noul }
  const { confidence } = answer
  if (answer.type === "choice") {
    return { type: "choice", choice: answer.choice, probabilities: answer.probabilities, confidence }
  }
  const legend = Object.fromEntries(Object.entries(question.criteria as ReadonlyArray<Description>))
  const probabilities = Object.fromEntries(answer.probabilities.entries())
  return { type: "score", score: answer.score, legend, probabilities, confidence }
}

/** Answers in their wire form. */
export const writeAnswers = (questions: QuestionMap, answers: Evaluation["answers"]): Response["answers"] =>
  Record.map(questions, (question, name) => writeAnswer(question, answers[name] as Answer))

/** The response body for an evaluation of `questions`. */
export const writeResponse = (questions: QuestionMap, { answers, model, usage }: Evaluation): Response => ({
  model,
  answers: writeAnswers(questions, answers),
  usage: { input_tokens: usage.inputTokens ?? null, output_tokens: usage.outputTokens ?? null }
})

const writeQuestion = (question: Question, guidance: string | undefined): Json => {
  const { type } = question
  const head = { type, instructions: guidedInstructionsOf(question, guidance) }
  if (type === "score") return { ...head, criteria: question.criteria }
  if (type === "choice") return { ...head, criteria: Record.map(question.criteria, (text) => text ?? null) }
  const sides = Object.entries(question.criteria ?? {}).filter(([, side]) => side !== null && side !== undefined)
  return sides.length === 0 ? head : { ...head, criteria: Object.fromEntries(sides) }
}

/** The request body that asks `model`. Guidance and `about` join each question's instructions. */
export const writeRequest = ({ facts, guidance, questions }: EvaluatorRequest, model: string): Request => ({
  model,
  state: typeof facts === "object" && facts !== null ? facts : String(facts),
  questions: Record.map(questions, (question) => writeQuestion(question, guidance))
})

const readAnswer = (answer: Json | undefined, question: Question): StatedAnswer | undefined => {
  if (!isJsonObject(answer)) return undefined
  const type = answer.type ?? question.type
  if (type === "refusal") return { type }
  if (type === "noul") return { type, noul: answer.noul }
  if (type !== "choice" && type !== "score") return undefined
  return { type, choice: at(answer, "choice"), probabilities: entriesAt(answer, "probabilities") }
}

/**
 * Checks a response body, and gives its label weights. The server's `confidence` and `score` are not used: each server
 * has its own formula. `model` names the reply if it does not name itself.
 */
export const readResponse = (
  questions: QuestionMap,
  body: unknown,
  model: string
): Effect.Effect<EvaluatorReply, EvaluatorError> =>
  replyFromStated(questions, (name) => readAnswer(at(body, "answers", name), questions[name]!), {
    model: textAt(body, "model") ?? model,
    usage: usageOf(body)
  })
