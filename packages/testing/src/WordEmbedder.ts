import { Embedder, type EmbedderService, hashOf } from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** An embedder for tests, with its layer. */
export interface WordEmbedder extends EmbedderService {
  readonly layer: Layer.Layer<Embedder>
}

/** Makes an embedder that needs no model: texts are as close as the words that they share. It cannot be learned on. */
export const wordEmbedder = (dimensions = 256): WordEmbedder => {
  const vectorOf = (text: string): Float32Array => {
    const counts = new Float32Array(dimensions)
    for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [""]) {
      counts[Number.parseInt(hashOf(word).slice(0, 8), 16) % dimensions]!++
    }
    const length = Math.hypot(...counts)
    return counts.map((count) => count / length)
  }
  const unsupported = (): Effect.Effect<never> => Effect.die(new Error("wordEmbedder only embeds texts."))
  const service: EmbedderService = {
    identity: "words",
    embed: (texts) => Effect.sync(() => texts.map(vectorOf)),
    features: unsupported,
    closeness: unsupported
  }
  return { ...service, layer: Layer.succeed(Embedder, service) }
}
