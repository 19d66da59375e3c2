import { Float16Array } from "@petamoriken/float16"
import { closeSync, fstatSync, openSync, readSync } from "node:fs"

/** A tensor in row-major order. A linear layer's shape is [outputs, inputs]. */
export interface Tensor {
  readonly shape: ReadonlyArray<number>
  readonly values: Float32Array
}

/** An open safetensors file. Tensors are read one at a time, so that a checkpoint is never whole in memory. */
export interface Safetensors {
  readonly names: ReadonlyArray<string>
  /** Reads a fresh copy of a tensor, widened to 32 bits. */
  readonly read: (name: string) => Tensor
  readonly close: () => void
}

interface HeaderEntry {
  readonly dtype: string
  readonly shape: ReadonlyArray<number>
  readonly data_offsets: readonly [number, number]
}

const maxHeaderBytes = 100_000_000

/** Every 16-bit float, by its bits. Node 22 has no such type, and the library is too slow for a whole checkpoint. */
const halves = new Float32Array(new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer))

const widen: { readonly [dtype: string]: (bytes: ArrayBuffer) => Float32Array } = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => new Float32Array(new Uint16Array(bytes)).map((bits) => halves[bits]!),
  BF16: (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((half) => half << 16).buffer)
}

/** Opens a safetensors file. Throws an error that names the file when it is cut short or in another format. */
export const openSafetensors = (path: string): Safetensors => {
  const file = openSync(path, "r")
  const { size } = fstatSync(file)
  const bytesAt = (start: number, length: number): ArrayBuffer => {
    if (start + length > size) throw new Error(`${path} is cut short, or is not a safetensors file.`)
    const bytes = new Uint8Array(length)
    readSync(file, bytes, 0, length, start)
    return bytes.buffer
  }
  try {
    const headerBytes = Number(new DataView(bytesAt(0, 8)).getBigUint64(0, true))
    if (headerBytes > maxHeaderBytes) throw new Error(`${path} is not a safetensors file.`)
    const header = JSON.parse(new TextDecoder().decode(bytesAt(8, headerBytes))) as Record<string, HeaderEntry>
    return {
      names: Object.keys(header).filter((name) => name !== "__metadata__"),
      read: (name) => {
        const entry = header[name]
        if (entry === undefined) throw new Error(`${path} has no tensor "${name}".`)
        const decode = widen[entry.dtype]
        if (decode === undefined) throw new Error(`The tensor "${name}" of ${path} is ${entry.dtype}, not a float.`)
        const [start, end] = entry.data_offsets
        return { shape: entry.shape, values: decode(bytesAt(8 + headerBytes + start, end - start)) }
      },
      close: () => closeSync(file)
    }
  } catch (error) {
    closeSync(file)
    throw error
  }
}
