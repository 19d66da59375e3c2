import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { Generator, type GeneratorMessage, type GeneratorRequest, type TokenLogprob } from "./Generator.ts"
import { GeneratorError } from "./GeneratorError.ts"
import { probabilityOfField } from "./internal/flag.ts"
import { isJsonObject, type Json } from "./Json.ts"
import { type Generation, GenerationLog } from "./run/Generation.ts"
import type { Usage } from "./Usage.ts"

/** What to write. Give `prompt`, `messages` or both. */
export interface GenerateOptions {
  readonly system?: string | undefined
  /** The conversation so far. */
  readonly messages?: ReadonlyArray<GeneratorMessage> | undefined
  /** A last message from the user. */
  readonly prompt?: string | undefined
  /** Default: 1,024. */
  readonly maxTokens?: number | undefined
  /** From 0 to 2. Default: the model's own. */
  readonly temperature?: number | undefined
  readonly seed?: number | undefined
  /** A model to use in place of the default. */
  readonly model?: string | undefined
}

/** What value to write. */
export interface GenerateValueOptions<A> extends GenerateOptions {
  readonly schema: Schema.Codec<A, unknown>
  /** The field in which the value states its own confidence. It is recorded, with the probability of its token. */
  readonly flag?: keyof NoInfer<A> & string | undefined
}

/** Written text, and what it cost. */
export interface GeneratedText {
  readonly text: string
  /** Whether `maxTokens` stopped it. */
  readonly isCut: boolean
  /** The model that wrote, as it reports itself. */
  readonly model: string
  readonly usage: Usage
}

/** A written value that fits its schema, and what it cost. */
export interface GeneratedValue<A> extends Pick<GeneratedText, "model" | "usage"> {
  readonly value: A
  /** The value's own confidence. `probability` is absent where the provider gives no logprobs. */
  readonly flag?: { readonly value: Json; readonly probability?: number | undefined } | undefined
}

const faultOfRequest = ({ maxTokens, messages, seed, temperature }: GeneratorRequest): string | undefined => {
  if (messages.every(({ content }) => content.trim() === "")) return "There is nothing to write from: give a prompt."
  if (!Number.isInteger(maxTokens) || maxTokens < 1) return `maxTokens must be 1 or more, and whole, not ${maxTokens}.`
  if (temperature !== undefined && !(temperature >= 0 && temperature <= 2)) {
    return `temperature must be from 0 to 2, not ${temperature}.`
  }
  return seed === undefined || Number.isSafeInteger(seed) ? undefined : `seed must be a whole number, not ${seed}.`
}

const requestOf = (options: GenerateOptions): GeneratorRequest => {
  const { maxTokens = 1024, messages = [], model, prompt, seed, system, temperature } = options
  const all = prompt === undefined ? messages : [...messages, { role: "user" as const, content: prompt }]
  return {
    system: system?.toWellFormed(),
    messages: all.map(({ content, role }) => ({ role, content: content.toWellFormed() })),
    maxTokens,
    temperature,
    seed,
    model
  }
}

/** What has come of a call so far. */
interface Draft {
  text: string
  readonly tokens: Array<TokenLogprob>
  isCut: boolean
  reportedModel?: string | undefined
  usage?: Usage | undefined
  flag?: Generation["flag"]
}

