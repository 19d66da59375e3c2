import { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { extname } from "node:path"
import { Worker } from "node:worker_threads"
import type { Call, Methods, Reply } from "./worker/serve.ts"

interface Job extends Call {
  readonly settle: (outcome: Effect.Effect<unknown, EvaluatorError>) => void
  readonly report: ((done: number, total: number) => void) | undefined
}

/** The URL of a module beside another one, which is TypeScript in a checkout and JavaScript once built. */
export const moduleBeside = (url: string, name: string): URL => new URL(`${name}${extname(url)}`, url)

const failure = (message: string): Effect.Effect<never, EvaluatorError> =>
  Effect.fail(new EvaluatorError({ reason: "Unavailable", message: `The embedded model failed: ${message}` }))

/**
 * A worker thread that takes one call at a time. It starts on the first call, and again after a crash. It keeps the
 * process alive only while it works. Calls wait on this side, so that an interrupted one is never run.
 */
export class Thread<M extends Methods> {
  readonly #module: URL
  readonly #setup: unknown
  readonly #waiting = new Set<Job>()
  #running: Job | undefined
  #worker: Worker | undefined

  /** `module` must call `serve`, and gets `setup` as its `workerData`. */
  constructor(module: URL, setup?: unknown) {
    this.#module = module
    this.#setup = setup
  }

  /** Runs `use` on a thread of its own, whose end stops the work and gives back its memory. */
  static briefly<M extends Methods>(
    module: URL,
    use: (thread: Thread<M>) => Effect.Effect<void, EvaluatorError>
  ): Effect.Effect<void, EvaluatorError> {
    return Effect.acquireUseRelease(
      Effect.sync(() => new Thread<M>(module)),
      use,
      (thread) => Effect.promise(async () => thread.#worker?.terminate())
    )
  }

  call<Name extends keyof M & string>(
    method: Name,
    argument: Parameters<M[Name]>[0],
    report?: (done: number, total: number) => void
  ): Effect.Effect<Awaited<ReturnType<M[Name]>>, EvaluatorError> {
    return Effect.callback((settle) => {
      const job: Job = { method, argument, report, settle: settle as Job["settle"] }
      this.#waiting.add(job)
      this.#next()
      return Effect.sync(() => this.#waiting.delete(job))
    })
  }

  #next(): void {
    if (this.#running !== undefined) return
    const [job] = this.#waiting
    if (job === undefined) return this.#worker?.unref()
    this.#waiting.delete(job)
    this.#running = job
    this.#worker ??= this.#start()
    this.#worker.ref()
    this.#worker.postMessage({ method: job.method, argument: job.argument } satisfies Call)
  }

  #finish(outcome: Effect.Effect<unknown, EvaluatorError>): void {
    const job = this.#running
    this.#running = undefined
    this.#next()
    job?.settle(outcome)
  }

  #start(): Worker {
    // Some of the parent's flags, such as --input-type, would stop a worker from loading.
    const worker = new Worker(this.#module, { workerData: this.#setup, execArgv: [] })
    let cause = "its thread stopped."
    worker.on("message", (reply: Reply) => {
      if (reply.kind === "progress") this.#running?.report?.(reply.done, reply.total)
      else if (reply.kind === "result") this.#finish(Effect.succeed(reply.value))
      else if (!reply.isTooLong) this.#finish(failure(reply.message))
      else this.#finish(Effect.fail(new EvaluatorError({ reason: "TooLong", message: reply.message })))
    })
    worker.on("error", (error: Error) => {
      cause = error.message
    })
    worker.on("exit", () => {
      this.#worker = undefined
      this.#finish(failure(cause))
    })
    return worker
  }
}
