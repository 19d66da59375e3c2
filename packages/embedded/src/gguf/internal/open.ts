import type { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { count } from "../../internal/count.ts"
import { once } from "../../internal/once.ts"
import { requirePackages } from "../../internal/packages.ts"
import { type Engine, withEngine } from "./engine.ts"
import type { RunOptions } from "./options.ts"
import { findSource, type Source } from "./source.ts"

/** A model of which nothing is found, converted or loaded until it is needed. */
export interface LazyModel extends Source {
  readonly use: <A>(run: (engine: Engine) => Effect.Effect<A, EvaluatorError>) => Effect.Effect<A, EvaluatorError>
}

const defaultContextSize = 8192

/** Opens the model that a source names. A bad setting or a missing package is refused before any download. */
export const openModel = (source: string, options: RunOptions): LazyModel => {
  const found = once(Effect.gen(function*() {
    const threads = yield* count("The number of threads", options.threads ?? process.env.DECIGRAPH_THREADS)
    const contextSize = yield* count("The context size", options.contextSize ?? process.env.DECIGRAPH_CONTEXT_SIZE)
    yield* requirePackages({ "node-llama-cpp": "3" })
    return {
      ...yield* findSource(source, options),
      settings: { threads, contextSize: contextSize ?? defaultContextSize }
    }
  }))
  const file = once(Effect.flatMap(found, ({ file }) => file))
  return {
    file,
    identity: once(Effect.flatMap(found, ({ identity }) => identity)),
    use: (run) => Effect.flatMap(Effect.all([found, file]), ([{ settings }, path]) => withEngine(path, settings, run))
  }
}
