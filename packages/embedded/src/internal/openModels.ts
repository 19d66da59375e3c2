import type { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { makeMatcher } from "./matcher.ts"
import type { Models } from "./Models.ts"
import { findReader, type Reader, type ReaderOptions } from "./reader.ts"

/** The reader and the matcher together. Neither is loaded before it is used. */
export const openModels = (options: ReaderOptions = {}): Effect.Effect<Models & Reader, EvaluatorError> =>
  Effect.map(findReader(options), (reader) => ({ ...reader, embed: makeMatcher(options) }))
