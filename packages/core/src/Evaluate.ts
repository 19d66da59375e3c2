import * as Effect from "effect/Effect"
import type * as Schema from "effect/Schema"
import { answerFrom, type Answers } from "./Answer.ts"
import { Evaluator, type EvaluatorReply, type EvaluatorRequest, type EvaluatorService } from "./Evaluator.ts"
import { EvaluatorError } from "./EvaluatorError.ts"
import { encodeFacts } from "./internal/facts.ts"
import { renderGuidance } from "./internal/guidance.ts"
import { faultOfSize } from "./internal/size.ts"
import { isJsonObject, type Json, type JsonObject } from "./Json.ts"
import { faultOfQuestions, labelsOf, type Question, type QuestionMap } from "./Question.ts"
import type { Usage } from "./Usage.ts"

/** The keys of the facts `F` that questions may name in `about`. A map with unknown `Names` is checked at run time. */
export type FactKey<F, Names = never> = string extends Names ? string
  : unknown extends F ? string
  : F extends string | ReadonlyArray<unknown> ? never
  : keyof F & string

/** What to ask, and about what. */
export interface EvaluateOptions<F, Q> {
  /** The evidence: text, or any JSON-like value. */
  readonly facts: F
  /** Checks and encodes the facts. A field that it does not list is refused. */
  readonly schema?: Schema.Codec<NoInfer<F>, unknown> | undefined
  readonly questions: Q
  /** Markdown that says how to judge, as a Handlebars template. Put users' text in variables, never in the template. */
  readonly guidance?: string | undefined
  /** Variables for the guidance, beside the fields of the facts. */
  readonly variables?: object | undefined
  /** Labelled rows, from which the embedded model learns these questions on first use. */
  readonly examples?: ReadonlyArray<JsonObject> | undefined
  /** A model to use in place of the default. */
  readonly model?: string | undefined
}

/** The answers to a question map, and what they cost. */
export interface Evaluation<Q = QuestionMap> {
  readonly answers: Answers<Q>
  /** The model that answered, as it reports itself. */
  readonly model: string
  readonly usage: Usage
}

const invalid = (message: string, question?: string): EvaluatorError =>
  new EvaluatorError({ reason: "InvalidRequest", message, question })

const encode = (what: string, value: unknown, schema?: Schema.Codec<unknown, unknown>) =>
  Effect.try({
    try: (): Json => encodeFacts(value, schema),
    catch: (cause) => invalid(`The ${what} are not valid: ${cause instanceof Error ? cause.message : String(cause)}`)
  })

/** They are the same rows on every call, so they are measured once. */
const measuredExamples = new WeakSet<object>()

/** Checks and encodes what a caller asked, giving the request that a back end sees. */
export const prepareRequest = Effect.fnUntraced(
  function*(options: EvaluateOptions<unknown, QuestionMap>): Effect.fn.Return<EvaluatorRequest, EvaluatorError> {
    const { examples, model, questions } = options
    const fault = faultOfQuestions(questions)
    if (fault !== undefined) return yield* invalid(fault)
    if (examples !== undefined && !measuredExamples.has(examples)) {
      const sizeFault = faultOfSize("examples", examples)
      if (sizeFault !== undefined) {
        const message = `The examples are too large: ${sizeFault}.`
        return yield* new EvaluatorError({ reason: "InvalidRequest", part: "examples", message })
      }
      measuredExamples.add(examples)
    }
    const facts = yield* encode("facts", options.facts, options.schema)
    const fields = isJsonObject(facts) ? facts : {}
    for (const [name, { about }] of Object.entries(questions)) {
      // One key may be an optional field, but with none of them there is nothing to read.
      if (about !== undefined && !about.some((key) => Object.hasOwn(fields, key))) {
        return yield* invalid(`Question "${name}" is about "${about.join(`", "`)}", which the facts do not have.`, name)
      }
    }
    if (options.guidance === undefined) return { facts, questions, examples, model }
    const variables = options.variables && (yield* encode("variables", options.variables)) as JsonObject
    const guidance = yield* renderGuidance(options.guidance, { ...fields, ...variables })
    return { facts, questions, guidance: guidance === "" ? undefined : guidance, examples, model }
  }
)

/** Why a back end's weights cannot be an answer to the question; undefined when they can. */
const faultOfWeights = (question: Question, weights: ReadonlyArray<number> | undefined): string | undefined => {
  if (!Array.isArray(weights)) return "is missing"
  const expected = labelsOf(question).length
  if (weights.length !== expected) return `has ${weights.length} weights for ${expected} labels`
  if (!weights.every((weight) => Number.isFinite(weight) && weight >= 0)) {
    return "has a weight that is negative or not a number"
  }
  const total = weights.reduce((sum: number, weight: number) => sum + weight, 0)
  return total > 0 && Number.isFinite(total) ? undefined : "puts no weight on any label"
}

/** Refuses a reply that does not answer every question. */
export const checkReply = (
  request: EvaluatorRequest,
  reply: EvaluatorReply
): Effect.Effect<EvaluatorReply, EvaluatorError> => {
  const { attempts, model, usage, weights } = reply
  for (const [question, asked] of Object.entries(request.questions)) {
    const fault = faultOfWeights(asked, Object.hasOwn(weights, question) ? weights[question] : undefined)
    if (fault === undefined) continue
    const message = `The answer of ${model} to question "${question}" ${fault}.`
    return Effect.fail(new EvaluatorError({ reason: "InvalidReply", message, question, model, usage, attempts }))
  }
  return Effect.succeed(reply)
}

/** Calls an evaluator, in a span that holds no facts, and refuses a reply that does not answer every question. */
export const weighChecked = (
  evaluator: EvaluatorService,
  request: EvaluatorRequest
): Effect.Effect<EvaluatorReply, EvaluatorError> =>
  Effect.useSpan(
    "decigraph.evaluate",
    { attributes: { "decigraph.node": request.node, "gen_ai.request.model": request.model ?? evaluator.model } },
    (span) =>
      // A stack trace would always name this line, and is the dearest part of a span.
      Effect.flatMap(Effect.withParentSpan(evaluator.weigh(request), span, { captureStackTrace: false }), (reply) => {
        const { model, usage } = reply
        span.attribute("gen_ai.response.model", model)
        span.attribute("gen_ai.usage.input_tokens", usage.inputTokens)
        span.attribute("gen_ai.usage.output_tokens", usage.outputTokens)
        return checkReply(request, reply)
      })
  )

/** Derives every answer from the weights of a checked reply. */
export const answersFrom = <Q extends QuestionMap>(questions: Q, weights: EvaluatorReply["weights"]): Answers<Q> =>
  Object.fromEntries(
    Object.entries(questions).map(([name, question]) => [name, answerFrom(question, weights[name]!)])
  ) as Answers<Q>

/** Asks a map of questions about some facts. Each answer has the type of its question. */
export const evaluate: <F, const Q extends QuestionMap<FactKey<F, keyof Q>>>(
  options: EvaluateOptions<F, Q>
) => Effect.Effect<Evaluation<Q>, EvaluatorError, Evaluator> = Effect.fnUntraced(
  function*<F, Q extends QuestionMap>(options: EvaluateOptions<F, Q>) {
    const request = yield* prepareRequest(options)
    const { model, usage, weights } = yield* weighChecked(yield* Evaluator, request)
    return { answers: answersFrom(options.questions, weights), model, usage }
  }
)
