import {
  checkReply,
  type EvaluatorError,
  type EvaluatorRequest,
  type EvaluatorService,
  HiddenStates,
  type ReplyWithStates
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import * as Option from "effect/Option"
import type { Reading } from "../fit/steps.ts"

/** Asks a model. With `wantsStates`, the reply has its hidden states if it can show them. */
export type Reader = (request: EvaluatorRequest, wantsStates: boolean) => Effect.Effect<ReplyWithStates, EvaluatorError>

/** Makes the reader of an evaluator. `HiddenStates` is used only where it is the very same model. */
export const readerOf = (evaluator: EvaluatorService): Effect.Effect<Reader> =>
  Effect.map(Effect.serviceOption(HiddenStates), (provided) => {
    const shown = Option.getOrUndefined(provided)
    return Effect.fnUntraced(function*(request, wantsStates) {
      const isShown = wantsStates && shown?.model === (request.model ?? evaluator.model) &&
        (yield* shown.identity) === (yield* evaluator.identity(request.model))
      const reply = isShown ? yield* shown.weigh(request) : { ...yield* evaluator.weigh(request), states: {} }
      yield* checkReply(request, reply)
      return reply
    })
  })

/** One question's part of a reply. */
export const readingOf = ({ states, weights }: ReplyWithStates, name: string): Reading => {
  const total = Num.sumAll(weights[name]!)
  return {
    probabilities: weights[name]!.map((weight) => weight / total),
    hidden: Object.hasOwn(states, name) ? states[name] : undefined
  }
}
