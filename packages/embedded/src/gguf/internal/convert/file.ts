import { GGMLQuantizationType, type GGUFTypedMetadata, GGUFValueType, serializeGgufMetadata } from "@huggingface/gguf"
// Node 22 has no 16-bit floats of its own.
import { setFloat16 } from "@petamoriken/float16"
import { appendFileSync, writeFileSync } from "node:fs"
import { quantiseByBlock } from "../../../internal/convert/quantise.ts"
import { blockSize } from "./config.ts"

/** A GGUF file's metadata, by key. */
export type Metadata = Record<string, { value: unknown; type: GGUFValueType; subType?: GGUFValueType }>

type Field = Metadata[string]

/** Makes metadata values of each type. */
export const field = {
  text: (value: string): Field => ({ value, type: GGUFValueType.STRING }),
  flag: (value: boolean): Field => ({ value, type: GGUFValueType.BOOL }),
  count: (value: number): Field => ({ value, type: GGUFValueType.UINT32 }),
  float: (value: number): Field => ({ value, type: GGUFValueType.FLOAT32 }),
  list: (subType: "STRING" | "INT32" | "FLOAT32", value: ReadonlyArray<string | number>): Field => ({
    value,
    type: GGUFValueType.ARRAY,
    subType: GGUFValueType[subType]
  })
}

/** A tensor to write. Its values are asked for only when its turn comes, so a model is never whole in memory. */
export interface PlannedTensor {
  readonly name: string
  /** Outermost dimension first. */
  readonly shape: ReadonlyArray<number>
  readonly values: () => Float32Array
}

const alignment = 32
const scaleBytes = 2
const blockBytes = scaleBytes + blockSize

const aligned = (bytes: number): number => Math.ceil(bytes / alignment) * alignment

const padded = (bytes: Uint8Array): Buffer => Buffer.concat([bytes], aligned(bytes.length))

const isQuantised = ({ shape }: PlannedTensor): boolean => shape.length === 2 && shape[1]! % blockSize === 0

const sizeOf = (tensor: PlannedTensor): number =>
  tensor.shape.reduce((count, length) => count * length) * (isQuantised(tensor) ? blockBytes / blockSize : 4)

/** A block of Q8_0 is a 16-bit scale, then its signed weights. */
const encode = (tensor: PlannedTensor): Uint8Array => {
  const values = tensor.values()
  if (!isQuantised(tensor)) return new Uint8Array(values.buffer, values.byteOffset, values.byteLength)
  const { scales, weights } = quantiseByBlock({ shape: tensor.shape, values }, blockSize)
  const bytes = new Uint8Array(sizeOf(tensor))
  const view = new DataView(bytes.buffer)
  for (let block = 0; block < scales.length; block++) {
    setFloat16(view, block * blockBytes, scales[block]!, true)
    const to = block * blockBytes + scaleBytes
    for (let at = 0; at < blockSize; at++) bytes[to + at] = weights[block * blockSize + at]! - 128
  }
  return bytes
}

const uint32 = (value: number): Uint8Array => new Uint8Array(Uint32Array.of(value).buffer)
const uint64 = (value: number): Uint8Array => new Uint8Array(BigUint64Array.of(BigInt(value)).buffer)

const tensorTable = (tensors: ReadonlyArray<PlannedTensor>): Array<Uint8Array> => {
  let end = 0
  return tensors.flatMap((tensor) => {
    const start = end
    end += aligned(sizeOf(tensor))
    const type = isQuantised(tensor) ? GGMLQuantizationType.Q8_0 : GGMLQuantizationType.F32
    const name = Buffer.from(tensor.name)
    const dimensions = tensor.shape.toReversed().map(uint64)
    return [uint64(name.length), name, uint32(dimensions.length), ...dimensions, uint32(type), uint64(start)]
  })
}

/** Writes a GGUF file: matrices in Q8_0, and all else in 32 bits. */
export const writeGguf = (
  path: string,
  metadata: Metadata,
  tensors: ReadonlyArray<PlannedTensor>,
  report?: (done: number, total: number) => void
): void => {
  const header = {
    version: field.count(3),
    tensor_count: { value: BigInt(tensors.length), type: GGUFValueType.UINT64 },
    ...metadata
  }
  // The tensor table follows the metadata with no gap. Only the data after it is aligned.
  const start = serializeGgufMetadata(header as GGUFTypedMetadata, { alignment: 1 })
  writeFileSync(path, padded(Buffer.concat([start, ...tensorTable(tensors)])))
  tensors.forEach((tensor, index) => {
    appendFileSync(path, padded(encode(tensor)))
    report?.(index + 1, tensors.length)
  })
}
