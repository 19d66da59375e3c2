import { type Constant, type Graph, inline, integers, type WeightsFile } from "./onnx.ts"
import { quantiseByBlock, quantiseByOutput } from "./quantise.ts"
import type { Safetensors } from "./safetensors.ts"

/** How the reader's weights are stored: in 8 bits, or as published. */
export type Precision = "int8" | "fp32"

/** Readies a value for multiplying. The function that it gives multiplies the value by the named matrix. */
export type Linear = (graph: Graph, input: string) => (matrix: string) => string

/** A checkpoint's weights as parts of a graph. Each is converted once, however many graphs use it. */
export interface Layers {
  /** A tensor in full precision. */
  readonly tensor: (name: string) => Constant
  /** The fastest product for many tokens at once. */
  readonly manyTokens: Linear
  /** A more exact product, which is as fast when there is a single token. */
  readonly fewTokens: Linear
}

const block = 32

const memoised = <A>(make: (name: string) => A): (name: string) => A => {
  const made = new Map<string, A>()
  return (name) => {
    if (!made.has(name)) made.set(name, make(name))
    return made.get(name)!
  }
}

/** Makes the layers of a checkpoint, which append their weights to `file` as they are first used. */
export const makeLayers = (checkpoint: Safetensors, file: WeightsFile, precision: Precision): Layers => {
  const tensor = memoised((name) => {
    const { shape, values } = checkpoint.read(`${name}.weight`)
    return file.append(values, shape)
  })
  if (precision === "fp32") {
    const exact: Linear = (graph, input) => (matrix) =>
      graph.fused("FusedMatMul", [input, tensor(matrix)], { transB: 1n })
    return { tensor, manyTokens: exact, fewTokens: exact }
  }

  const byOutput = memoised((name) => {
    const matrix = checkpoint.read(`${name}.weight`)
    const { scales, weights } = quantiseByOutput(matrix)
    return { weights: file.append(weights, matrix.shape.toReversed()), scales: file.append(scales) }
  })
  const step = inline(Float32Array.of(1 / 127), [])
  const zero = inline(Uint8Array.of(128), [])
  const floor = inline(Float32Array.of(1e-20), [])
  const lastAxis = integers(-1)
  // T5 gives a few tokens activations thousands of times the others', so each token needs a scale of its own.
  const manyTokens: Linear = (graph, input) => {
    const largest = graph.op("Add", [graph.op("ReduceMax", [graph.op("Abs", [input]), lastAxis]), floor])
    const bytes = graph.op("QuantizeLinear", [graph.op("Div", [input, largest]), step, zero])
    return (matrix) => {
      const { scales, weights } = byOutput(matrix)
      return graph.op("Mul", [graph.fused("MatMulIntegerToFloat", [bytes, weights, step, scales, zero]), largest])
    }
  }

  const byBlock = memoised((name) => {
    const matrix = checkpoint.read(`${name}.weight`)
    const [outputs, inputs] = matrix.shape as [number, number]
    const { scales, weights } = quantiseByBlock(matrix, block)
    const blocks = [outputs, inputs / block]
    return {
      operands: [file.append(weights, [...blocks, block]), file.append(scales, blocks)],
      attributes: { K: BigInt(inputs), N: BigInt(outputs), bits: 8n, block_size: BigInt(block), accuracy_level: 4n }
    }
  })
  const fewTokens: Linear = (graph, input) => (matrix) => {
    const { attributes, operands } = byBlock(matrix)
    return graph.fused("MatMulNBits", [input, ...operands], attributes)
  }
  return { tensor, manyTokens, fewTokens }
}
