import type { DecoderStart } from "./checkpoint.ts"
import type { Layers, Linear } from "./layers.ts"
import { Graph, inline, integers, type Operand } from "./onnx.ts"

/** The part of a checkpoint's `config.json` that shapes the graphs. */
export interface T5Config {
  readonly num_layers: number
  readonly num_decoder_layers: number
  readonly num_heads: number
  readonly d_kv: number
  readonly d_model: number
  readonly layer_norm_epsilon: number
  readonly relative_attention_num_buckets: number
  readonly relative_attention_max_distance: number
}

type Stack = "encoder" | "decoder"

/** T5's bucket for a key that lies `offset` tokens after its query: exact nearby, logarithmic further off. */
const bucketOf = (config: T5Config, stack: Stack, offset: number): number => {
  const count = config.relative_attention_num_buckets / (stack === "encoder" ? 2 : 1)
  const distance = stack === "encoder" ? Math.abs(offset) : Math.max(0, -offset)
  const exact = count / 2
  const reach = Math.log2(distance / exact) / Math.log2(config.relative_attention_max_distance / exact)
  const bucket = distance < exact ? distance : Math.min(count - 1, exact + Math.floor(reach * (count - exact)))
  return stack === "encoder" && offset > 0 ? count + bucket : bucket
}

/** The parts of T5, added to one graph. Token ids have the shape [1, tokens], and states [1, tokens, width]. */
class T5 {
  readonly graph = new Graph()
  readonly config: T5Config
  readonly layers: Layers

  constructor(config: T5Config, layers: Layers) {
    this.config = config
    this.layers = layers
  }

  norm(state: string, name: string): string {
    const attributes = { axis: -1n, epsilon: this.config.layer_norm_epsilon }
    return this.graph.op("SimplifiedLayerNormalization", [state, this.layers.tensor(name)], attributes)
  }

  /** The attention bias of a stack, [1, heads, tokens, tokens], for a list of positions. */
  positionBias(stack: Stack, positions: string): string {
    const { config, graph } = this
    const far = config.relative_attention_max_distance
    const buckets = Array.from({ length: 2 * far + 1 }, (_, index) => bucketOf(config, stack, index - far))
    const byBucket = this.layers.tensor(`${stack}.block.0.layer.0.SelfAttention.relative_attention_bias`)
    const byOffset = graph.op("Transpose", [graph.op("Gather", [byBucket, integers(...buckets)])])
    const offsets = graph.op("Sub", [positions, graph.op("Unsqueeze", [positions, integers(1)])])
    const scalar = (value: number): Operand => inline(BigInt64Array.of(BigInt(value)), [])
    const indexes = graph.op("Add", [graph.op("Clip", [offsets, scalar(-far), scalar(far)]), scalar(far)])
    return graph.op("Unsqueeze", [graph.op("Gather", [byOffset, indexes], { axis: 1n }), integers(0)])
  }

  attend(query: string, key: string, value: string, bias = ""): string {
    const attributes = { num_heads: BigInt(this.config.num_heads), scale: 1 }
    return this.graph.fused("MultiHeadAttention", [query, key, value, "", "", bias], attributes)
  }

  /**
   * Cross-attention for a single token. The key matrix is applied to its query, and the value matrix to the weighted
   * mean of the encoder's states, so that neither is applied to every token of the prompt.
   */
  attendFolded(name: string, query: string, encoded: string): string {
    const { config: { d_kv, d_model, num_heads }, graph } = this
    const byHead = (matrix: string): string =>
      graph.op("Reshape", [this.layers.tensor(`${name}.${matrix}`), integers(num_heads, d_kv, d_model)])
    const reshape = (value: string, ...shape: Array<number>): string => graph.op("Reshape", [value, integers(...shape)])
    const probes = graph.op("MatMul", [reshape(query, num_heads, 1, d_kv), byHead("k")])
    const scores = graph.fused("FusedMatMul", [reshape(probes, 1, num_heads, d_model), encoded], { transB: 1n })
    const means = graph.op("MatMul", [graph.op("Softmax", [scores]), encoded])
    const values = graph.fused("FusedMatMul", [reshape(means, num_heads, 1, d_model), byHead("v")], { transB: 1n })
    return reshape(values, 1, 1, -1)
  }

