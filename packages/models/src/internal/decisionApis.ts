import {
  Evaluator,
  type EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  type EvaluatorService,
  hashOf,
  type Json,
  type Question,
  textOf
} from "decigraph"
import * as Effect from "effect/Effect"
import type { DecisionCreateParams } from "openai/resources/decisions"
import * as SystemOne from "../SystemOne.ts"
import type { Connection, Received } from "./Connection.ts"
import { replyFromStated, type StatedAnswer } from "./distribution.ts"
import { at, listAt } from "./reply.ts"
import { focusOf, instructionsOf, joined, sidesOf } from "./wording.ts"

/** Changes whenever the way that a question is put on the wire does. */
const version = "wire-1"

/** A description that was cut through an emoji holds half of a surrogate pair, which servers reject. */
const wellFormed = (body: object): object =>
  JSON.parse(JSON.stringify(body, (_, value: unknown) => typeof value === "string" ? value.toWellFormed() : value))

/** An API that answers a whole question map in one request. */
const decisionApi = (
  connection: Connection,
  path: string,
  write: (request: EvaluatorRequest) => object,
  read: (request: EvaluatorRequest, received: Received) => Effect.Effect<EvaluatorReply, EvaluatorError>
): EvaluatorService => {
  const { body, model } = connection.settings
  return Evaluator.backend({
    model,
    identity: Effect.succeed(`${model} ${version} ${hashOf([body])}`),
    weigh: (request) =>
      Effect.flatMap(connection.post(path, wellFormed(write(request))), (received) => {
        const spent = { model: received.model, usage: received.usage, attempts: received.attempts }
        return Effect.mapBoth(read(request, received), {
          onSuccess: ({ weights }) => ({ weights, ...spent }),
          onFailure: (error) => connection.redact(error.with(spent))
        })
      })
  })
}

/** Asks a System One server. `name` is the model's name there. */
export const systemOneEvaluator = (connection: Connection, name: string): EvaluatorService =>
  decisionApi(
    connection,
    // Its documented base URL stops short of the version.
    connection.settings.baseUrl.pathname.endsWith("/v1") ? "/systemone" : "/v1/systemone",
    (request) => SystemOne.writeRequest(request, name),
    ({ questions }, { body, model }) => SystemOne.readResponse(questions, body, model)
  )

const writeDecision = (
  question: Question,
  name: string,
  guidance: string | undefined
): DecisionCreateParams["questions"][number] => {
  const instructions = joined("\n\n", guidance, instructionsOf(question), focusOf(question), ...sidesOf(question))
  if (question.type === "noul") return { type: "predicate", name, instructions }
  if (question.type === "score") {
    // Levels must differ, and two descriptions need not.
    const levels = question.criteria.map((level, index) => ({ label: String(index), ...described(textOf(level)) }))
    return { type: "score", name, instructions, levels }
  }
  const choices = Object.entries(question.criteria).map(([value, text]) => ({ value, ...described(textOf(text)) }))
  return { type: "choice", name, instructions, choices }
}

const described = (description: string): { readonly description?: string } => description ? { description } : {}

const readDecision = (answer: Json | undefined): StatedAnswer | undefined => {
  const type = at(answer, "type")
  if (type === "refusal") return { type }
  if (type === "predicate") return { type: "noul", noul: at(answer, "probability") }
  if (type !== "choice" && type !== "score") return undefined
  const probabilities = listAt(answer, "probabilities").map((entry) => {
    const value = at(entry, "value")
    return [typeof value === "string" ? value : JSON.stringify(value), at(entry, "probability")] as const
  })
  return { type, choice: at(answer, "choice"), probabilities }
}

/** Asks OpenAI's Decisions API. `name` is the model's name there. */
export const decisionsEvaluator = (connection: Connection, name: string): EvaluatorService =>
  decisionApi(
    connection,
    "/decisions",
    ({ facts, guidance, questions }): DecisionCreateParams => ({
      model: name,
      input: typeof facts === "string" ? facts : JSON.stringify(facts),
      questions: Object.entries(questions).map(([key, question]) => writeDecision(question, key, guidance))
    }),
    ({ questions }, received) => {
      const answers = listAt(received.body, "answers")
      const named = new Map(answers.map((answer) => [at(answer, "name"), answer]))
      // Answers come in the questions' order, which is all there is to go by where a server leaves out the names.
      const answerTo = (key: string, index: number) =>
        named.get(key) ?? (at(answers[index], "name") === undefined ? answers[index] : undefined)
      return replyFromStated(questions, (key, index) => readDecision(answerTo(key, index)), received)
    }
  )
