import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import { GeneratorError } from "./GeneratorError.ts"
import type { JsonObject } from "./Json.ts"
import type { Usage } from "./Usage.ts"

/** One turn of the conversation that a generator continues. */
export interface GeneratorMessage {
  readonly role: "user" | "assistant"
  readonly content: string
}

/** A checked request, as a back end sees it. All its text is plain: none may be read as a control token. */
export interface GeneratorRequest {
  readonly system?: string | undefined
  /** At least one. */
  readonly messages: ReadonlyArray<GeneratorMessage>
  readonly maxTokens: number
  /** Default: the model's own. */
  readonly temperature?: number | undefined
  readonly seed?: number | undefined
  /** Asks for a model other than the default. `Generator.route` resolves it. */
  readonly model?: string | undefined
  /** The reply must be JSON of this shape: an object whose properties are all required, maybe with `$defs`. */
  readonly jsonSchema?: JsonObject | undefined
  /** Whether `tokens` are wanted. A back end that has no logprobs leaves them out. */
  readonly wantsTokens?: boolean | undefined
  /** Whether the caller reads the text as it comes. If not, one chunk will do. */
  readonly isStreamed?: boolean | undefined
}

/** A token as it was written, with its log probability. */
export interface TokenLogprob {
  readonly token: string
  readonly logprob: number
}

/** A piece of a reply. Text and tokens add up across chunks; of the other fields, the last one given counts. */
export interface GeneratorChunk {
  readonly text?: string | undefined
  readonly tokens?: ReadonlyArray<TokenLogprob> | undefined
  /** The model that wrote, as it reports itself. */
  readonly model?: string | undefined
  /** Of the whole call. */
  readonly usage?: Usage | undefined
  /** Whether `maxTokens` stopped the reply. */
  readonly isCut?: boolean | undefined
}

/** A model that writes. */
export interface GeneratorService {
  /** The default model as configured, such as `local` or `openai:gpt-4.1-mini`. */
  readonly model: string
  /** Whether the user chose it. An app for which writing is optional writes only then. */
  readonly isNamed: boolean
  /** Nothing is loaded until the stream runs, and interrupting it stops the model. */
  readonly write: (request: GeneratorRequest) => Stream.Stream<GeneratorChunk, GeneratorError>
}

const misconfigured = (message: string): Stream.Stream<never, GeneratorError> =>
  Stream.fail(new GeneratorError({ reason: "Misconfigured", message }))

/** The service behind `generateText`, `streamText` and `generateValue`. */
export class Generator extends Context.Service<Generator, GeneratorService>()("decigraph/Generator") {
  /** Stands in where there is no generator. It is not named, and every call fails. */
  static readonly none: GeneratorService = {
    model: "none",
    isNamed: false,
    write: () => misconfigured("There is no generator to write text. Name one, such as --generator local.")
  }

  /** Makes a back end for one model. It refuses a request that names another, which only a router can serve. */
  static backend({ model, write }: Pick<GeneratorService, "model" | "write">): GeneratorService {
    return {
      model,
      isNamed: true,
      write: (request) =>
        request.model === undefined || request.model === model ? Stream.suspend(() => write(request)) : misconfigured(
          `The model "${request.model}" was asked for, but this generator has only "${model}". ` +
            "Add it with Generator.route."
        )
    }
  }

  /** Sends each request that names a model to the generator that `resolve` gives, and all others to `main`. */
  static route(
    main: GeneratorService,
    resolve: (model: string) => Effect.Effect<GeneratorService, GeneratorError>
  ): GeneratorService {
    return {
      ...main,
      write: ({ model, ...request }) =>
        model === undefined || model === main.model
          ? main.write(request)
          : Stream.unwrap(Effect.map(resolve(model), (picked) => picked.write(request)))
    }
  }

  /** Provides a generator that is already made. */
  static layer(service: GeneratorService): Layer.Layer<Generator> {
    return Layer.succeed(Generator, service)
  }
}
