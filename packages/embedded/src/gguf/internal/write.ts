import type { EvaluatorError, GeneratorChunk, GeneratorRequest, JsonObject } from "decigraph"
import { ChatReadout } from "decigraph/models"
import * as Effect from "effect/Effect"
import type { GbnfJsonSchema, LlamaGrammarEvaluationState, Token } from "node-llama-cpp"
import { type Engine, step } from "./engine.ts"
import { grammarSchema } from "./grammar.ts"
import { promptTokens, readUpToLastBatch, windowOf } from "./prompt.ts"
import type { ChatMessage } from "./template.ts"

const grammarState = async ({ model }: Engine, schema: JsonObject): Promise<LlamaGrammarEvaluationState> => {
  const { LlamaGrammarEvaluationState } = await import("node-llama-cpp")
  const grammar = await model.llama.createGrammarForJsonSchema<GbnfJsonSchema>(grammarSchema(schema) as never)
  return new LlamaGrammarEvaluationState({ model, grammar })
}

/** The library's grammar goes on with line breaks after the value, so the value's end has to be noticed. */
const isWholeJson = (text: string): boolean => {
  try {
    return text.trimEnd().endsWith("}") && JSON.parse(text) !== undefined
  } catch {
    return false
  }
}

/** Has the model write a reply, and hands each piece to `emit`. Every piece carries the usage so far. */
export const write = Effect.fnUntraced(function*(
  engine: Engine,
  request: GeneratorRequest,
  emit: (chunk: GeneratorChunk) => void
): Effect.fn.Return<void, EvaluatorError> {
  const { jsonSchema, messages, seed, system, temperature = 0 } = request
  const conversation: Array<ChatMessage> = system ? [{ role: "system", content: system }, ...messages] : [...messages]
  const prompt = yield* promptTokens(
    engine,
    conversation.map(({ content, role }) => ({ role, content: ChatReadout.asPlainText(content) }))
  )
  const limit = Math.min(request.maxTokens, windowOf(engine) - prompt.length + 1)
  // At any other temperature, the library gives probabilities that sampling has already changed.
  const givesTokens = request.wantsTokens === true && temperature === 0
  const grammar = jsonSchema && { grammarEvaluationState: yield* step(() => grammarState(engine, jsonSchema)) }
  const sampled = engine.sequence.evaluateWithMetadata(
    yield* readUpToLastBatch(engine, prompt),
    { confidence: givesTokens as true },
    // The library's default seed is the time in seconds, which would repeat a draft.
    { temperature, seed: (seed ?? Math.random() * 2 ** 31) >>> 0, ...grammar }
  )

  const written: Array<Token> = []
  let [text, shown] = ["", 0]
  const show = (piece: string, rest: GeneratorChunk): void => {
    text += piece
    shown = written.length
    emit({ text: piece, usage: { inputTokens: prompt.length, outputTokens: written.length, cost: 0 }, ...rest })
  }
  const unshown = (): string => engine.model.detokenize(written.slice(shown), false, written.slice(0, shown))

  yield* Effect.gen(function*() {
    let logprob = 0
    while (written.length < limit) {
      const next = yield* step(() => sampled.next())
      if (next.done) return show(unshown(), { isCut: false })
      written.push(next.value.token)
      if (givesTokens) logprob += Math.log(next.value.confidence)
      const piece = unshown()
      // A token may end inside a character.
      if (piece.endsWith("\uFFFD")) continue
      show(piece, givesTokens ? { tokens: [{ token: piece, logprob }] } : {})
      logprob = 0
      if (grammar && isWholeJson(text)) return
    }
    show("", { isCut: true })
  }).pipe(Effect.ensuring(Effect.promise(() => sampled.return())))
})
