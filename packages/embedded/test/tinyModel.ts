/// <reference lib="esnext.float16" />
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "vitest"

export interface Matrix {
  readonly shape: ReadonlyArray<number>
  readonly values: Float32Array | Float16Array
}

export const width = 64

/** A folder that is removed when the test ends. */
export const temporaryFolder = (): string => {
  const folder = mkdtempSync(join(tmpdir(), "decigraph-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A tensor of small values that depend only on its name. */
export const noise = (name: string, ...shape: ReadonlyArray<number>): Matrix => {
  let state = Buffer.from(name).reduce((seed, byte) => (seed * 31 + byte) % 2147483647, 7)
  const next = (): number => (state = state * 16807 % 2147483647) / 2147483647 - 0.5
  return { shape, values: Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => next() / 2) }
}

export const safetensors = (tensors: Readonly<Record<string, Matrix>>): Buffer => {
  let end = 0
  const entries = Object.entries(tensors).map(([name, { shape, values }]) => {
    const dtype = values instanceof Float32Array ? "F32" : "F16"
    return [name, { dtype, shape, data_offsets: [end, end += values.byteLength] }]
  })
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)))
  const data = Object.values(tensors).map(({ values }) => new Uint8Array(values.buffer))
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header, ...data])
}

const controls = ["<pad>", "</s>", "<unk>"]
const pieces = [...controls, "▁no", "▁yes", ..."▁ a b c d e f g h i j k l m n o p q r s t u v w x y z".split(" ")]

/** The weights of a one-block FLAN-T5 that knows nothing. */
export const tinyWeights = (): Record<string, Matrix> => {
  const shapes: Record<string, ReadonlyArray<number>> = {
    shared: [pieces.length, width],
    lm_head: [pieces.length, width]
  }
  const stacks = { encoder: ["SelfAttention"], decoder: ["SelfAttention", "EncDecAttention"] }
  for (const [stack, attentions] of Object.entries(stacks)) {
    shapes[`${stack}.final_layer_norm`] = [width]
    shapes[`${stack}.block.0.layer.0.SelfAttention.relative_attention_bias`] = [32, 2]
    for (const [index, kind] of [...attentions, "DenseReluDense"].entries()) {
      const layer = `${stack}.block.0.layer.${index}`
      shapes[`${layer}.layer_norm`] = [width]
      for (const matrix of kind === "DenseReluDense" ? ["wi_0", "wi_1", "wo"] : ["q", "k", "v", "o"]) {
        shapes[`${layer}.${kind}.${matrix}`] = [width, width]
      }
    }
  }
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [`${name}.weight`, noise(name, ...shape)]))
}

/** The files of that model, as a hub has them. */
export const tinyFiles = (weights = tinyWeights()): Record<string, Buffer> => ({
  "model.safetensors": safetensors(weights),
  "config.json": Buffer.from(JSON.stringify({
    model_type: "t5",
    feed_forward_proj: "gated-gelu",
    num_layers: 1,
    num_decoder_layers: 1,
    num_heads: 2,
    d_kv: width / 2,
    d_model: width,
    layer_norm_epsilon: 1e-6,
    relative_attention_num_buckets: 32,
    relative_attention_max_distance: 128
  })),
  "tokenizer.json": Buffer.from(JSON.stringify({
    added_tokens: controls.map((content, id) => ({ id, content, special: true })),
    normalizer: { type: "Lowercase" },
    pre_tokenizer: { type: "Metaspace", replacement: "▁" },
    post_processor: null,
    decoder: null,
    model: { type: "Unigram", unk_id: 2, vocab: pieces.map((piece) => [piece, -1]) }
  }))
})

/** Writes a model's files into a folder, and gives the folder. */
export const writeModel = (folder: string, files = tinyFiles()): string => {
  mkdirSync(folder, { recursive: true })
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  return folder
}