/** Sets up one call. `pieces` fills in the draft as it runs, and `report` logs the call however it ended. */
const begin = Effect.fnUntraced(function*(request: GeneratorRequest) {
  const fault = faultOfRequest(request)
  if (fault !== undefined) return yield* new GeneratorError({ reason: "InvalidRequest", message: fault })
  const [generator, log, clock] = [yield* Generator, yield* GenerationLog, yield* Clock.Clock]
  const model = request.model ?? generator.model
  const startedAt = clock.monotonicTimeNanosUnsafe()
  const draft: Draft = { text: "", tokens: [], isCut: false }

  const pieces = generator.write(request).pipe(
    Stream.map(({ isCut, model, text = "", tokens = [], usage }) => {
      draft.text += text
      for (const token of tokens) draft.tokens.push(token)
      draft.isCut = isCut ?? draft.isCut
      draft.reportedModel = model ?? draft.reportedModel
      draft.usage = usage ?? draft.usage
      return text
    }),
    Stream.filter((text) => text !== ""),
    Stream.withSpan("decigraph.generate", { attributes: { "gen_ai.request.model": model } })
  )
  const report = (exit: Exit.Exit<unknown, GeneratorError>): Effect.Effect<void> => {
    const thrown = Exit.isFailure(exit) ? Cause.squash(exit.cause) : undefined
    const error = Exit.hasInterrupts(exit) ? "Interrupted." : (thrown as Error | undefined)?.message
    const usage = draft.usage ?? (thrown instanceof GeneratorError ? thrown.usage : undefined) ?? {}
    const ms = Math.round(Number(clock.monotonicTimeNanosUnsafe() - startedAt) / 1e4) / 100
    return log({ model, reportedModel: draft.reportedModel, usage, ms, error, flag: draft.flag })
  }
  const receipt = (): Pick<GeneratedText, "model" | "usage"> => ({
    model: draft.reportedModel ?? model,
    usage: draft.usage ?? {}
  })
  return { draft, pieces, receipt, report }
})

/** Writes text. In a graph, call it from an action. */
export const generateText = (options: GenerateOptions): Effect.Effect<GeneratedText, GeneratorError, Generator> =>
  Effect.flatMap(begin(requestOf(options)), ({ draft, pieces, receipt, report }) =>
    Stream.runDrain(pieces).pipe(
      Effect.map(() => ({ text: draft.text, isCut: draft.isCut, ...receipt() })),
      Effect.onExit((exit) => report(exit))
    ))

/** Writes text, and gives it piece by piece. Ending the stream early stops the model. */
export const streamText = (options: GenerateOptions): Stream.Stream<string, GeneratorError, Generator> =>
  Stream.unwrap(
    Effect.map(
      begin({ ...requestOf(options), isStreamed: true }),
      ({ pieces, report }) => Stream.onExit(pieces, report)
    )
  )

const codeFence = /^\s*```(?:json)?\s*\n(.*)\n\s*```\s*$/s

/** Writes a value, under the schema where the model can be held to it. One that does not fit is an `InvalidReply`. */
export const generateValue = Effect.fnUntraced(function*<A>(
  options: GenerateValueOptions<A>
): Effect.fn.Return<GeneratedValue<A>, GeneratorError, Generator> {
  // Loaded on demand, since most programs never generate a value.
  const { structureOf } = yield* Effect.promise(() => import("./internal/structured.ts"))
  const { decode, jsonSchema } = yield* Effect.try({
    try: () => structureOf(options.schema),
    catch: (cause) =>
      new GeneratorError({ reason: "InvalidRequest", message: `No model can be held to this schema. ${String(cause)}` })
  })
  const asked = requestOf(options)
  // A grammar only constrains a model: to write sensible fields, it must be told of them as well.
  const system = [asked.system, `Reply with JSON alone, in this JSON Schema:\n${JSON.stringify(jsonSchema)}`]
    .filter(Boolean).join("\n\n")
  const { flag } = options
  const { draft, pieces, receipt, report } = yield* begin({ ...asked, system, jsonSchema, wantsTokens: !!flag })

  const invalid = (fault: string): GeneratorError =>
    new GeneratorError({ reason: "InvalidReply", message: `The reply of ${receipt().model} ${fault}`, ...receipt() })
  return yield* Effect.gen(function*() {
    yield* Stream.runDrain(pieces)
    const json = yield* Effect.try({
      try: (): Json => JSON.parse(codeFence.exec(draft.text)?.[1] ?? draft.text),
      catch: () => invalid(draft.isCut ? `was cut at ${asked.maxTokens} tokens. Raise maxTokens.` : "is not JSON.")
    })
    const value = yield* Effect.mapError(decode(json), ({ message }) => invalid(`misses its schema: ${message}`))
    if (flag !== undefined && isJsonObject(json) && Object.hasOwn(json, flag)) {
      draft.flag = { value: json[flag]!, probability: probabilityOfField(draft.tokens, flag) }
    }
    return { value, flag: draft.flag as GeneratedValue<A>["flag"], ...receipt() }
  }).pipe(Effect.onExit((exit) => report(exit)))
})
