import { evaluate, Evaluator } from "decigraph"
import { SystemOne } from "decigraph/models"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import { Api } from "../api/Api.ts"
import { readJson } from "./body.ts"
import { refuse, reply } from "./replies.ts"
import type { Site } from "./Site.ts"
import { atMost, stopping } from "./Workload.ts"

/** The handlers of health and of the System One routes. */
export const serviceHandlers = ({ app, keys, limits, workload }: Site) =>
  HttpApiBuilder.group(
    Api,
    "service",
    Effect.fnUntraced(function*(handlers) {
      const evaluator = yield* Evaluator
      const admit = atMost(limits.evaluations, "evaluations")
      const health = { ok: true, needsKey: keys.isRequired, graph: app?.graph.name }
      const model = {
        name: evaluator.model,
        description: "It answers every request, whichever model that names. The date is when the server started.",
        release_date: new Date().toISOString().slice(0, 10)
      }

      const systemOne = Effect.gen(function*() {
        // The request's `model` is left out: a caller must not send facts elsewhere, spend a key or start a download.
        const { facts, questions } = yield* SystemOne.readRequest(yield* readJson(limits))
        if (Object.keys(questions).length > limits.questions) {
          return yield* refuse("BadRequest", `A request may have at most ${limits.questions} questions.`)
        }
        return SystemOne.writeResponse(questions, yield* admit(evaluate({ facts, questions })))
      }).pipe(Effect.provideService(Evaluator, evaluator), reply)

      return handlers
        .handle("health", () => workload.isStopping() ? stopping : reply(Effect.succeed(health)))
        .handle("models", () => Effect.succeed({ models: [model] }))
        .handleRaw("systemOne", () => systemOne)
    })
  )
