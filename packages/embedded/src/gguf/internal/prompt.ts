import { EvaluatorError } from "decigraph"
import * as Array from "effect/Array"
import * as Effect from "effect/Effect"
import type { Token } from "node-llama-cpp"
import { type Engine, step } from "./engine.ts"
import type { ChatMessage } from "./template.ts"

/** Small enough that a cancellation is soon felt. Logits depend a little on it, so it is part of the identity. */
export const batchSize = 128

/** No real text has more, so longer text is refused before it is tokenised, which would hold up the event loop. */
const mostCharactersPerToken = 16

/** How many tokens the sequence can take. The library drops the oldest ones before the last place is filled. */
export const windowOf = ({ sequence }: Engine): number => sequence.contextSize - 2

/** The tokens of a conversation that fits the model's window. */
export const promptTokens = Effect.fnUntraced(
  function*(
    engine: Engine,
    messages: ReadonlyArray<ChatMessage>
  ): Effect.fn.Return<ReadonlyArray<Token>, EvaluatorError> {
    const limit = windowOf(engine)
    const tooLong = (size: string): EvaluatorError =>
      new EvaluatorError({
        reason: "TooLong",
        message: `The prompt has ${size}, and this model's window holds ${limit} tokens. Shorten it, search it with ` +
          `bisect, or raise DECIGRAPH_CONTEXT_SIZE: the model was trained for ${engine.model.trainContextSize}.`
      })
    const characters = messages.reduce((sum, { content }) => sum + content.length, 0)
    if (characters > limit * mostCharactersPerToken) return yield* tooLong(`${characters} characters`)
    const tokens = yield* Effect.try({
      try: () => engine.chatTokens(messages),
      catch: (thrown) =>
        new EvaluatorError({
          reason: "InvalidRequest",
          message: `The model's chat template refused the conversation: ${(thrown as Error).message}`
        })
    })
    return tokens.length > limit ? yield* tooLong(`${tokens.length} tokens`) : tokens
  }
)

/** How many leading items two lists have in common. */
export const commonLength = <A>(
  first: ReadonlyArray<A>,
  second: ReadonlyArray<A>,
  isSame: (a: A, b: A) => boolean = Object.is
): number => Array.takeWhile(first, (item, index) => index < second.length && isSame(item, second[index]!)).length

/**
 * Has the model read a prompt but for its last batch, which is returned for the caller to read with logits.
 *
 * A prompt's logits change with the way that it is cut into batches. So the cuts depend on the prompt alone (one of
 * them ends its first `sharedLength` tokens), and what the sequence already holds is reused only in whole batches.
 */
export const readUpToLastBatch = Effect.fnUntraced(function*(
  engine: Engine,
  tokens: ReadonlyArray<Token>,
  sharedLength = 0
): Effect.fn.Return<Array<Token>, EvaluatorError> {
  const { sequence } = engine
  const shared = Array.chunksOf(tokens.slice(0, sharedLength), batchSize)
  const batches = [...shared, ...Array.chunksOf(tokens.slice(sharedLength), batchSize)]
  const last = batches.pop()!

  engine.batches.length = commonLength(engine.batches, batches, (a, b) => String(a) === String(b))
  yield* step(() => sequence.adaptStateToTokens(engine.batches.flat(), false))
  // A hybrid or sliding-window model cannot be rewound at will. It falls back to a checkpoint, or to the start.
  while (engine.batches.flat().length > sequence.nextTokenIndex) engine.batches.pop()
  if (engine.batches.flat().length < sequence.nextTokenIndex) {
    engine.batches.length = 0
    yield* step(() => sequence.clearHistory())
  }

  for (const batch of batches.slice(engine.batches.length)) {
    yield* step(async () => {
      await sequence.evaluateWithoutGeneratingNewTokens(batch)
      if (engine.batches.push(batch) === shared.length) await sequence.takeCheckpoint()
    })
  }
  return last
})
