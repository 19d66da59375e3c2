import {
  type AppServices,
  Evaluator,
  type EvaluatorError,
  Generator,
  type GeneratorError,
  Journal,
  MemoryStore,
  Progress,
  type RunError
} from "decigraph"
import type { StoreOptions } from "decigraph/store"
import * as Cache from "effect/Cache"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import { makeBackend, makeGenerator } from "./Backends.ts"
import { withLearned } from "./Learning.ts"
import { resolveSettings, type Settings } from "./Settings.ts"
import { showProgress } from "./Terminal.ts"

/** Makes what each name stands for once, when it is first asked for. */
const onDemand = <A, E>(
  lookup: (model: string) => Effect.Effect<A, E>
): Effect.Effect<(model: string) => Effect.Effect<A, E>> =>
  Effect.map(Cache.make({ lookup, capacity: 64 }), (made) => (model) => Cache.get(made, model))

/** Draws the progress of long jobs on standard error. */
export const layerProgress: Layer.Layer<never> = Layer.succeed(Progress, showProgress)

/** The model of the settings, and on first use any other that a node names, behind their learned file if any. */
export const layerEvaluator = (given?: Settings): Layer.Layer<Evaluator, EvaluatorError> =>
  Layer.effect(
    Evaluator,
    Effect.gen(function*() {
      const settings = resolveSettings(given)
      const backendOf = yield* onDemand((model) => makeBackend(model, settings))
      return yield* withLearned(Evaluator.route(yield* backendOf(settings.model), backendOf), settings)
    })
  ).pipe(Layer.provideMerge(layerProgress))

/** The generator of the settings, and on first use any other that a call names. */
export const layerGenerator = (given?: Settings): Layer.Layer<Generator, GeneratorError> =>
  Layer.effect(
    Generator,
    Effect.gen(function*() {
      const settings = resolveSettings(given)
      const generatorOf = yield* onDemand((model) => makeGenerator(model, settings))
      if (settings.generator !== undefined) return Generator.route(yield* generatorOf(settings.generator), generatorOf)
      const write: Generator["Service"]["write"] = (request) =>
        Stream.unwrap(Effect.map(generatorOf("local"), (writer) => writer.write(request)))
      return Generator.route({ model: "local", isNamed: false, write }, generatorOf)
    })
  ).pipe(Layer.provideMerge(layerProgress))

/** The journal and the memory in the database of the settings; without one, they last as long as the process. */
export const layerJournal = (given?: Settings, options?: StoreOptions): Layer.Layer<Journal | MemoryStore, RunError> =>
  Layer.unwrap(Effect.gen(function*() {
    const { db } = resolveSettings(given)
    if (db === undefined) return Layer.merge(Journal.layerMemory, MemoryStore.layerMemory)
    return (yield* Effect.promise(() => import("decigraph/store"))).layer(db, options)
  }))

/** The services of `layer`. */
export type Services = AppServices | Journal

/** All that a program needs from its settings and the environment: the models, the store and a progress bar. */
export const layer = (settings?: Settings): Layer.Layer<Services, EvaluatorError | GeneratorError | RunError> =>
  Layer.mergeAll(layerEvaluator(settings), layerGenerator(settings), layerJournal(settings))
