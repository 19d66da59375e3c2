import * as Effect from "effect/Effect"
import { LRUCache } from "lru-cache"
import { fetchFile, type HubOptions } from "./hub.ts"
import type { Models } from "./Models.ts"
import { once } from "./once.ts"
import { onnxPackages, requirePackages } from "./packages.ts"
import { sharedThread, type ThreadOptions } from "./sharedThread.ts"
import type { MatcherMethods, MatcherSetup } from "./worker/matcher.ts"

const model = "Xenova/all-MiniLM-L6-v2"
const graph = {
  model,
  file: "onnx/model.onnx",
  sha256: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"
}
const tokenizer = {
  model,
  file: "tokenizer.json",
  sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
}

/** Names all that shapes an embedding. Raise the last part whenever pooling changes. */
export const matcherIdentity = `${model}@${graph.sha256.slice(0, 16)}/1`

const cachedBytes = 16_000_000

/** Makes the matcher, which loads on first use. `pooling` is the kind of vector that it gives. */
export const makeMatcher = (
  options: HubOptions & ThreadOptions,
  pooling: keyof MatcherMethods = "embed"
): Models["embed"] => {
  const thread = once(Effect.gen(function*() {
    yield* requirePackages(onnxPackages)
    const setup: Omit<MatcherSetup, "threads"> = {
      graph: yield* fetchFile(graph, options),
      tokenizer: yield* fetchFile(tokenizer, options)
    }
    return yield* sharedThread<MatcherMethods>("matcher", setup, options)
  }))
  const recent = new LRUCache<string, Float32Array>({
    maxSize: cachedBytes,
    sizeCalculation: (vector, text) => vector.byteLength + 2 * text.length
  })
  return (texts) =>
    Effect.forEach(texts, (text) => {
      const known = recent.get(text)
      return known !== undefined ? Effect.succeed(known) : thread.pipe(
        Effect.flatMap((matcher) => matcher.call(pooling, text)),
        Effect.tap((vector) => Effect.sync(() => recent.set(text, vector)))
      )
    })
}
