import { Evaluator, type EvaluatorError, type EvaluatorService, hashOf, type TokenLogprob } from "decigraph"
import * as Effect from "effect/Effect"
import * as ChatReadout from "../ChatReadout.ts"
import { chatPath, checkCompletion, choiceIn, failWith, Negotiation, tokensIn, withoutNamed } from "./chat.ts"
import type { Connection, Received } from "./Connection.ts"
import type { Dialect } from "./presets.ts"
import { at, entriesAt, listAt, textAt } from "./reply.ts"

/** The caps on alternatives that servers are known to have, for one that turns down its preset's. */
const usualCaps = [20, 5]

const aboutTheCap = /top_logprobs|logprobs\b.*\b(?:5|20)\b/i

const bodyOf = (name: string, dialect: Dialect, { facts, question, system }: ChatReadout.Prompt): object => {
  const explicit = { mode: "explicit" }
  const content = dialect.needsCacheBreakpoint
    ? [{ type: "text", text: facts, prompt_cache_breakpoint: explicit }, { type: "text", text: question }]
    : facts + question
  return {
    model: name,
    messages: [{ role: "system", content: system }, { role: "user", content }],
    // Some servers report logprobs after sampling. These settings leave them as the model gave them.
    temperature: 1,
    top_p: 1,
    logprobs: true,
    [dialect.alternativesField ?? "top_logprobs"]: dialect.alternatives,
    [dialect.lengthField ?? "max_tokens"]: dialect.leastLength ?? 1,
    ...(dialect.needsCacheBreakpoint && { prompt_cache_options: explicit }),
    ...dialect.noThinking,
    ...dialect.whenReading
  }
}

/** The first token's alternatives: a list in OpenAI's form, or a map from token to logprob in Together's. */
const alternativesIn = (logprobs: unknown): ReadonlyArray<TokenLogprob> => {
  const listed = listAt(logprobs, "content", 0, "top_logprobs")
  const mapped = at(logprobs, "top_logprobs")
  const entries = entriesAt(Array.isArray(mapped) ? mapped[0] : mapped)
  return tokensIn(listed.length > 0 ? listed : entries.map(([token, logprob]) => ({ token, logprob })))
}

/** Weighs labels by a chat model's logprobs. `name` is the model's name on the server. */
export const chatEvaluator = (connection: Connection, name: string, dialect: Dialect): EvaluatorService => {
  const { body, concurrency, model } = connection.settings
  const capField = dialect.alternativesField ?? "top_logprobs"
  const negotiation = new Negotiation((complaint, sent) => {
    const cap = usualCaps.find((cap) => cap < Number(sent[capField]))
    return cap !== undefined && aboutTheCap.test(complaint)
      ? { [capField]: cap }
      : withoutNamed(Object.keys(dialect.noThinking ?? {}), complaint, sent)
  })
  const complete = (asked: object): Effect.Effect<Received, EvaluatorError> => {
    const sent = negotiation.apply(asked)
    const again = () => complete(asked)
    return Effect.catchIf(connection.post(chatPath, sent), (error) => negotiation.learnsFrom(error, sent), again)
  }

  const read = Effect.fnUntraced(function*(prompt: ChatReadout.Prompt) {
    const received = yield* complete(bodyOf(name, dialect, prompt))
    const choice = choiceIn(received)
    if (!choice) return yield* failWith(received, "InvalidReply", `The reply of ${model} is not a chat completion.`)
    yield* checkCompletion(received, model, prompt.system + prompt.facts + prompt.question)
    const alternatives = alternativesIn(choice.logprobs)
    // Some servers take the thinking out of the reply, and its logprobs with it.
    const thought = textAt(choice, "message", "reasoning_content") ?? textAt(choice, "message", "reasoning")
    if (thought === undefined || alternatives.length > 0) return { ...received, alternatives }
    const message = `${model} opens a thinking block before it answers. Turn thinking off, or use another model.`
    return yield* failWith(received, "NoEvidence", message)
  })

  return Evaluator.backend({
    model,
    identity: Effect.succeed(`${model} ${ChatReadout.version} ${hashOf([dialect.alternatives, body])}`),
    weigh: (request) => Effect.mapError(ChatReadout.weigh({ model, read, concurrency }, request), connection.redact)
  })
}
