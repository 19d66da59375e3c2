import { EvaluatorError, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Semaphore from "effect/Semaphore"
import type { LlamaContextSequence, LlamaModel, Token } from "node-llama-cpp"
import { availableParallelism } from "node:os"
import { once } from "../../internal/once.ts"
import type { ChatMessage } from "./template.ts"

/** How to load a model. */
export interface EngineSettings {
  readonly threads: number | undefined
  /** The most tokens that a prompt and its reply may have together. */
  readonly contextSize: number
}

/** A loaded model, and the one sequence that it reads into. */
export interface Engine {
  readonly model: LlamaModel
  readonly sequence: LlamaContextSequence
  readonly chatTokens: (messages: ReadonlyArray<ChatMessage>) => Array<Token>
  /** Whoever uses the sequence holds this. */
  readonly turn: Semaphore.Semaphore
  /** The batches that the sequence starts with, as they were read. */
  readonly batches: Array<ReadonlyArray<Token>>
}

/** llama.cpp gives the cause of a failure only in its log. */
let firstLoggedError: string | undefined

const causeOf = (thrown: unknown): string => (firstLoggedError ?? (thrown as Error).message).trim()

const runtime = once(Effect.tryPromise({
  try: async () => {
    const { getLlama, LlamaLogLevel } = await import("node-llama-cpp")
    // The library tries its binary in a fork, which some of this process's flags, such as --input-type, would stop.
    const { execArgv } = process
    process.execArgv = []
    return getLlama({
      gpu: "auto",
      build: "never",
      skipDownload: true,
      progressLogs: false,
      maxThreads: 0,
      logLevel: LlamaLogLevel.error,
      logger: (_, message) => void (firstLoggedError ??= message)
    }).finally(() => process.execArgv = execArgv)
  },
  catch: (thrown) =>
    misconfigured(
      `node-llama-cpp has no binary that runs here (${causeOf(thrown)}). Install it with its optional dependencies, ` +
        "or run llama-server and use the llamacpp preset."
    )
}))

const start = async (model: LlamaModel, settings: EngineSettings): Promise<Engine> => {
  const { attention } = model.fileInfo.architectureMetadata as { attention?: { causal?: boolean } }
  if (model.fileInsights.hasEncoder || attention?.causal === false) throw new Error("it does not write text.")
  const { chatTokenizer } = await import("./template.ts")
  const chatTokens = chatTokenizer(model)
  const context = await model.createContext({
    contextSize: Math.min(settings.contextSize, model.trainContextSize),
    threads: settings.threads ?? Math.min(model.llama.cpuMathCores, availableParallelism()),
    // Otherwise the window would shrink when memory is short, and the limit would differ from run to run.
    failedCreationRemedy: false
  })
  const sequence = context.getSequence({ checkpoints: { max: 2, interval: false } })
  return { model, sequence, chatTokens, turn: Semaphore.makeUnsafe(1), batches: [] }
}

const load = Effect.fnUntraced(
  function*(modelPath: string, settings: EngineSettings): Effect.fn.Return<Engine, EvaluatorError> {
    const llama = yield* runtime
    const loading = <A>(run: () => Promise<A>): Effect.Effect<A, EvaluatorError> =>
      Effect.tryPromise({
        try: run,
        catch: (thrown) => misconfigured(`${modelPath} cannot be run as a GGUF model: ${causeOf(thrown)}`)
      })
    firstLoggedError = undefined
    const model = yield* loading(() => llama.loadModel({ modelPath }))
    return yield* loading(() => start(model, settings)).pipe(
      Effect.onError(() => Effect.promise(() => model.dispose()))
    )
  }
)

/**
 * Native work cannot stop halfway. An interrupted caller returns at once, while the work keeps what it holds until it
 * can stop.
 */
const detached = <A, E>(work: Effect.Effect<A, E>): Effect.Effect<A, E> =>
  Effect.acquireUseRelease(Effect.forkDetach(work), Fiber.join, (fiber) => Effect.sync(() => fiber.interruptUnsafe()))

const loaded = new Map<string, Effect.Effect<Engine, EvaluatorError>>()

/** Runs `use` alone on a model. A process loads each model once, however many evaluators and generators use it. */
export const withEngine = <A>(
  path: string,
  settings: EngineSettings,
  use: (engine: Engine) => Effect.Effect<A, EvaluatorError>
): Effect.Effect<A, EvaluatorError> => {
  const key = JSON.stringify([path, settings])
  if (!loaded.has(key)) loaded.set(key, Effect.uninterruptible(once(load(path, settings))))
  return detached(Effect.flatMap(loaded.get(key)!, (engine) => engine.turn.withPermit(use(engine))))
}

/** One step of llama.cpp, which runs off the event loop. An interruption takes effect after it. */
export const step = <A>(run: () => Promise<A>): Effect.Effect<A, EvaluatorError> =>
  Effect.uninterruptible(Effect.tryPromise({
    try: () => run(),
    catch: (thrown) =>
      new EvaluatorError({ reason: "Unavailable", message: `The GGUF model failed: ${(thrown as Error).message}` })
  }))
