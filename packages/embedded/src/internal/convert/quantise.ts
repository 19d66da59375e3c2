import type { Tensor } from "./safetensors.ts"

/** Rounds a value within ±128 to the nearest integer, several times faster than `Math.round`. */
const round = (value: number): number => ((value + 128.5) | 0) - 128

/**
 * Quantises a matrix to 8 bits with one scale per output, transposed to [inputs, outputs].
 *
 * Without VNNI, x86 adds the products of two neighbouring weights in 16 bits, and saturates. Scaling so that each
 * pair's sum fits in 8 bits rules that out, and keeps more precision than the usual remedy of 7-bit weights.
 */
export const quantiseByOutput = ({ shape, values }: Tensor): { weights: Int8Array; scales: Float32Array } => {
  const [outputs, inputs] = shape as [number, number]
  const weights = new Int8Array(values.length)
  const scales = new Float32Array(outputs)
  for (let output = 0; output < outputs; output++) {
    const row = output * inputs
    let largest = 1e-30
    for (let input = 0; input < inputs; input += 2) {
      const first = values[row + input]!
      const second = values[row + input + 1]!
      largest = Math.max(largest, Math.abs(first), Math.abs(second), Math.abs(first + second))
    }
    scales[output] = largest / 127
    const factor = 127 / largest
    for (let input = 0; input < inputs; input++) {
      weights[input * outputs + output] = round(values[row + input]! * factor)
    }
  }
  return { weights, scales }
}

/** Quantises a matrix to 8 bits around 128, with one scale per block of neighbouring inputs. */
export const quantiseByBlock = ({ values }: Tensor, block: number): { weights: Uint8Array; scales: Float32Array } => {
  const weights = new Uint8Array(values.length)
  const scales = new Float32Array(values.length / block)
  for (let start = 0; start < values.length; start += block) {
    let largest = 1e-30
    for (let at = start; at < start + block; at++) largest = Math.max(largest, Math.abs(values[at]!))
    scales[start / block] = largest / 127
    const factor = 127 / largest
    for (let at = start; at < start + block; at++) weights[at] = round(values[at]! * factor) + 128
  }
  return { weights, scales }
}
