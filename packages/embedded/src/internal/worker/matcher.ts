import { workerData } from "node:worker_threads"
import { integers, openSession } from "./runtime.ts"
import { serve, TooLong } from "./serve.ts"
import { loadTokenizer } from "./tokenizer.ts"

/** What the matcher's thread is started with. */
export interface MatcherSetup {
  readonly graph: string
  readonly tokenizer: string
  readonly threads: number
}

/** The matcher accepts 512 tokens, but was trained on fewer. */
const pieceTokens = 254
const maxCharacters = 100_000

const setup = workerData as MatcherSetup
const tokenizer = loadTokenizer(setup.tokenizer)
const session = await openSession(setup.graph, setup.threads)

/** Cuts tokens into pieces of nearly equal length. No tokens make one empty piece. */
const piecesOf = (ids: ReadonlyArray<number>): Array<Array<number>> => {
  const count = Math.max(1, Math.ceil(ids.length / pieceTokens))
  const size = Math.ceil(ids.length / count)
  return Array.from({ length: count }, (_, piece) => ids.slice(piece * size, (piece + 1) * size))
}

/** The mean of every token's state, at unit length. Texts are never batched, so none can affect another. */
const embed = async (text: string): Promise<Float32Array> => {
  if (text.length > maxCharacters) {
    throw new TooLong(
      `The text has ${text.length} characters, and at most ${maxCharacters} can be embedded. Split it, or search it ` +
        "with `bisect`."
    )
  }
  let sum: Float32Array | undefined
  for (const piece of piecesOf(tokenizer.encode(text))) {
    const ids = [tokenizer.control("[CLS]"), ...piece, tokenizer.control("[SEP]")]
    const shape = [1, ids.length]
    const { last_hidden_state: states } = await session({
      input_ids: integers(ids, shape),
      attention_mask: integers(ids.map(() => 1), shape),
      token_type_ids: integers(ids.map(() => 0), shape)
    })
    const values = states!.data as Float32Array
    sum ??= new Float32Array(states!.dims.at(-1)!)
    for (let at = 0; at < values.length; at++) sum[at % sum.length]! += values[at]!
  }
  const length = Math.hypot(...sum!)
  return sum!.map((value) => value / length)
}

const methods = { embed }

/** What the matcher's thread can be asked. */
export type MatcherMethods = typeof methods

serve(methods)
