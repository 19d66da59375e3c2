import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf"
import { closeSync, openSync, writeFileSync } from "node:fs"
import { basename } from "node:path"
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type TensorProtoSchema,
  type ValueInfoProtoSchema
} from "onnx-buf"

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array

/** A tensor that a graph can use as a constant. */
export type Constant = MessageInitShape<typeof TensorProtoSchema>

/** The name of a value in a graph, or a constant. The empty name skips an optional input. */
export type Operand = string | Constant

/** An operator's attributes. A `bigint` is an integer, and a `number` a float. */
export type Attributes = Readonly<Record<string, bigint | number>>

const typeOf = (values: Values): DataType =>
  values instanceof Float32Array
    ? DataType.FLOAT
    : values instanceof Int8Array
    ? DataType.INT8
    : values instanceof Uint8Array
    ? DataType.UINT8
    : DataType.INT64

const bytesOf = ({ buffer, byteLength, byteOffset }: Values): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength)

/** A small constant, held in the graph itself. */
export const inline = (values: Values, shape: ReadonlyArray<number> = [values.length]): Constant => ({
  dataType: typeOf(values),
  dims: shape.map(BigInt),
  rawData: bytesOf(values)
})

/** A list of integers, such as a shape or axes. */
export const integers = (...values: ReadonlyArray<number>): Constant => inline(BigInt64Array.from(values, BigInt))

const alignment = 64

/** The file of large constants beside the graphs. It is written as they are built, and mapped when they are run. */
export class WeightsFile {
  readonly #name: string
  readonly #file: number
  #length = 0

  constructor(path: string) {
    this.#name = basename(path)
    this.#file = openSync(path, "w")
  }

  append(values: Values, shape: ReadonlyArray<number> = [values.length]): Constant {
    const place = { location: this.#name, offset: this.#length, length: values.byteLength }
    const padding = new Uint8Array(-values.byteLength & (alignment - 1))
    writeFileSync(this.#file, bytesOf(values))
    writeFileSync(this.#file, padding)
    this.#length += values.byteLength + padding.length
    return {
      dataType: typeOf(values),
      dims: shape.map(BigInt),
      dataLocation: DataLocation.EXTERNAL,
      externalData: Object.entries(place).map(([key, value]) => ({ key, value: String(value) }))
    }
  }

  close(): void {
    closeSync(this.#file)
  }
}

const runtimeDomain = "com.microsoft"

const declare = (name: string, elemType: DataType): MessageInitShape<typeof ValueInfoProtoSchema> => ({
  name,
  type: { value: { case: "tensorType", value: { elemType } } }
})

/** An ONNX graph under construction. */
export class Graph {
  readonly #nodes: Array<MessageInitShape<typeof NodeProtoSchema>> = []
  readonly #inputs: Array<MessageInitShape<typeof ValueInfoProtoSchema>> = []
  readonly #constants = new Map<Constant, string>()

  input(name: string, type: "FLOAT" | "INT64"): string {
    this.#inputs.push(declare(name, DataType[type]))
    return name
  }

  /** Applies a standard operator, and gives the name of its result. */
  op(opType: string, operands: ReadonlyArray<Operand>, attributes: Attributes = {}, domain = ""): string {
    const output = `${opType}_${this.#nodes.length}`
    this.#nodes.push({
      opType,
      domain,
      input: operands.map((operand) => this.#nameOf(operand)),
      output: [output],
      attribute: Object.entries(attributes).map(([name, value]) =>
        typeof value === "bigint"
          ? { name, type: AttributeType.INT, i: value }
          : { name, type: AttributeType.FLOAT, f: value }
      )
    })
    return output
  }

  /** Applies one of ONNX Runtime's own fused operators. */
  fused(opType: string, operands: ReadonlyArray<Operand>, attributes: Attributes = {}): string {
    return this.op(opType, operands, attributes, runtimeDomain)
  }

  /** Writes the graph, with the given values as its named outputs. */
  write(path: string, outputs: Readonly<Record<string, string>>): void {
    const renames = Object.entries(outputs).map(([name, value]) => ({
      opType: "Identity",
      input: [value],
      output: [name]
    }))
    const model = create(ModelProtoSchema, {
      irVersion: 10n,
      opsetImport: [{ domain: "", version: 21n }, { domain: runtimeDomain, version: 1n }],
      graph: {
        name: basename(path),
        node: [...this.#nodes, ...renames],
        input: this.#inputs,
        output: Object.keys(outputs).map((name) => declare(name, DataType.FLOAT)),
        initializer: Array.from(this.#constants, ([constant, name]) => ({ ...constant, name }))
      }
    })
    writeFileSync(path, toBinary(ModelProtoSchema, model))
  }

  #nameOf(operand: Operand): string {
    if (typeof operand === "string") return operand
    if (!this.#constants.has(operand)) this.#constants.set(operand, `constant_${this.#constants.size}`)
    return this.#constants.get(operand)!
  }
}
