import {
  EvaluatorError,
  Generator,
  type GeneratorChunk,
  GeneratorError,
  type GeneratorRequest,
  type GeneratorService,
  type TokenLogprob
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { chatPath, checkCompletion, choiceIn, Negotiation, tokensIn, withoutNamed } from "./chat.ts"
import type { Connection, Received } from "./Connection.ts"
import { asPlainText } from "./controlTokens.ts"
import type { Dialect } from "./presets.ts"
import { at, listAt, textAt } from "./reply.ts"

const messagesOf = ({ messages, system }: GeneratorRequest): ReadonlyArray<{ role: string; content: string }> =>
  [...(system ? [{ role: "system", content: system }] : []), ...messages]
    .map(({ content, role }) => ({ role, content: asPlainText(content) }))

const bodyOf = (name: string, dialect: Dialect, request: GeneratorRequest): object => {
  const { isStreamed, jsonSchema, maxTokens, seed, temperature, wantsTokens } = request
  return {
    model: name,
    messages: messagesOf(request),
    [dialect.lengthField ?? "max_tokens"]: maxTokens,
    temperature,
    seed,
    response_format: jsonSchema && (dialect.lacksJsonSchema
      ? { type: "json_object" }
      : { type: "json_schema", json_schema: { name: "reply", strict: true, schema: jsonSchema } }),
    ...(wantsTokens && { logprobs: dialect.alternativesField ? 1 : true }),
    ...(isStreamed && { stream: true, stream_options: { include_usage: true } }),
    ...dialect.noThinking
  }
}

/** The tokens that were written: a list in OpenAI's form, or two lists side by side in Together's. */
const writtenTokensIn = (logprobs: unknown): ReadonlyArray<TokenLogprob> =>
  tokensIn([
    ...listAt(logprobs, "content"),
    ...listAt(logprobs, "tokens").map((token, index) => ({
      token,
      logprob: at(logprobs, "token_logprobs", index) ?? null
    }))
  ])

const chunkOf = (received: Received): GeneratorChunk => {
  const choice = choiceIn(received)
  const finish = textAt(choice, "finish_reason")
  return {
    text: textAt(choice, "message", "content") ?? textAt(choice, "delta", "content"),
    tokens: writtenTokensIn(at(choice, "logprobs")),
    model: received.model,
    usage: Object.keys(received.usage).length > 0 ? received.usage : undefined,
    isCut: finish === undefined ? undefined : finish === "length"
  }
}

/** Writes with a chat model. `name` is the model's name on the server. */
export const chatGenerator = (connection: Connection, name: string, dialect: Dialect): GeneratorService => {
  const { model } = connection.settings
  const optional = ["logprobs", "stream_options", ...Object.keys(dialect.noThinking ?? {})]
  const negotiation = new Negotiation((complaint, sent) => withoutNamed(optional, complaint, sent))

  const write = (request: GeneratorRequest): Stream.Stream<GeneratorChunk, EvaluatorError> => {
    const sent = negotiation.apply(bodyOf(name, dialect, request))
    const prompt = messagesOf(request).map(({ content }) => content).join("\n")
    let [hasBegun, isWhole] = [false, false]
    const replies = request.isStreamed
      ? connection.stream(chatPath, sent)
      : Stream.fromEffect(connection.post(chatPath, sent))
    const unfinished = new EvaluatorError({
      reason: "InvalidReply",
      message: `The reply of ${model} ${request.isStreamed ? "broke off before its end" : "is not a chat completion"}.`,
      model
    })
    return replies.pipe(
      Stream.mapEffect((received) => {
        hasBegun = true
        isWhole ||= at(choiceIn(received), request.isStreamed ? "finish_reason" : "message") !== undefined
        return Effect.as(checkCompletion(received, model, prompt), chunkOf(received))
      }),
      Stream.concat(Stream.suspend(() => isWhole ? Stream.empty : Stream.fail(unfinished))),
      Stream.catch((error) => !hasBegun && negotiation.learnsFrom(error, sent) ? write(request) : Stream.fail(error))
    )
  }

  return Generator.backend({
    model,
    write: (request) => Stream.mapError(write(request), (error) => GeneratorError.from(connection.redact(error)))
  })
}