  embed(tokens: Operand): string {
    return this.graph.op("Gather", [this.layers.tensor("shared"), tokens])
  }

  /** Runs a stack from block `first`. Each of `attentions` maps a block's normed state to what its output matrix takes. */
  stack(
    stack: Stack,
    entering: string,
    linear: Linear,
    attentions: Readonly<Record<string, (name: string, times: (matrix: string) => string) => string>>,
    first = 0
  ): string {
    const { config, graph } = this
    let state = entering
    for (let block = first; block < (stack === "encoder" ? config.num_layers : config.num_decoder_layers); block++) {
      const sublayers = [...Object.keys(attentions), "DenseReluDense"]
      for (const [index, kind] of sublayers.entries()) {
        const layer = `${stack}.block.${block}.layer.${index}`
        const name = `${layer}.${kind}`
        const product = linear(graph, this.norm(state, `${layer}.layer_norm`))
        const times = (matrix: string): string => product(`${name}.${matrix}`)
        const attention = attentions[kind]
        const change = attention === undefined
          ? linear(graph, graph.op("Mul", [graph.fused("FastGelu", [times("wi_0")]), times("wi_1")]))(`${name}.wo`)
          : linear(graph, attention(name, times))(`${name}.o`)
        state = graph.op("Add", [state, change])
      }
    }
    return this.norm(state, `${stack}.final_layer_norm`)
  }

  encode(): string {
    const bias = this.positionBias("encoder", this.graph.input("positions", "INT64"))
    return this.stack("encoder", this.embed(this.graph.input("prompt", "INT64")), this.layers.manyTokens, {
      SelfAttention: (_, times) => this.attend(times("q"), times("k"), times("v"), bias)
    })
  }
}

/** Writes the graph that gives the `logits` of the tokens in `labels` as the first of the answer. */
export const writeFirstTokenGraph = (path: string, config: T5Config, layers: Layers, start?: DecoderStart): void => {
  const t5 = new T5(config, layers)
  const { graph } = t5
  const encoded = t5.encode()
  const entering = start === undefined
    ? t5.embed(inline(BigInt64Array.of(0n), [1, 1]))
    : graph.op("Identity", [inline(start.state, [1, 1, config.d_model])])
  const hidden = t5.stack("decoder", entering, layers.fewTokens, {
    // A lone token attends only to itself.
    SelfAttention: (_, times) => times("v"),
    EncDecAttention: (name, times) => t5.attendFolded(name, times("q"), encoded)
  }, start?.block)
  const rows = graph.op("Gather", [layers.tensor("lm_head"), graph.input("labels", "INT64")])
  graph.write(path, { hidden, logits: graph.fused("FusedMatMul", [hidden, rows], { transB: 1n }) })
}

/**
 * Writes the graph that decodes a prefix tree of answers in one pass. Each of its `nodes` has a depth, and a `mask`
 * that hides all but its ancestors. Its `logits` are the logprobs of the `edges`, each a node and a next token.
 */
export const writeTreeGraph = (path: string, config: T5Config, layers: Layers): void => {
  const t5 = new T5(config, layers)
  const { graph } = t5
  const encodedTimes = layers.manyTokens(graph, t5.encode())
  const bias = graph.op("Add", [
    t5.positionBias("decoder", graph.input("depths", "INT64")),
    graph.input("mask", "FLOAT")
  ])
  const hidden = t5.stack("decoder", t5.embed(graph.input("nodes", "INT64")), layers.fewTokens, {
    SelfAttention: (_, times) => t5.attend(times("q"), times("k"), times("v"), bias),
    EncDecAttention: (name, times) => t5.attend(times("q"), encodedTimes(`${name}.k`), encodedTimes(`${name}.v`))
  })
  const states = graph.op("Squeeze", [hidden, integers(0)])
  const logits = graph.fused("FusedMatMul", [states, layers.tensor("lm_head")], { transB: 1n })
  const byEdge = graph.op("GatherND", [graph.op("LogSoftmax", [logits]), graph.input("edges", "INT64")])
  graph.write(path, { hidden, logits: byEdge })
}
