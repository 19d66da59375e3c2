import type { EvaluatorError, EvaluatorReply, EvaluatorRequest, TokenLogprob } from "decigraph"
import { ChatReadout } from "decigraph/models"
import * as Effect from "effect/Effect"
import type { Token } from "node-llama-cpp"
import { type Engine, step } from "./engine.ts"
import { commonLength, promptTokens, readUpToLastBatch } from "./prompt.ts"

/** The likeliest tokens to follow a prompt, with their logprobs over the whole vocabulary. */
export const nextTokens = Effect.fnUntraced(function*(
  engine: Engine,
  tokens: ReadonlyArray<Token>,
  sharedLength?: number
): Effect.fn.Return<ReadonlyArray<TokenLogprob>, EvaluatorError> {
  const batch = yield* readUpToLastBatch(engine, tokens, sharedLength)
  const filter = { tokens: [], includeTop: ChatReadout.uncappedAlternatives }
  const outputs = yield* step(() =>
    engine.sequence.controlledEvaluate([
      ...batch.slice(0, -1),
      [batch.at(-1)!, { generateNext: { logits: { filter }, totalLogitWeight: true } }]
    ])
  )
  const { logits = new Map<Token, number>(), totalLogitWeight = NaN } = outputs.at(-1)?.next ?? {}
  const logTotal = Math.max(...logits.values()) + Math.log(totalLogitWeight)
  return [...logits].map(([token, logit]) => ({
    token: engine.model.detokenize([token], true),
    logprob: logit - logTotal
  }))
})

/** Answers a request with the chat readout. The guidance and facts are read, and counted, once for all its questions. */
export const weigh = (
  engine: Engine,
  model: string,
  request: EvaluatorRequest
): Effect.Effect<EvaluatorReply, EvaluatorError> => {
  let opening: ReadonlyArray<Token> | undefined
  const read = Effect.fnUntraced(function*({ facts, question, system }: ChatReadout.Prompt) {
    const tokensOf = (content: string) =>
      promptTokens(engine, [{ role: "system", content: system }, { role: "user", content }])
    const tokens = yield* tokensOf(facts + question)
    const isFirst = opening === undefined
    opening ??= yield* tokensOf(facts)
    const sharedLength = commonLength(opening, tokens)
    return {
      alternatives: yield* nextTokens(engine, tokens, sharedLength),
      usage: { inputTokens: tokens.length - (isFirst ? 0 : sharedLength), outputTokens: 0, cost: 0 }
    }
  })
  return ChatReadout.weigh({ model, read }, request)
}
