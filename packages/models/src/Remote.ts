import {
  Evaluator,
  type EvaluatorError,
  type EvaluatorService,
  Generator,
  GeneratorError,
  type GeneratorService,
  misconfigured
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { chatEvaluator } from "./internal/chatEvaluator.ts"
import { chatGenerator } from "./internal/chatGenerator.ts"
import { Connection } from "./internal/Connection.ts"
import { decisionsEvaluator, systemOneEvaluator } from "./internal/decisionApis.ts"
import { openAi, presets, typeSafe } from "./internal/presets.ts"
import { settingsOf } from "./internal/settings.ts"
import type { RemoteOptions } from "./RemoteOptions.ts"

const decisionApis = new Map([
  ["systemone", { provider: typeSafe, make: systemOneEvaluator }],
  ["decisions", { provider: openAi, make: decisionsEvaluator }]
])

/** The prefixes of chat models, which can both judge and write. */
export const chatPrefixes: ReadonlyArray<string> = [...presets.keys()]

/** The prefixes of all remote models. */
export const remotePrefixes: ReadonlyArray<string> = [...decisionApis.keys(), ...chatPrefixes]

/** Splits at the first colon: a name may have more, as `ollama:qwen3:4b` does. */
const parse = (
  model: string,
  prefixes: ReadonlyArray<string>
): Effect.Effect<{ readonly prefix: string; readonly name: string }, EvaluatorError> => {
  const [prefix = "", ...rest] = model.split(":")
  const name = rest.join(":").trim()
  return prefixes.includes(prefix) && name !== "" ? Effect.succeed({ prefix, name }) : Effect.fail(
    misconfigured(`"${model}" must be PREFIX:NAME, with one of the prefixes ${prefixes.join(", ")}.`, model)
  )
}

/**
 * Makes the evaluator for `systemone:NAME`, `decisions:NAME` or `PRESET:NAME`. It checks the settings, and sends nothing
 * until it is asked a question. It has a timeout, retries and a bound on concurrency of its own.
 */
export const remoteEvaluator = Effect.fnUntraced(
  function*(model: string, options: RemoteOptions = {}): Effect.fn.Return<EvaluatorService, EvaluatorError> {
    const { name, prefix } = yield* parse(model, remotePrefixes)
    const api = decisionApis.get(prefix)
    if (api !== undefined) return api.make(new Connection(yield* settingsOf(model, api.provider, options)), name)
    const preset = presets.get(prefix)!
    return chatEvaluator(new Connection(yield* settingsOf(model, preset, options)), name, preset.dialect(name))
  }
)

/** Makes the generator for `PRESET:NAME`. While it streams, the timeout applies to each pause. */
export const remoteGenerator = (
  model: string,
  options: RemoteOptions = {}
): Effect.Effect<GeneratorService, GeneratorError> =>
  Effect.gen(function*() {
    const { name, prefix } = yield* parse(model, chatPrefixes)
    const preset = presets.get(prefix)!
    return chatGenerator(new Connection(yield* settingsOf(model, preset, options, true)), name, preset.dialect(name))
  }).pipe(Effect.mapError((error) => GeneratorError.from(error)))

/** Provides `remoteEvaluator`. */
export const layerRemoteEvaluator = (model: string, options?: RemoteOptions): Layer.Layer<Evaluator, EvaluatorError> =>
  Layer.effect(Evaluator, remoteEvaluator(model, options))

/** Provides `remoteGenerator`. */
export const layerRemoteGenerator = (model: string, options?: RemoteOptions): Layer.Layer<Generator, GeneratorError> =>
  Layer.effect(Generator, remoteGenerator(model, options))
