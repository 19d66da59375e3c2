import { type EvaluatorError, hashOf, misconfigured, Progress } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { existsSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { buildOnce } from "./building.ts"
import { cacheFolder, digestOf, onDisk } from "./cache.ts"
import type { Precision } from "./convert/layers.ts"
import { fetchFile, type HubOptions } from "./hub.ts"
import type { Models } from "./Models.ts"
import { once } from "./once.ts"
import { onnxPackages, requirePackages } from "./packages.ts"
import { graphVersion, readerFiles } from "./readerFiles.ts"
import { sharedThread, type ThreadOptions } from "./sharedThread.ts"
import { moduleBeside, Thread } from "./Thread.ts"
import { keepInUse, removeUnusedBeside } from "./unused.ts"
import type { ConverterMethods } from "./worker/converter.ts"
import type { ReaderMethods, ReaderSetup } from "./worker/reader.ts"

/** Which reader to run, and how. */
export interface ReaderOptions extends HubOptions, ThreadOptions {
  /** The hub name or the folder of a FLAN-T5 checkpoint, up to large. Default: `google/flan-t5-base`. */
  readonly source?: string | undefined
  /** A LoRA adapter's file, or false for none. Default: the shipped adapter, for the checkpoint it was trained on. */
  readonly adapter?: string | false | undefined
  /** `fp32` runs the weights as published, which is slower and serves to check `int8`, the default. */
  readonly precision?: Precision | undefined
}

/** The reader, known by its checksums but not yet converted or loaded. */
export interface Reader extends Pick<Models, "isAdapted" | "read" | "score"> {
  /** A hash of the checkpoint, the adapter and the conversion. */
  readonly identity: string
  /** The path of the converted weights. */
  readonly file: Effect.Effect<string, EvaluatorError>
}

const defaultSource = "google/flan-t5-base"

const defaultDigests = {
  "model.safetensors": "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8",
  "config.json": "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940",
  "tokenizer.json": "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a"
}

const FlanConfig = Schema.fromJsonString(Schema.Struct({
  model_type: Schema.Literal("t5"),
  feed_forward_proj: Schema.Literal("gated-gelu"),
  num_layers: Schema.Int,
  num_decoder_layers: Schema.Int,
  num_heads: Schema.Int,
  d_kv: Schema.Int,
  d_model: Schema.Int.check(Schema.isLessThanOrEqualTo(1024)),
  layer_norm_epsilon: Schema.Finite,
  relative_attention_num_buckets: Schema.Int,
  relative_attention_max_distance: Schema.Int
}))

const shippedAdapter = (checkpointDigest: string): string | undefined => {
  const root = import.meta.resolve("decigraph/package.json")
  const path = fileURLToPath(new URL("packages/embedded/assets/adapter.safetensors", root))
  return checkpointDigest === defaultDigests["model.safetensors"] && existsSync(path) ? path : undefined
}

/** Finds the reader that the options name. The default one is pinned, so finding it downloads nothing. */
export const findReader = Effect.fnUntraced(
  function*(options: ReaderOptions): Effect.fn.Return<Reader, EvaluatorError> {
    const { precision = "int8", source = defaultSource } = options
    const cache = cacheFolder(options.cache)
    const pinned = source === defaultSource ? defaultDigests : undefined
    const pathOf = (file: keyof typeof defaultDigests): Effect.Effect<string, EvaluatorError> =>
      fetchFile({ model: source, file, sha256: pinned?.[file] }, options)
    const digest = (file: keyof typeof defaultDigests): Effect.Effect<string, EvaluatorError> =>
      pinned ? Effect.succeed(pinned[file]) : Effect.flatMap(pathOf(file), (path) => digestOf(cache, path))
    const readConfig = Effect.gen(function*() {
      const path = yield* pathOf("config.json")
      return yield* Schema.decodeUnknownEffect(FlanConfig)(yield* onDisk(() => readFile(path, "utf8"))).pipe(
        Effect.mapError(({ message }) =>
          misconfigured(`"${source}" is not a FLAN-T5 of size small, base or large. In its config.json: ${message}`)
        )
      )
    })

    // Refuse what cannot run before downloading its weights.
    yield* requirePackages(onnxPackages)
    if (pinned === undefined) yield* readConfig
    const checkpointDigest = yield* digest("model.safetensors")
    const { adapter: named = shippedAdapter(checkpointDigest) } = options
    const adapter = named === false || named === undefined ? undefined : resolve(named)
    const identity = hashOf([
      checkpointDigest,
      yield* digest("config.json"),
      yield* digest("tokenizer.json"),
      adapter && (yield* digestOf(cache, adapter)),
      precision,
      graphVersion
    ])

    const folder = join(cache, "readers", identity)
    const convert = Effect.gen(function*() {
      const config = yield* readConfig
      const job = { config, checkpoint: yield* pathOf("model.safetensors"), adapter, precision, folder }
      const report = yield* Progress
      yield* Thread.briefly<ConverterMethods>(
        moduleBeside(import.meta.url, "worker/converter"),
        (thread) => thread.call("convert", job, (done, total) => report({ task: `Converting ${source}`, done, total }))
      ).pipe(Effect.mapError(({ message }) => misconfigured(message)))
    })
    const thread = once(Effect.gen(function*() {
      yield* keepInUse(folder)
      yield* buildOnce(cache, folder, convert)
      yield* removeUnusedBeside(folder)
      const setup: Omit<ReaderSetup, "threads"> = { folder, tokenizer: yield* pathOf("tokenizer.json") }
      return yield* sharedThread<ReaderMethods>("reader", setup, options)
    }))
    return {
      identity,
      isAdapted: adapter !== undefined,
      file: Effect.as(thread, join(folder, readerFiles.weights)),
      read: (prompt, labels) => Effect.flatMap(thread, (reader) => reader.call("read", { prompt, labels })),
      score: (prompt, labels) => Effect.flatMap(thread, (reader) => reader.call("score", { prompt, labels }))
    }
  }
)
