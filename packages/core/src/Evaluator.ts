import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { EvaluatorError } from "./EvaluatorError.ts"
import type { Json, JsonObject } from "./Json.ts"
import type { QuestionMap } from "./Question.ts"
import type { Usage } from "./Usage.ts"

/** A checked request, as a back end or a wrapper sees it. */
export interface EvaluatorRequest {
  readonly facts: Json
  readonly questions: QuestionMap
  /** Markdown that says how to judge, already filled in. */
  readonly guidance?: string | undefined
  /**
   * Labelled rows. A column named like a question is its label (see `labelIndex`), and a column named like a key of
   * the facts is that fact. A back end that cannot learn ignores them.
   */
  readonly examples?: ReadonlyArray<JsonObject> | undefined
  /** Asks for a model other than the default. `Evaluator.route` resolves it. */
  readonly model?: string | undefined
  /** The node that asks, for spans and progress. It never changes an answer. */
  readonly node?: string | undefined
}

/** What a back end returns: label weights, and what they cost. */
export interface EvaluatorReply {
  /** For each question, a weight of 0 or more per label, in the order of `labelsOf`. They need not add up to 1. */
  readonly weights: { readonly [question: string]: ReadonlyArray<number> }
  /** The model that answered, as it reports itself. */
  readonly model: string
  readonly usage: Usage
  /** How many times a model was called. Default: 1. An answer from a cache has 0. */
  readonly attempts?: number | undefined
}

/** A model that weighs labels, or a wrapper around one. */
export interface EvaluatorService {
  /** The default model as configured, such as `local` or `openai:gpt-4.1-mini`. */
  readonly model: string
  /** Names all that shapes a model's answers, such as its weights and readout. It is part of a fingerprint. */
  readonly identity: (model?: string) => Effect.Effect<string, EvaluatorError>
  readonly weigh: (request: EvaluatorRequest) => Effect.Effect<EvaluatorReply, EvaluatorError>
}

/** The service behind `evaluate` and every decision node. */
export class Evaluator extends Context.Service<Evaluator, EvaluatorService>()("decigraph/Evaluator") {
  /** Makes a back end for one model. It refuses a request that names another, which only a router can serve. */
  static backend(options: {
    readonly model: string
    /** Default: the model's name. */
    readonly identity?: Effect.Effect<string, EvaluatorError>
    readonly weigh: EvaluatorService["weigh"]
  }): EvaluatorService {
    const only = <A>(model: string | undefined, run: () => Effect.Effect<A, EvaluatorError>) =>
      model === undefined || model === options.model ? Effect.suspend(run) : Effect.fail(
        new EvaluatorError({
          reason: "Misconfigured",
          message: `The model "${model}" was asked for, but this evaluator has only "${options.model}". ` +
            "Add it with Evaluator.route."
        })
      )
    return {
      model: options.model,
      identity: (model) => only(model, () => options.identity ?? Effect.succeed(options.model)),
      weigh: (request) => only(request.model, () => options.weigh(request))
    }
  }

  /** Sends each request that names a model to the evaluator that `resolve` gives, and all others to `main`. */
  static route(
    main: EvaluatorService,
    resolve: (model: string) => Effect.Effect<EvaluatorService, EvaluatorError>
  ): EvaluatorService {
    const pick = (model: string | undefined) =>
      model === undefined || model === main.model ? Effect.succeed(main) : resolve(model)
    return {
      model: main.model,
      identity: (model) => Effect.flatMap(pick(model), (picked) => picked.identity()),
      weigh: (request) =>
        Effect.flatMap(pick(request.model), (picked) => picked.weigh({ ...request, model: undefined }))
    }
  }

  /** Provides an evaluator that is already made. */
  static layer(service: EvaluatorService): Layer.Layer<Evaluator> {
    return Layer.succeed(Evaluator, service)
  }
}
