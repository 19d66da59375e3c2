import {
  Evaluator,
  EvaluatorError,
  type EvaluatorRequest,
  type EvaluatorService,
  labelIndex,
  labelsOf,
  noUsage,
  type Question
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/**
 * One scripted answer. A label, a boolean, or a score's level is certain. A number for a noul is its probability.
 * An object gives labels their probabilities, and the labels that it leaves out share the rest equally.
 */
export type ScriptedAnswer = string | boolean | number | { readonly [label: string]: number }

/** The answers to one evaluation, by question, or the error that it fails with. Answers not asked for are ignored. */
export type ScriptedReply = { readonly [question: string]: ScriptedAnswer } | EvaluatorError

/** The same reply every time, a list with one reply for each evaluation, or a function of the request. */
export type Script = ScriptedReply | ReadonlyArray<ScriptedReply> | ((request: EvaluatorRequest) => ScriptedReply)

/** An evaluator that follows a script, and keeps what it was asked. */
export interface ScriptedEvaluator extends EvaluatorService {
  readonly requests: ReadonlyArray<EvaluatorRequest>
  readonly layer: Layer.Layer<Evaluator>
}

const weightsOf = (name: string, question: Question, answer: ScriptedAnswer | undefined): ReadonlyArray<number> => {
  if (answer === undefined) throw new Error(`The script has no answer to question "${name}".`)
  if (question.type === "noul" && typeof answer === "number") return [1 - answer, answer]
  const labels = labelsOf(question)
  const given = new Map(
    Object.entries(typeof answer === "object" ? answer : { [String(answer)]: 1 }).map(([label, probability]) => {
      const index = labelIndex(question, label)
      if (index !== undefined) return [index, probability]
      throw new Error(`The script answers "${label}" to question "${name}", whose labels are ${labels.join(", ")}.`)
    })
  )
  const rest = Math.max(0, 1 - given.values().reduce((total, probability) => total + probability, 0))
  return labels.map((_, index) => given.get(index) ?? rest / (labels.length - given.size))
}

/**
 * Makes an evaluator for tests. It stands in for every model, and its answers pass through the real validation. A
 * mistake in the script is a defect, so that it fails the test and is not hidden by a fallback.
 */
export const scripted = (script: Script): ScriptedEvaluator => {
  const requests: Array<EvaluatorRequest> = []
  const replyTo = (request: EvaluatorRequest): ScriptedReply => {
    if (typeof script === "function") return script(request)
    if (!Array.isArray(script)) return script as ScriptedReply
    const reply: ScriptedReply | undefined = script[requests.length - 1]
    if (reply === undefined) throw new Error(`The script ran out: it has ${script.length} replies.`)
    return reply
  }
  const service: EvaluatorService = {
    model: "scripted",
    identity: (model = "scripted") => Effect.succeed(model),
    weigh: (request) =>
      Effect.suspend(() => {
        requests.push(request)
        const reply = replyTo(request)
        if (reply instanceof EvaluatorError) return Effect.fail(reply)
        const weights = Object.fromEntries(
          Object.entries(request.questions).map(([name, question]) => [
            name,
            weightsOf(name, question, Object.hasOwn(reply, name) ? reply[name] : undefined)
          ])
        )
        return Effect.succeed({ weights, model: request.model ?? "scripted", usage: noUsage })
      })
  }
  return { ...service, requests, layer: Layer.succeed(Evaluator, service) }
}

/** The reply of a model that cannot be reached, for testing fallbacks: `scripted(modelDown)`. */
export const modelDown: EvaluatorError = new EvaluatorError({ reason: "Unavailable", message: "The model is down." })
