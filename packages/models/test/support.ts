import { evaluate, Evaluator, noul, prepareRequest, type QuestionMap } from "decigraph"
import { remoteEvaluator, type RemoteOptions } from "decigraph/models"
import * as ConfigProvider from "effect/ConfigProvider"
import * as Effect from "effect/Effect"
import { type Handler, serve } from "./mockServer.ts"

/** The plainest question map. */
export const yesOrNo = { q: noul("Is it so?") }

/** Runs an effect with these variables in place of the environment. */
export const withEnvironment = (env: Record<string, string>) => <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.provideService(effect, ConfigProvider.ConfigProvider, ConfigProvider.fromEnv({ env }))

/** A remote model on a mock, which retries at once. `weigh` gives its raw reply, and `ask` its answers. */
export const onMock = Effect.fnUntraced(function*(model: string, handler: Handler, options: RemoteOptions = {}) {
  const { baseUrl, requests } = yield* serve(handler)
  const evaluator = yield* remoteEvaluator(model, { baseUrl, apiKey: "", retry: { delay: 0 }, ...options })
  return {
    requests,
    evaluator,
    weigh: (questions: QuestionMap = yesOrNo, facts: unknown = "Facts", guidance?: string) =>
      Effect.flatMap(prepareRequest({ facts, questions, guidance }), evaluator.weigh),
    ask: <const Q extends QuestionMap<never>>(questions: Q) =>
      Effect.provideService(
        Effect.map(evaluate({ facts: "Facts", questions }), ({ answers }) => answers),
        Evaluator,
        evaluator
      )
  }
})
