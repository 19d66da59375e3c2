import { EvaluatorError, RunError } from "decigraph"
import * as Effect from "effect/Effect"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import { type Problem, statuses } from "../api/Problem.ts"

/** What a handler may fail with. */
export type Failure = Problem | RunError | EvaluatorError

/** Fails with a problem. */
export const refuse = (reason: Problem["reason"], message: string): Effect.Effect<never, Problem> =>
  Effect.fail({ reason, message })

/** Drops the fields that are undefined, which a schema would send as null. */
export const asJson = <A>(value: A): A => JSON.parse(JSON.stringify(value)) as A

/** A failure as the body of a response. It never holds the error's cause. */
export const problemOf = (failure: Failure): Problem => {
  const { message, reason } = failure
  if (failure instanceof EvaluatorError) return { reason, message }
  return failure instanceof RunError ? asJson({ reason, message, run: failure.run, node: failure.node }) : failure
}

/** A server-side failure may name a host, a file or an app's internals, so only the operator gets its message. */
export const problemFor = (isOperator: boolean, problem: Problem): Problem =>
  isOperator || statuses[problem.reason] < 500 || problem.reason === "Stopping"
    ? problem
    : { reason: problem.reason, message: "The server could not finish the turn. Try again later." }

/** A handler's result and failure, in their forms on the wire. */
export const reply = <A, R>(handled: Effect.Effect<A, Failure, R>): Effect.Effect<A, Problem, R> =>
  Effect.mapBoth(handled, { onSuccess: asJson, onFailure: problemOf })

/** The response for a problem. `detail` repeats it for System One clients. */
export const responseOf = (problem: Problem): HttpServerResponse.HttpServerResponse => {
  const { message, reason } = problem
  const status = statuses[reason]
  const detail = status === 422
    ? [{ loc: ["body"], msg: message, type: reason }]
    : { error_type: status === 401 ? "authentication_error" : reason, message }
  return HttpServerResponse.jsonUnsafe(
    { ...problem, detail },
    {
      status,
      headers: status === 401
        ? { "www-authenticate": "Bearer" }
        : status === 429 || status === 503
        ? { "retry-after": "1" }
        : {}
    }
  )
}
