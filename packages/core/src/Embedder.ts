import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { EvaluatorError } from "./EvaluatorError.ts"
import type { Json } from "./Json.ts"
import type { Question } from "./Question.ts"

/** A model that turns text into vectors. */
export interface EmbedderService {
  /** Names all that shapes its vectors. What was fitted on another embedder's is stale. */
  readonly identity: string
  /** A unit vector for each text. Texts with close meanings have a high dot product. */
  readonly embed: (texts: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<Float32Array>, EvaluatorError>
  /** A unit vector of the facts that a question is about, to learn from. It is not comparable with those of `embed`. */
  readonly features: (facts: Json, question: Question) => Effect.Effect<Float32Array, EvaluatorError>
  /** The text of each of a question's labels as `features` would give it; undefined if no row would read like them. */
  readonly labelFeatures?: (
    question: Question
  ) => Effect.Effect<ReadonlyArray<Float32Array> | undefined, EvaluatorError>
  /** How close the facts are to the text of each of a question's labels, as a cosine. */
  readonly closeness: (facts: Json, question: Question) => Effect.Effect<ReadonlyArray<number>, EvaluatorError>
}

/** The service behind learned heads. It is the same whichever model is the `Evaluator`. */
export class Embedder extends Context.Service<Embedder, EmbedderService>()("decigraph/Embedder") {}
