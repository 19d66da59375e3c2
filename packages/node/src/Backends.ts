import {
  type EvaluatorError,
  type EvaluatorService,
  GeneratorError,
  type GeneratorService,
  type HiddenStatesService,
  misconfigured
} from "decigraph"
import * as Effect from "effect/Effect"
import type { ResolvedSettings } from "./Settings.ts"

/** One model, with no router around it. */
export interface Backend extends EvaluatorService {
  /** The absolute path of its weights, if it runs in this process. */
  readonly file?: Effect.Effect<string, EvaluatorError>
  readonly hiddenStates?: HiddenStatesService
}

/** Splits a name such as `ollama:qwen3:4b` at its first colon. */
const partsOf = (model: string): { readonly provider: string; readonly name: string | undefined } => {
  const colon = model.indexOf(":")
  return colon < 0
    ? { provider: model, name: undefined }
    : { provider: model.slice(0, colon), name: model.slice(colon + 1) }
}

/** Whether a model runs in this process, so that nothing leaves the machine. */
export const isEmbedded = (model: string): boolean => ["local", "gguf"].includes(partsOf(model).provider)

/** The base URL is for the first remote provider in the settings, so another provider's key is never sent to it. */
const baseUrlFor = (model: string, settings: ResolvedSettings): string | undefined => {
  const owner = [settings.model, settings.generator].find((named) => named !== undefined && !isEmbedded(named))
  return partsOf(owner ?? model).provider === partsOf(model).provider ? settings.baseUrl : undefined
}

const embedded = Effect.promise(() => import("decigraph/embedded"))
const remote = Effect.promise(() => import("decigraph/models"))

/** Makes the back end that a name stands for. Only its own code is imported, and no model is loaded yet. */
export const makeBackend = Effect.fnUntraced(function*(
  model: string,
  settings: ResolvedSettings
): Effect.fn.Return<Backend, EvaluatorError> {
  const { name, provider } = partsOf(model)
  if (provider === "local" && name !== "") return (yield* embedded).Embedded.make(name ? { source: name } : {})
  if (provider === "gguf" && name) return (yield* embedded).Gguf.evaluator({ source: name })
  const { remoteEvaluator, remotePrefixes } = yield* remote
  if (remotePrefixes.includes(provider)) return yield* remoteEvaluator(model, { baseUrl: baseUrlFor(model, settings) })
  return yield* misconfigured(
    `There is no model "${model}". Use local, local:SOURCE, gguf:SOURCE, or PREFIX:NAME with one of ` +
      `${remotePrefixes.join(", ")}.`
  )
})

/** Makes the generator that a name stands for, as lazily as `makeBackend`. */
export const makeGenerator = Effect.fnUntraced(function*(
  model: string,
  settings: ResolvedSettings
): Effect.fn.Return<GeneratorService, GeneratorError> {
  const { name, provider } = partsOf(model)
  if (model === "local" || provider === "gguf" && name) return (yield* embedded).Gguf.generator({ source: name })
  const { chatPrefixes, remoteGenerator } = yield* remote
  if (chatPrefixes.includes(provider)) return yield* remoteGenerator(model, { baseUrl: baseUrlFor(model, settings) })
  return yield* GeneratorError.from(misconfigured(
    `There is no generator "${model}". Use local, gguf:SOURCE, or PREFIX:NAME with one of ${chatPrefixes.join(", ")}.`
  ))
})
