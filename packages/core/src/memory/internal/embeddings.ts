import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Embedder } from "../../Embedder.ts"
import type { EvaluatorError } from "../../EvaluatorError.ts"
import { PlainText } from "../Item.ts"
import { MemoryError } from "../MemoryError.ts"
import type { Collection } from "../MemoryStore.ts"
import { invalid } from "./checks.ts"

/** The most that pgvector can hold. */
const maxDimensions = 16_000

/** A vector, and the name of the model that made it. */
export const Embedding = Schema.Struct({
  model: PlainText.check(Schema.isMinLength(1)),
  vector: Schema.Union([Schema.instanceOf(Float32Array), Schema.Array(Schema.Finite)]) as Schema.Codec<
    Float32Array | ReadonlyArray<number>
  >
})

/** A vector, and the name of the model that made it. */
export type Embedding = typeof Embedding.Type

/** An embedding that has been checked, and scaled to unit length. */
export interface UnitEmbedding extends Embedding {
  readonly vector: Float32Array
}

const atUnitLength = ({ model, vector }: Embedding): Effect.Effect<UnitEmbedding, MemoryError> => {
  if (vector.length > maxDimensions) {
    return Effect.fail(invalid(`An embedding has ${vector.length} dimensions, and the limit is ${maxDimensions}.`))
  }
  let squares = 0
  for (const value of vector) squares += value * value
  if (squares === 0 || !Number.isFinite(squares)) {
    return Effect.fail(invalid("An embedding must hold finite numbers, and at least one that is not 0."))
  }
  const [unit, length] = [new Float32Array(vector.length), Math.sqrt(squares)]
  for (let at = 0; at < unit.length; at++) unit[at] = vector[at]! / length
  return Effect.succeed({ model, vector: unit })
}

/** The embedding that was given, or else the text's. Only the second needs the Embedder. */
export const embeddingOf = Effect.fnUntraced(function*(
  { embedding, text = "" }: { readonly text?: string | undefined; readonly embedding?: Embedding | undefined }
): Effect.fn.Return<UnitEmbedding, MemoryError | EvaluatorError, Embedder> {
  if (embedding !== undefined) return yield* atUnitLength(embedding)
  const embedder = yield* Embedder
  const [vector] = yield* embedder.embed([text])
  return yield* atUnitLength({ model: embedder.identity, vector: vector! })
})

/** Refuses an embedding that cannot be compared with a collection's. */
export const checkFit = (collection: Collection, { model, vector }: Embedding): Effect.Effect<void, MemoryError> =>
  model === collection.model && vector.length === collection.dimensions ? Effect.void : Effect.fail(
    new MemoryError({
      reason: "WrongEmbedding",
      message: `Collection "${collection.name}" takes embeddings of ${collection.dimensions} dimensions from ` +
        `"${collection.model}", and this one has ${vector.length} from "${model}". Use the same model, or add the ` +
        "texts to a new collection."
    })
  )
