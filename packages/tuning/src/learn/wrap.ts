import {
  Embedder,
  Evaluator,
  EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  type EvaluatorService,
  hashOf,
  hashOfExamples,
  hashOfQuestion,
  itemsOf,
  noUsage,
  type Question
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { blended } from "../fit/blend.ts"
import { blendedWith, glance, type Reading, withUntaught } from "../fit/steps.ts"
import { changedQuestion, type File, type Fitted, fittedFor } from "./file.ts"
import { LearnError } from "./LearnError.ts"
import { blendApplies, isHandedOn, keptAnswer } from "./policy.ts"
import { readerOf, readingOf } from "./reader.ts"
import { seenOf } from "./rows.ts"

/** How a learned file is applied. */
export interface WrapOptions {
  /** A row goes to the model if the head's top probability is below this, from 0 to 1. Default: the fitted cut-off. */
  readonly handOnBelow?: number | undefined
}

/** One question's answer, or how to make it of the model's. */
type Plan =
  | { readonly answer: ReadonlyArray<number> }
  | { readonly finish: (reading: Reading) => ReadonlyArray<number>; readonly needsState?: boolean }

const passOn: Plan = { finish: ({ probabilities }) => probabilities }

/** A label without rows is put to the model if its text is within this of being the closest to the row. */
const untaughtMargin = 0.1

const hashes = new WeakMap<Question, string>()

/** Hashing 77 labels takes a good part of the time that answering does. */
const keptHashOf = (question: Question): string => {
  if (!hashes.has(question)) hashes.set(question, hashOfQuestion(question))
  return hashes.get(question)!
}

const stale = (question: string, message: string): EvaluatorError =>
  new EvaluatorError({ reason: "Misconfigured", message, question, usage: noUsage, attempts: 0 })

/**
 * Puts a learned file in front of an evaluator. Questions that it has not learned pass through. A request fails with
 * `Misconfigured` where the file is stale for it.
 */
export const wrap = Effect.fnUntraced(function*(
  file: File,
  inner: EvaluatorService,
  { handOnBelow }: WrapOptions = {}
): Effect.fn.Return<EvaluatorService, LearnError, Embedder> {
  if (handOnBelow !== undefined && !(handOnBelow >= 0 && handOnBelow <= 1)) {
    const message = `The cut-off for handing on must be from 0 to 1, not ${handOnBelow}.`
    return yield* new LearnError({ reason: "BadOption", message })
  }
  const embedder = yield* Embedder
  if (embedder.identity !== file.embedder) {
    const message = `The learned file is stale: it was fitted on the embedder ${file.embedder}, and this is ` +
      `${embedder.identity}. Learn it again.`
    return yield* new LearnError({ reason: "Stale", message })
  }
  const read = yield* readerOf(inner)

  /** How the model's side of a request differs from what was validated, if it does. */
  const changeIn = Effect.fnUntraced(function*({ examples = [], guidance = "", model }: EvaluatorRequest) {
    const { model: fitted } = file
    const name = model ?? inner.model
    if ((yield* inner.identity(model)) !== fitted.identity) {
      return name === fitted.name ? `another version of the model ${name}` : `the model ${fitted.name}, not ${name}`
    }
    if (fitted.guidance === null ? guidance === "" : hashOf(guidance) !== fitted.guidance) return "other guidance"
    return hashOfExamples(examples) === fitted.examples ? undefined : "other examples"
  })

  /** The cut-off and the blend that hold for a request. Only the head on the embedding outlives a change of model. */
  const settingFor = Effect.fnUntraced(function*(request: EvaluatorRequest, name: string, fitted: Fitted) {
    const { blend, standsAlone, summary } = fitted
    const change = summary.handOnBelow === 0 ? undefined : yield* changeIn(request)
    if (change === undefined) return { cutOff: handOnBelow ?? summary.handOnBelow, blend }
    const isHeadUsed = summary.handOnBelow < 1
    if (handOnBelow !== undefined || (standsAlone && isHeadUsed)) return { cutOff: handOnBelow ?? 0, blend: undefined }
    const part = isHeadUsed ? "cut-off" : summary.method === "declined" ? "validation" : "fit"
    const cure = isHeadUsed ? "Learn it again, or set the cut-off yourself." : "Learn it again."
    return yield* stale(
      name,
      `The learned file is stale: the ${part} of question "${name}" was made with ${change}. ${cure}`
    )
  })

  const planFor = Effect.fnUntraced(
    function*(request: EvaluatorRequest, name: string, question: Question): Effect.fn.Return<Plan, EvaluatorError> {
      const fitted = itemsOf(question) === undefined ? fittedFor(file, name, keptHashOf(question)) : undefined
      if (fitted === undefined) {
        const isOtherNode = file.node !== undefined && request.node !== undefined && request.node !== file.node
        const hasChanged = !isOtherNode && file.questions.some((learned) => learned.name === name)
        return hasChanged ? yield* stale(name, changedQuestion(name)) : passOn
      }
      const { blend, cutOff } = yield* settingFor(request, name, fitted)
      const { fields, head, summary } = fitted
      const facts = seenOf(request.facts, fields)
      if (Object.keys(facts).length === 0 || (cutOff >= 1 && blend === undefined)) return passOn

      const seen = glance(head, { embedding: yield* embedder.features(facts, question), facts })
      const { familiarity } = seen
      const own = blended(head.weights, seen.scores)
      if (isHandedOn(own, familiarity, cutOff)) {
        return blend === undefined || !blendApplies(blend, familiarity) ? passOn : {
          needsState: blend.hidden !== undefined,
          finish: (reading) =>
            withUntaught(
              head.taught,
              blendedWith(blend, head.taught, seen, reading),
              reading.probabilities,
              familiarity
            )
        }
      }
      if (summary.untaught.length > 0) {
        const closeness = yield* embedder.closeness(facts, question)
        const least = Math.max(...closeness) - untaughtMargin
        if (closeness.some((cosine, label) => cosine >= least && !head.taught.includes(label))) {
          return { finish: ({ probabilities }) => withUntaught(head.taught, own, probabilities, 0) }
        }
      }
      return { answer: keptAnswer(head, summary.rows, own) }
    }
  )

  const weigh = Effect.fnUntraced(
    function*(request: EvaluatorRequest): Effect.fn.Return<EvaluatorReply, EvaluatorError> {
      const plans = yield* Effect.forEach(
        Object.entries(request.questions),
        ([name, question]) => Effect.map(planFor(request, name, question), (plan) => ({ name, question, plan }))
      )
      const open = plans.filter(({ plan }) => "finish" in plan)
      const needing = open.flatMap(({ name, plan }) => "needsState" in plan && plan.needsState ? [name] : [])
      const questions = Object.fromEntries(open.map(({ name, question }) => [name, question]))
      const reply = open.length === 0 ? undefined : yield* read({ ...request, questions }, needing.length > 0)
      const unseen = needing.find((name) => readingOf(reply!, name).hidden === undefined)
      if (unseen !== undefined) {
        return yield* stale(
          unseen,
          `Question "${unseen}" was learned on the model's hidden state. Provide HiddenStates.`
        )
      }
      const weights = Object.fromEntries(
        plans.map(({ name, plan }) => [name, "answer" in plan ? plan.answer : plan.finish(readingOf(reply!, name))])
      )
      if (reply === undefined) return { weights, model: "learned", usage: noUsage }
      const model = plans.every(({ plan }) => plan === passOn) ? reply.model : `learned + ${reply.model}`
      return { weights, model, usage: reply.usage, attempts: reply.attempts }
    }
  )

  const identity = `learned@${file.checksum}${handOnBelow === undefined ? "" : ` below ${handOnBelow}`}`
  return {
    model: inner.model,
    identity: (model) => Effect.map(inner.identity(model), (behind) => `${identity}, ${behind}`),
    weigh
  }
})

/** Puts a learned file in front of the Evaluator that is already provided. */
export const layer = (file: File, options?: WrapOptions): Layer.Layer<Evaluator, LearnError, Evaluator | Embedder> =>
  Layer.effect(Evaluator, Effect.flatMap(Evaluator, (inner) => wrap(file, inner, options)))
