import { type EvaluatorError, hashOf, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"
import { existsSync, statSync } from "node:fs"
import { resolve } from "node:path"
import { cacheFolder, digestOf } from "../../internal/cache.ts"
import { fetchFile, type HubOptions } from "../../internal/hub.ts"
import { findCheckpoint } from "./checkpoint.ts"

/** A model that is known by its checksums, but may not be converted yet. */
export interface Source {
  readonly identity: Effect.Effect<string, EvaluatorError>
  /** The absolute path of its GGUF file. */
  readonly file: Effect.Effect<string, EvaluatorError>
}

const hubPrefix = /^(?:(?:hf|huggingface):(?:\/\/)?|(?:https:\/\/)?(?:huggingface|hf)\.co\/)/
const hubPath = /^(\w[\w.-]*\/\w[\w.-]*)(?:\/(?:(?:resolve|blob)\/main\/)?([^?#]+\.gguf)(?:\?.*)?)?$/i
const partNumber = /-\d{5}-of-(\d{5})(?=\.gguf$)/i

/** A large model comes in numbered files. llama.cpp opens the first, and finds the others beside it. */
const partsOf = (file: string): ReadonlyArray<string> => {
  const count = partNumber.exec(file)?.[1]
  if (count === undefined) return [file]
  return Array.from(
    { length: Math.max(1, Number(count)) },
    (_, index) => file.replace(partNumber, `-${String(index + 1).padStart(5, "0")}-of-${count}`)
  )
}

const fromFiles = (paths: ReadonlyArray<string>, options: HubOptions): Source => ({
  identity: Effect.map(Effect.forEach(paths, (path) => digestOf(cacheFolder(options.cache), path)), hashOf),
  file: Effect.succeed(paths[0]!)
})

/** Finds the model that a source names: on disk if it is there, and else on the hub. */
export const findSource = Effect.fnUntraced(
  function*(source: string, options: HubOptions): Effect.fn.Return<Source, EvaluatorError> {
    if (existsSync(source)) {
      const path = resolve(source)
      return statSync(path).isDirectory() ? yield* findCheckpoint(path, options) : fromFiles(partsOf(path), options)
    }
    const [, model, file] = hubPath.exec(source.replace(hubPrefix, "")) ?? []
    if (model === undefined || /\.gguf$/i.test(model)) {
      return yield* misconfigured(
        `There is no file or folder "${source}". Name a GGUF file on disk, one on the hub as ` +
          "hf:OWNER/NAME/FILE.gguf, or a Llama checkpoint as OWNER/NAME or as a folder."
      )
    }
    if (file === undefined) return yield* findCheckpoint(model, options)
    return fromFiles(yield* Effect.forEach(partsOf(file), (part) => fetchFile({ model, file: part }, options)), options)
  }
)
