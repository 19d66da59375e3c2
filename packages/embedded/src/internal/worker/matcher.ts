import { create, toBinary } from "@bufbuild/protobuf"
import { readFileSync } from "node:fs"
import { workerData } from "node:worker_threads"
import { ModelProtoSchema } from "onnx-buf"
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
const width = 384

/** The output of the fourth of the six layers. */
const innerLayer = "/encoder/layer.3/output/LayerNorm/Add_1_output_0"

/** Protobuf messages merge when they are joined, so this adds an output without parsing the weights. */
const withInnerOutput = (graph: Uint8Array): Uint8Array =>
  Buffer.concat([
    graph,
    toBinary(ModelProtoSchema, create(ModelProtoSchema, { graph: { output: [{ name: innerLayer }] } }))
  ])

const setup = workerData as MatcherSetup
const tokenizer = loadTokenizer(setup.tokenizer)
const session = await openSession(withInnerOutput(readFileSync(setup.graph)), setup.threads)

/** Cuts tokens into pieces of nearly equal length. No tokens make one empty piece. */
const piecesOf = (ids: ReadonlyArray<number>): Array<Array<number>> => {
  const count = Math.max(1, Math.ceil(ids.length / pieceTokens))
  const size = Math.ceil(ids.length / count)
  return Array.from({ length: count }, (_, piece) => ids.slice(piece * size, (piece + 1) * size))
}

/** The states of a text's tokens, end to end for each piece. Texts are never batched, so none can affect another. */
const statesOf = async (text: string): Promise<Record<"last" | "inner", Array<Float32Array>>> => {
  if (text.length > maxCharacters) {
    throw new TooLong(
      `The text has ${text.length} characters, and at most ${maxCharacters} can be embedded. Split it, or search it ` +
        "with `bisect`."
    )
  }
  const states = { last: [] as Array<Float32Array>, inner: [] as Array<Float32Array> }
  for (const piece of piecesOf(tokenizer.encode(text))) {
    const ids = [tokenizer.control("[CLS]"), ...piece, tokenizer.control("[SEP]")]
    const shape = [1, ids.length]
    const outputs = await session({
      input_ids: integers(ids, shape),
      attention_mask: integers(ids.map(() => 1), shape),
      token_type_ids: integers(ids.map(() => 0), shape)
    })
    states.last.push(outputs.last_hidden_state!.data as Float32Array)
    states.inner.push(outputs[innerLayer]!.data as Float32Array)
  }
  return states
}

const unit = (vector: Float32Array): Float32Array => {
  const length = Math.hypot(...vector)
  return vector.map((value) => value / length)
}

/** The mean of each dimension over the tokens, at unit length. */
const meanOf = (pieces: ReadonlyArray<Float32Array>): Float32Array => {
  const sum = new Float32Array(width)
  for (const values of pieces) for (let at = 0; at < values.length; at++) sum[at % width]! += values[at]!
  return unit(sum)
}

/** How far each dimension's peak over the tokens is above the mean peak, at unit length. */
const peaksOf = (pieces: ReadonlyArray<Float32Array>): Float32Array => {
  const peaks = new Float32Array(width).fill(-Infinity)
  for (const values of pieces) {
    for (let at = 0; at < values.length; at++) peaks[at % width] = Math.max(peaks[at % width]!, values[at]!)
  }
  const mean = peaks.reduce((sum, peak) => sum + peak) / width
  return unit(peaks.map((peak) => peak - mean))
}

const embed = async (text: string): Promise<Float32Array> => meanOf((await statesOf(text)).last)

/** The embedding, plus what it smooths away: the peaks that single words make, and the phrasing in an inner layer. */
const features = async (text: string): Promise<Float32Array> => {
  const { inner, last } = await statesOf(text)
  const [phrasing, peaks] = [meanOf(inner), peaksOf(last)]
  return unit(meanOf(last).map((value, at) => value + peaks[at]! + 1.5 * phrasing[at]!))
}

const methods = { embed, features }

/** What the matcher's thread can be asked. */
export type MatcherMethods = typeof methods

serve(methods)
