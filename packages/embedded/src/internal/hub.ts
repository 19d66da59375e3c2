import { type EvaluatorError, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { ensure } from "./building.ts"
import { cacheFolder, digestOf, readIfPresent } from "./cache.ts"
import { download } from "./download.ts"

/** Where models come from, and where they are kept. */
export interface HubOptions {
  /**
   * The model hub's URL, or a folder that stands in for it and holds `OWNER/NAME/FILE`. Default: `DECIGRAPH_HUB`,
   * else `HF_ENDPOINT`, else Hugging Face.
   */
  readonly hub?: string | undefined
  /** The folder for downloads and all that is made from them. Default: `DECIGRAPH_CACHE`, else `~/.cache/decigraph`. */
  readonly cache?: string | undefined
}

/** One file of a model. */
export interface ModelFile {
  /** A hub name such as `google/flan-t5-base`, or a folder that holds the model's files. */
  readonly model: string
  readonly file: string
  /** The checksum that the file must have. Default: the one that the hub declares, if it does. */
  readonly sha256?: string | undefined
}

const hubName = /^\w[\w.-]*\/\w[\w.-]*$/

const inFolder = Effect.fnUntraced(
  function*(wanted: ModelFile, folder: string, cache: string): Effect.fn.Return<string, EvaluatorError> {
    const path = resolve(folder, wanted.file)
    if (!existsSync(path)) return yield* misconfigured(`The model "${wanted.model}" needs ${path}, which is missing.`)
    if (wanted.sha256 === undefined || wanted.sha256 === (yield* digestOf(cache, path))) return path
    return yield* misconfigured(`${path} does not have the checksum ${wanted.sha256}. Copy it again.`)
  }
)

/** The absolute path of a sound copy of a model's file. It is downloaded only if the cache has none. */
export const fetchFile = Effect.fnUntraced(
  function*(wanted: ModelFile, options: HubOptions = {}): Effect.fn.Return<string, EvaluatorError> {
    const { file, model } = wanted
    const cache = cacheFolder(options.cache)
    const hub = options.hub || process.env.DECIGRAPH_HUB || process.env.HF_ENDPOINT || "https://huggingface.co"
    if (!hubName.test(model) || existsSync(join(model, file))) return yield* inFolder(wanted, model, cache)
    if (!/^https?:\/\//.test(hub)) return yield* inFolder(wanted, join(hub, model), cache)
    // The address may hold a secret, so no message repeats it.
    const address = URL.parse(hub)
    if (address === null) return yield* misconfigured("The model hub's address is not a valid URL.")
    if (address.username || address.password) {
      return yield* misconfigured("The model hub's address holds a login, and only a hub that needs none can be used.")
    }
    if (file.split(/[/\\]/).includes("..")) return yield* misconfigured(`"${file}" is not a file inside ${model}.`)

    const path = join(cache, "hub", model, file)
    const isSound = Effect.gen(function*() {
      const expected = wanted.sha256 ?? (yield* readIfPresent(`${path}.sha256`))
      return expected === (yield* digestOf(cache, path))
    })
    const url = `${hub.replace(/\/+$/, "")}/${model}/resolve/main/${file}`
    yield* ensure(path, Effect.orElseSucceed(isSound, () => false), download(wanted, url, cache, path))
    return path
  }
)
