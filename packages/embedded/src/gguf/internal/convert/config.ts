import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

/** Q8_0 quantises each row of a matrix in blocks of this many weights. */
export const blockSize = 32

const Count = Schema.Int.check(Schema.isGreaterThan(0))
const Width = Count.check(Schema.isMultipleOf(blockSize))

const Rope = Schema.Union([
  Schema.Struct({ rope_type: Schema.Literal("default"), rope_theta: Schema.optional(Schema.Finite) }),
  Schema.Struct({
    rope_type: Schema.Literal("llama3"),
    rope_theta: Schema.optional(Schema.Finite),
    factor: Schema.Finite,
    low_freq_factor: Schema.Finite,
    high_freq_factor: Schema.Finite,
    original_max_position_embeddings: Count
  })
])

/** The `config.json` of a checkpoint that can be converted. Whatever would need other arithmetic fails to decode. */
export const LlamaConfig = Schema.Struct({
  model_type: Schema.Literal("llama"),
  hidden_act: Schema.optional(Schema.Literal("silu")),
  attention_bias: Schema.optional(Schema.Literal(false)),
  mlp_bias: Schema.optional(Schema.Literal(false)),
  quantization_config: Schema.optional(Schema.Null),
  hidden_size: Width,
  intermediate_size: Width,
  vocab_size: Count,
  num_hidden_layers: Count,
  num_attention_heads: Count,
  num_key_value_heads: Schema.optional(Count),
  head_dim: Schema.optional(Schema.NullOr(Count)),
  max_position_embeddings: Count,
  rms_norm_eps: Schema.Finite,
  tie_word_embeddings: Schema.Boolean.pipe(Schema.withDecodingDefaultKey(Effect.succeed(false))),
  rope_theta: Schema.optional(Schema.Finite),
  rope_scaling: Schema.optional(Schema.NullOr(Rope)),
  // Transformers 5 keeps both of the above here.
  rope_parameters: Schema.optional(Schema.NullOr(Rope))
})

/** The `config.json` of a checkpoint that can be converted. */
export type LlamaConfig = typeof LlamaConfig.Type

/** The sizes of attention, with the defaults of Transformers filled in. */
export const attentionOf = (config: LlamaConfig): { heads: number; keyHeads: number; headSize: number } => ({
  heads: config.num_attention_heads,
  keyHeads: config.num_key_value_heads ?? config.num_attention_heads,
  headSize: config.head_dim ?? config.hidden_size / config.num_attention_heads
})

/** The base of the rotary position embedding. */
export const ropeBase = (config: LlamaConfig): number =>
  config.rope_parameters?.rope_theta ?? config.rope_theta ?? 10_000

/** By how much Llama 3 slows each rotary frequency; undefined for a model that slows none. */
export const ropeSlowdowns = (config: LlamaConfig): Float32Array | undefined => {
  const rope = config.rope_parameters ?? config.rope_scaling
  if (rope?.rope_type !== "llama3") return undefined
  const { headSize } = attentionOf(config)
  return Float32Array.from({ length: headSize / 2 }, (_, pair) => {
    const turns = rope.original_max_position_embeddings / (2 * Math.PI * ropeBase(config) ** (2 * pair / headSize))
    const reached = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor)
    const kept = Math.min(1, Math.max(0, reached))
    return 1 / (kept + (1 - kept) / rope.factor)
  })
}
