import {
  Embedder,
  Evaluator,
  type EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  type EvaluatorService,
  hashOf,
  HiddenStates,
  type HiddenStatesService,
  type ReplyWithStates
} from "decigraph"
import { Head } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { join } from "node:path"
import { ask, type Opinion, requireReadable, requireReadableQuestion } from "./internal/ask.ts"
import { cacheFolder } from "./internal/cache.ts"
import { makeEmbedder } from "./internal/embedder.ts"
import { askHead, makeHeads } from "./internal/heads.ts"
import { lessonFor } from "./internal/lesson.ts"
import { makeMatcher, matcherIdentity } from "./internal/matcher.ts"
import { once } from "./internal/once.ts"
import { openModels } from "./internal/openModels.ts"
import type { ReaderOptions } from "./internal/reader.ts"
import { readoutVersion } from "./readout/index.ts"

export { makeEmbedder }

/** Which reader to run, and where its files come from. Every option has a default. */
export type Options = ReaderOptions

/** The embedded models as an evaluator. */
export interface Service extends EvaluatorService {
  /** The absolute path of the reader's converted weights. It downloads and converts them if need be. */
  readonly file: Effect.Effect<string, EvaluatorError>
  /** The same answers, with the reader's hidden state on each question that has no examples. */
  readonly hiddenStates: HiddenStatesService
}

const usageOf = (inputTokens: number): EvaluatorReply["usage"] => ({ inputTokens, outputTokens: 0, cost: 0 })

/**
 * Makes the evaluator that runs in this process, named `local` or `local:SOURCE`. It downloads and loads nothing until
 * it is used, and needs no closing.
 */
export const make = (options: Options = {}): Service => {
  const model = options.source === undefined ? "local" : `local:${options.source}`
  const features = makeMatcher(options, "features")
  const opened = once(Effect.map(openModels(options), (models) => {
    const identity = `local@${hashOf([models.identity, matcherIdentity, readoutVersion, Head.version])}`
    const heads = makeHeads({ ...models, features }, identity, join(cacheFolder(options.cache), "heads"))
    return { models, identity, heads }
  }))

  const weighOne = Effect.fnUntraced(
    function*(
      request: EvaluatorRequest,
      name: string
    ): Effect.fn.Return<Omit<Opinion, "hidden"> & Partial<Opinion>, EvaluatorError> {
      const asked = { facts: request.facts, guidance: request.guidance, question: request.questions[name]! }
      yield* requireReadable(asked)
      const lesson = yield* lessonFor(request, name)
      if (lesson === undefined) yield* requireReadableQuestion(asked)
      const { heads, models } = yield* opened
      if (lesson === undefined) return yield* ask(models, asked)
      const head = yield* heads(lesson, `Learning ${request.node === undefined ? "" : `${request.node}.`}${name}`)
      return yield* askHead({ ...models, features }, head, lesson, asked)
    }
  )

  const weighWithStates = Effect.fnUntraced(
    function*(request: EvaluatorRequest): Effect.fn.Return<ReplyWithStates, EvaluatorError> {
      const weights: Array<[string, ReadonlyArray<number>]> = []
      const states: Array<[string, Float32Array | undefined]> = []
      let inputTokens = 0
      for (const question of Object.keys(request.questions)) {
        const { hidden, probabilities, tokens } = yield* Effect.mapError(
          weighOne(request, question),
          (error) => error.with({ model, question, usage: usageOf(inputTokens), attempts: 1 })
        )
        weights.push([question, probabilities])
        states.push([question, hidden])
        inputTokens += tokens
      }
      return {
        model,
        weights: Object.fromEntries(weights),
        states: Object.fromEntries(states),
        usage: usageOf(inputTokens)
      }
    }
  )

  const identity = Effect.map(opened, ({ identity }) => identity)
  const weigh: EvaluatorService["weigh"] = (request) =>
    Effect.map(weighWithStates(request), ({ usage, weights }) => ({ model, weights, usage }))

  return {
    ...Evaluator.backend({ model, identity, weigh }),
    hiddenStates: { model, identity, weigh: weighWithStates },
    file: Effect.flatMap(opened, ({ models }) => models.file)
  }
}

/** Provides the embedded evaluator, and the two services that learning needs. */
export const layer = (options?: Options): Layer.Layer<Evaluator | Embedder | HiddenStates> =>
  Layer.unwrap(Effect.sync(() => {
    const evaluator = make(options)
    return Layer.mergeAll(
      Evaluator.layer(evaluator),
      Layer.succeed(HiddenStates, evaluator.hiddenStates),
      Layer.succeed(Embedder, makeEmbedder(options))
    )
  }))
