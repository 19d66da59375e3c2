import { GGMLFileQuantizationType } from "@huggingface/gguf"
import type { Tensor } from "../../../internal/convert/safetensors.ts"
import { attentionOf, type LlamaConfig, ropeBase, ropeSlowdowns } from "./config.ts"
import { field, type Metadata, type PlannedTensor } from "./file.ts"

/** What llama.cpp needs to know of the architecture. */
export const llamaMetadata = (config: LlamaConfig): Metadata => {
  const { headSize, heads, keyHeads } = attentionOf(config)
  return {
    "general.architecture": field.text("llama"),
    "general.file_type": field.count(GGMLFileQuantizationType.Q8_0),
    "general.quantization_version": field.count(2),
    "llama.vocab_size": field.count(config.vocab_size),
    "llama.context_length": field.count(config.max_position_embeddings),
    "llama.embedding_length": field.count(config.hidden_size),
    "llama.feed_forward_length": field.count(config.intermediate_size),
    "llama.block_count": field.count(config.num_hidden_layers),
    "llama.attention.head_count": field.count(heads),
    "llama.attention.head_count_kv": field.count(keyHeads),
    "llama.attention.key_length": field.count(headSize),
    "llama.attention.value_length": field.count(headSize),
    "llama.attention.layer_norm_rms_epsilon": field.float(config.rms_norm_eps),
    "llama.rope.dimension_count": field.count(headSize),
    "llama.rope.freq_base": field.float(ropeBase(config))
  }
}

/** Transformers rotates row `i` of a head with row `i + headSize / 2`, and llama.cpp rotates neighbours. */
const interleaveHalves = (values: Float32Array, width: number, headSize: number): Float32Array => {
  const result = new Float32Array(values.length)
  for (let row = 0; row < values.length / width; row++) {
    const inHead = row % headSize
    const from = row - inHead + (inHead % 2) * headSize / 2 + (inHead >> 1)
    result.set(values.subarray(from * width, (from + 1) * width), row * width)
  }
  return result
}

/** Every tensor of the model, under llama.cpp's name for it. */
export const llamaTensors = (config: LlamaConfig, read: (name: string) => Tensor): Array<PlannedTensor> => {
  const { hidden_size: width, intermediate_size: inner, vocab_size: vocabulary } = config
  const { headSize, heads, keyHeads } = attentionOf(config)
  const copy = (name: string, source: string, ...shape: Array<number>): PlannedTensor => ({
    name: `${name}.weight`,
    shape,
    values: () => {
      const tensor = read(`${source}.weight`)
      if (String(tensor.shape) === String(shape)) return tensor.values
      throw new Error(`"${source}" is ${tensor.shape.join(" x ")}, but config.json implies ${shape.join(" x ")}.`)
    }
  })
  const rotary = (tensor: PlannedTensor): PlannedTensor => ({
    ...tensor,
    values: () => interleaveHalves(tensor.values(), width, headSize)
  })
  const block = (index: number): Array<PlannedTensor> => {
    const part: typeof copy = (name, source, ...shape) =>
      copy(`blk.${index}.${name}`, `model.layers.${index}.${source}`, ...shape)
    return [
      part("attn_norm", "input_layernorm", width),
      rotary(part("attn_q", "self_attn.q_proj", heads * headSize, width)),
      rotary(part("attn_k", "self_attn.k_proj", keyHeads * headSize, width)),
      part("attn_v", "self_attn.v_proj", keyHeads * headSize, width),
      part("attn_output", "self_attn.o_proj", width, heads * headSize),
      part("ffn_norm", "post_attention_layernorm", width),
      part("ffn_gate", "mlp.gate_proj", inner, width),
      part("ffn_up", "mlp.up_proj", inner, width),
      part("ffn_down", "mlp.down_proj", width, inner)
    ]
  }
  const slowdowns = ropeSlowdowns(config)
  return [
    copy("token_embd", "model.embed_tokens", vocabulary, width),
    ...(slowdowns ? [{ name: "rope_freqs.weight", shape: [slowdowns.length], values: () => slowdowns }] : []),
    ...Array.from({ length: config.num_hidden_layers }, (_, index) => block(index)).flat(),
    copy("output_norm", "model.norm", width),
    ...(config.tie_word_embeddings ? [] : [copy("output", "lm_head", vocabulary, width)])
  ]
}
