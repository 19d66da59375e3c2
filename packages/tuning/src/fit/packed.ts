import * as Base64 from "effect/encoding/Base64"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"

/** Rows of numbers as small integers in base64, at a fifth of their size in decimals. Each row has its own scale. */
export const Packed = Schema.Struct({
  bits: Schema.Literals([8, 16]),
  scales: Schema.Array(Schema.Finite),
  /** Row after row. Of two bytes, the high one comes first. */
  integers: Schema.String
})

/** Rows of numbers as small integers in base64. */
export type Packed = typeof Packed.Type

/** Packs one or more rows of one length. */
export const pack = (rows: ReadonlyArray<Float32Array>, bits: Packed["bits"]): Packed => {
  const width = rows[0]!.length
  const bytes = new DataView(new ArrayBuffer(rows.length * width * bits / 8))
  const scales = rows.map((row, index) => {
    const largest = row.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1
    const scale = Number((largest / (2 ** (bits - 1) - 1)).toPrecision(7))
    for (let at = 0; at < width; at++) {
      const integer = Math.round(row[at]! / scale)
      if (bits === 8) bytes.setInt8(index * width + at, integer)
      else bytes.setInt16(2 * (index * width + at), integer)
    }
    return scale
  })
  return { bits, scales, integers: Base64.encode(new Uint8Array(bytes.buffer)) }
}

const unpacked = new WeakMap<Packed, ReadonlyArray<Float32Array>>()

/** The rows again. They are worked out once, and shared: do not change them. */
export const unpack = (packed: Packed): ReadonlyArray<Float32Array> => {
  const known = unpacked.get(packed)
  if (known !== undefined) return known
  const { bits, integers, scales } = packed
  const { buffer, byteLength, byteOffset } = Result.getOrThrow(Base64.decode(integers))
  const bytes = new DataView(buffer, byteOffset, byteLength)
  const width = byteLength * 8 / bits / scales.length
  const integerAt = (at: number): number => bits === 8 ? bytes.getInt8(at) : bytes.getInt16(2 * at)
  const rows = scales.map((scale, row) => new Float32Array(width).map((_, at) => scale * integerAt(row * width + at)))
  unpacked.set(packed, rows)
  return rows
}
