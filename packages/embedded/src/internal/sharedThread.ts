import type { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { availableParallelism } from "node:os"
import { count } from "./count.ts"
import { moduleBeside, Thread } from "./Thread.ts"
import { guardExit } from "./worker/exitGuard.ts"
import type { Methods } from "./worker/serve.ts"

/** How much of the machine a model may use. */
export interface ThreadOptions {
  /** How many cores one read uses. Default: `DECIGRAPH_THREADS`, else all of them, up to 4. */
  readonly threads?: number | undefined
}

const running = new Map<string, Thread<Methods>>()

/** The thread that runs a model. A process loads each model once, however many evaluators use it. */
export const sharedThread = <M extends Methods>(
  worker: "reader" | "matcher",
  files: object,
  options: ThreadOptions
): Effect.Effect<Thread<M>, EvaluatorError> =>
  Effect.map(count("The number of threads", options.threads ?? process.env.DECIGRAPH_THREADS), (threads) => {
    guardExit()
    const setup = { ...files, threads: threads ?? Math.min(4, availableParallelism()) }
    const key = JSON.stringify(setup)
    if (!running.has(key)) running.set(key, new Thread(moduleBeside(import.meta.url, `worker/${worker}`), setup))
    return running.get(key) as Thread<M>
  })
