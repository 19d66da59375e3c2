import {
  Evaluator,
  type EvaluatorError,
  type EvaluatorService,
  Generator,
  type GeneratorChunk,
  GeneratorError,
  type GeneratorService,
  hashOf
} from "decigraph"
import { ChatReadout } from "decigraph/models"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { writerSource } from "./internal/checkpoint.ts"
import { openModel } from "./internal/open.ts"
import type { RunOptions } from "./internal/options.ts"
import { batchSize } from "./internal/prompt.ts"
import { weigh } from "./internal/read.ts"
import { write } from "./internal/write.ts"

/** Which model to run, and how. */
export interface Options extends RunOptions {
  /**
   * A GGUF file, one on the hub (`hf:OWNER/NAME/FILE.gguf`), or the hub name or folder of a Llama-architecture
   * checkpoint, which is converted once.
   */
  readonly source: string
}

/** Which model writes. Without a source, it is the embedded writer. */
export interface GeneratorOptions extends RunOptions {
  readonly source?: Options["source"] | undefined
}

/** A service that runs on a GGUF file. */
export interface WithFile {
  /** The file's absolute path. It is downloaded or converted if need be. */
  readonly file: Effect.Effect<string, EvaluatorError>
}

/**
 * Makes an evaluator named `gguf:SOURCE`, which reads a chat model's label logprobs in this process. It downloads and
 * loads nothing until it is used, and needs no closing.
 */
export const evaluator = (options: Options): EvaluatorService & WithFile => {
  const model = `gguf:${options.source}`
  const { file, identity, use } = openModel(options.source, options)
  const backend = Evaluator.backend({
    model,
    identity: Effect.map(identity, (weights) => `gguf@${hashOf([weights, ChatReadout.version, batchSize])}`),
    weigh: (request) =>
      Effect.mapError(use((engine) => weigh(engine, model, request)), (error) => error.with({ model }))
  })
  return { ...backend, file }
}

/**
 * Makes a generator named `gguf:SOURCE`, or `local` for the embedded writer. It downloads and loads nothing until it is
 * used, and needs no closing. The default temperature is 0.
 */
export const generator = (options: GeneratorOptions = {}): GeneratorService & WithFile => {
  const model = options.source === undefined ? "local" : `gguf:${options.source}`
  const { file, use } = openModel(options.source ?? writerSource, options)
  const backend = Generator.backend({
    model,
    // The model never waits for the stream's reader, who may need that same model to judge what it has written.
    write: (request) =>
      Stream.callback<GeneratorChunk, GeneratorError>((queue) =>
        use((engine) => write(engine, request, (chunk) => Queue.offerUnsafe(queue, chunk))).pipe(
          Effect.mapError((error) => GeneratorError.from(error.with({ model }))),
          Queue.into(queue)
        )
      )
  })
  return { ...backend, file }
}

/** Provides a GGUF model as the evaluator. */
export const layerEvaluator = (options: Options): Layer.Layer<Evaluator> =>
  Layer.sync(Evaluator, () => evaluator(options))

/** Provides a GGUF model, or the embedded writer, as the generator. */
export const layerGenerator = (options?: GeneratorOptions): Layer.Layer<Generator> =>
  Layer.sync(Generator, () => generator(options))
