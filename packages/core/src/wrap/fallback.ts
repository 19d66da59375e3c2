import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { answerFrom } from "../Answer.ts"
import { checkReply } from "../Evaluate.ts"
import type { EvaluatorReply, EvaluatorRequest, EvaluatorService } from "../Evaluator.ts"
import type { EvaluatorError } from "../EvaluatorError.ts"
import { isSure } from "../Gate.ts"
import { nothingSpent, spentWith } from "./spending.ts"
import type { Wrapper } from "./wrapper.ts"

const attempt = (
  evaluator: EvaluatorService,
  request: EvaluatorRequest
): Effect.Effect<Result.Result<EvaluatorReply, EvaluatorError>> =>
  Effect.result(Effect.flatMap(evaluator.weigh(request), (reply) => checkReply(request, reply)))

/**
 * Asks `other` when the wrapped evaluator fails, unless the examples are at fault. With `atLeast`, it also asks
 * `other` each question whose top probability is below that; should `other` then fail, the unsure answers stand. The
 * reply names the models whose answers it holds, and counts what both cost.
 */
export const fallback = (other: EvaluatorService, { atLeast = 0 }: { readonly atLeast?: number } = {}): Wrapper => {
  if (!(atLeast >= 0 && atLeast <= 1)) throw new Error(`Wrap.fallback: atLeast must be from 0 to 1, not ${atLeast}.`)
  return (inner) => ({
    ...inner,
    identity: (model) =>
      Effect.zipWith(
        inner.identity(model),
        other.identity(),
        (first, second) => `${first}, below ${atLeast} ${second}`
      ),
    weigh: Effect.fnUntraced(function*(request) {
      const first = yield* attempt(inner, request)
      if (Result.isFailure(first) && first.failure.part !== undefined) return yield* first.failure
      const asked = Object.entries(request.questions)
      const open = asked.filter(([name, question]) =>
        Result.isFailure(first) || !isSure(answerFrom(question, first.success.weights[name]!), atLeast)
      )
      if (open.length === 0) return yield* Effect.fromResult(first)

      const second = yield* attempt(other, { ...request, questions: Object.fromEntries(open), model: undefined })
      const spent = spentWith(spentWith(nothingSpent, Result.merge(first)), Result.merge(second))
      if (Result.isFailure(second)) {
        if (Result.isSuccess(first)) return { ...first.success, ...spent }
        const message = `${first.failure.message} Its fallback failed too: ${second.failure.message}`
        return yield* second.failure.with({ ...spent, message })
      }
      if (Result.isFailure(first) || open.length === asked.length) return { ...second.success, ...spent }
      const replaced = Object.fromEntries(open.map(([name]) => [name, second.success.weights[name]!]))
      const model = `${first.success.model} + ${second.success.model}`
      return { weights: { ...first.success.weights, ...replaced }, model, ...spent }
    })
  })
}
