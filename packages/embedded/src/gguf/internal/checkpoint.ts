import { type EvaluatorError, hashOf, misconfigured, Progress } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { buildOnce } from "../../internal/building.ts"
import { cacheFolder, digestOf, onDisk } from "../../internal/cache.ts"
import { fetchFile, type HubOptions } from "../../internal/hub.ts"
import { moduleBeside, Thread } from "../../internal/Thread.ts"
import { LlamaConfig } from "./convert/config.ts"
import type { GgufConverterMethods } from "./convert/worker.ts"
import type { Source } from "./source.ts"

/** The embedded writer's checkpoint. */
export const writerSource = "HuggingFaceTB/SmolLM2-360M-Instruct"

const writerDigests: Readonly<Record<string, string>> = {
  "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
  "config.json": "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"
}

/** Raise it whenever the converter would write another file from the same checkpoint. */
const converterVersion = 1

const Architecture = Schema.Struct({ model_type: Schema.optional(Schema.String) })
const TokenizerSettings = Schema.Struct({ chat_template: Schema.optional(Schema.Unknown) })
const ShardIndex = Schema.Struct({ weight_map: Schema.Record(Schema.String, Schema.String) })

/** Finds a Llama checkpoint by its hub name or folder. Any other is refused before its weights are downloaded. */
export const findCheckpoint = Effect.fnUntraced(
  function*(model: string, options: HubOptions): Effect.fn.Return<Source, EvaluatorError> {
    const cache = cacheFolder(options.cache)
    const refusal = (cause: string): EvaluatorError =>
      misconfigured(
        `"${model}" cannot be converted to GGUF. ${cause.replace(/\.?$/, ".")} ` +
          "Name a GGUF file instead: a path, or hf:OWNER/NAME/FILE.gguf."
      )
    const pathOf = (file: string): Effect.Effect<string, EvaluatorError> =>
      fetchFile({ model, file, sha256: model === writerSource ? writerDigests[file] : undefined }, options)
    const readJson = Effect.fnUntraced(function*<A>(file: string, schema: Schema.Codec<A, unknown>) {
      const path = yield* pathOf(file)
      const text = yield* onDisk(() => readFile(path, "utf8"))
      return yield* Schema.decodeUnknownEffect(Schema.fromJsonString(schema))(text).pipe(
        Effect.mapError(({ message }) => refusal(`In its ${file}: ${message.replaceAll(/\s+/g, " ")}`))
      )
    })
    const inThread = (run: (thread: Thread<GgufConverterMethods>) => Effect.Effect<void, EvaluatorError>) =>
      Thread.briefly(moduleBeside(import.meta.url, "convert/worker"), run).pipe(
        Effect.mapError(({ message }) => refusal(message))
      )
    const isMissing = (error: EvaluatorError): boolean => error.reason === "Misconfigured"

    const configPath = yield* Effect.catchIf(pathOf("config.json"), isMissing, ({ message }) => refusal(message))
    const { model_type: architecture = "unknown" } = yield* readJson("config.json", Architecture)
    if (architecture !== "llama") {
      return yield* refusal(`Its architecture is ${JSON.stringify(architecture)}, and only "llama" is converted.`)
    }
    const config = yield* readJson("config.json", LlamaConfig)
    const hasTemplate = Boolean((yield* readJson("tokenizer_config.json", TokenizerSettings)).chat_template)
    const tokenizer = {
      tokenizer: yield* pathOf("tokenizer.json"),
      settings: yield* pathOf("tokenizer_config.json"),
      template: hasTemplate
        ? undefined
        : yield* Effect.catchIf(pathOf("chat_template.jinja"), isMissing, () => Effect.undefined)
    }
    const identityOf = (paths: ReadonlyArray<string | undefined>): Effect.Effect<string, EvaluatorError> =>
      Effect.forEach(paths.filter((path) => path !== undefined), (path) => digestOf(cache, path)).pipe(
        Effect.map((digests) => hashOf([converterVersion, digests]))
      )
    // An empty folder records that the tokenizer has passed, which spares later starts the check.
    yield* buildOnce(
      cache,
      join(cache, "gguf", "tokenizers", yield* identityOf(Object.values(tokenizer))),
      inThread((thread) => thread.call("checkTokenizer", { config, tokenizer }))
    )

    const shards = yield* pathOf("model.safetensors").pipe(
      Effect.map((path) => [path]),
      Effect.catch((error) =>
        readJson("model.safetensors.index.json", ShardIndex).pipe(
          Effect.mapError(() => error),
          Effect.flatMap(({ weight_map }) => Effect.forEach(new Set(Object.values(weight_map)), pathOf))
        )
      )
    )
    const identity = yield* identityOf([configPath, ...Object.values(tokenizer), ...shards])

    const folder = join(cache, "gguf", identity)
    const output = join(folder, "model-q8_0.gguf")
    const convert = Effect.flatMap(Progress, (report) =>
      inThread((thread) =>
        thread.call(
          "convert",
          { config, tokenizer, shards, output },
          (done, total) => report({ task: `Converting ${model}`, done, total })
        )
      ))
    return { identity: Effect.succeed(identity), file: Effect.as(buildOnce(cache, folder, convert), output) }
  }
)
