import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { EvaluatorError } from "../EvaluatorError.ts"
import { positiveMillis, type Wrapper } from "./wrapper.ts"

/** `timeout` for one call inside a back end. */
export const timeoutCall = <A, R>(
  call: Effect.Effect<A, EvaluatorError, R>,
  model: string,
  duration: Duration.Input
): Effect.Effect<A, EvaluatorError, R> => {
  const ms = positiveMillis("timeout", duration)
  const message = `${model} did not answer within ${ms / 1000} s.`
  return Effect.timeoutOrElse(call, {
    duration: ms,
    orElse: () => Effect.fail(new EvaluatorError({ reason: "Timeout", message, model }))
  })
}

/** Cancels an evaluation that takes longer than `duration`, and fails with `Timeout`. */
export const timeout = (duration: Duration.Input): Wrapper => {
  positiveMillis("timeout", duration)
  return (inner) => ({
    ...inner,
    weigh: (request) => timeoutCall(inner.weigh(request), request.model ?? inner.model, duration)
  })
}
