import {
  Evaluator,
  EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  type EvaluatorService,
  hashOf
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { ask, requireReadable } from "./internal/ask.ts"
import { matcherIdentity } from "./internal/matcher.ts"
import { once } from "./internal/once.ts"
import { openModels } from "./internal/openModels.ts"
import type { ReaderOptions } from "./internal/reader.ts"
import { readoutVersion } from "./readout/index.ts"

/** Which reader to run, and where its files come from. Every option has a default. */
export type Options = ReaderOptions

/** The embedded models as an evaluator. */
export interface Service extends EvaluatorService {
  /** The absolute path of the reader's converted weights. It downloads and converts them if need be. */
  readonly file: Effect.Effect<string, EvaluatorError>
  /** A unit vector for each text, from the matcher. */
  readonly embed: (texts: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<Float32Array>, EvaluatorError>
}

/**
 * Makes the evaluator that runs in this process, named `local` or `local:SOURCE`. It downloads and loads nothing until
 * it is used, and needs no closing.
 */
export const make = (options: Options = {}): Service => {
  const model = options.source === undefined ? "local" : `local:${options.source}`
  const opened = once(openModels(options))
  const identity = once(
    Effect.map(opened, (models) => `local@${hashOf([models.identity, matcherIdentity, readoutVersion])}`)
  )

  const weigh = Effect.fnUntraced(
    function*(request: EvaluatorRequest): Effect.fn.Return<EvaluatorReply, EvaluatorError> {
      const { facts, guidance } = request
      const models = yield* opened
      const weights: Array<[string, ReadonlyArray<number>]> = []
      let inputTokens = 0
      for (const [name, question] of Object.entries(request.questions)) {
        const asked = { facts, guidance, question }
        const { probabilities, tokens } = yield* requireReadable(asked).pipe(
          Effect.andThen(ask(models, asked)),
          Effect.mapError(({ message, reason }) =>
            new EvaluatorError({ reason, message, model, question: name, usage: usageOf(inputTokens) })
          )
        )
        weights.push([name, probabilities])
        inputTokens += tokens
      }
      return { model, weights: Object.fromEntries(weights), usage: usageOf(inputTokens) }
    }
  )

  return {
    ...Evaluator.backend({ model, identity, weigh }),
    file: Effect.flatMap(opened, (models) => models.file),
    embed: (texts) => Effect.flatMap(opened, (models) => models.embed(texts))
  }
}

const usageOf = (inputTokens: number): EvaluatorReply["usage"] => ({ inputTokens, outputTokens: 0, cost: 0 })

/** Provides the embedded evaluator. */
export const layer = (options?: Options): Layer.Layer<Evaluator> => Layer.sync(Evaluator, () => make(options))
