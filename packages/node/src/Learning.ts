import { Embedder, EvaluatorError, type EvaluatorService, HiddenStates } from "decigraph"
import type { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { makeBackend } from "./Backends.ts"
import { writeText } from "./Files.ts"
import { InputError } from "./InputError.ts"
import { type FileName, nameOf, readText } from "./internal/text.ts"
import { type ResolvedSettings, resolveSettings, type Settings } from "./Settings.ts"

const embedded = Effect.promise(() => import("decigraph/embedded"))
const tuning = Effect.promise(() => import("decigraph/tuning"))

/** The embedded matcher, which loads on first use. */
export const layerEmbedder: Layer.Layer<Embedder> = Layer.effect(
  Embedder,
  Effect.map(embedded, ({ Embedded }) => Embedded.makeEmbedder())
)

/** What `Learned.fit` needs beside the Evaluator: the embedder, and the model's hidden states if it shows them. */
export const layerLearning = (given?: Settings): Layer.Layer<Embedder, EvaluatorError> =>
  Layer.unwrap(Effect.gen(function*() {
    const settings = resolveSettings(given)
    const { hiddenStates } = yield* makeBackend(settings.model, settings)
    return Layer.merge(layerEmbedder, hiddenStates ? Layer.succeed(HiddenStates, hiddenStates) : Layer.empty)
  }))

/** Reads and checks a learned file. */
export const readLearned = Effect.fnUntraced(function*(file: FileName): Effect.fn.Return<Learned.File, InputError> {
  const text = yield* Effect.try({ try: () => readText(file), catch: (cause) => cause as InputError })
  return yield* Effect.mapError(
    (yield* tuning).Learned.parse(text),
    ({ message }) => new InputError({ message: `${nameOf(file)}: ${message}` })
  )
})

/** Saves a learned file. One that is already there is replaced whole, or not at all. */
export const writeLearned = (path: string, file: Learned.File): Effect.Effect<void, InputError> =>
  writeText(path, `${JSON.stringify(file)}\n`)

/** An evaluator with the learned file of the settings in front of it, if they name one. */
export const withLearned = Effect.fnUntraced(
  function*(evaluator: EvaluatorService, settings: ResolvedSettings): Effect.fn.Return<EvaluatorService, Error> {
    const { handOnBelow, learned } = settings
    if (learned === undefined) {
      return handOnBelow === undefined
        ? evaluator
        : yield* new InputError({ message: "A cut-off for handing on needs a learned file. Name one with --learned." })
    }
    const file = yield* readLearned(learned)
    return yield* Effect.provide(
      (yield* tuning).Learned.wrap(file, evaluator, { handOnBelow }),
      layerLearning(settings)
    )
  },
  Effect.mapError(({ message }) => new EvaluatorError({ reason: "Misconfigured", message }))
)
