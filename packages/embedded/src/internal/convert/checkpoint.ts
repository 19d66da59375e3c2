import { openSafetensors, type Safetensors, type Tensor } from "./safetensors.ts"

/** Adds the low-rank product `up · down` to a matrix, in place. */
const addProduct = (name: string, { shape, values }: Tensor, up: Tensor, down: Tensor): void => {
  const [outputs, inputs] = shape as [number, number]
  const rank = down.shape[0]!
  if (String([up.shape, down.shape]) !== String([outputs, rank, rank, inputs])) {
    throw new Error(`The adapter does not fit "${name}": it was trained for another model.`)
  }
  const downValues = down.values
  for (let output = 0; output < outputs; output++) {
    const row = output * inputs
    for (let part = 0; part < rank; part++) {
      const factor = up.values[output * rank + part]!
      const from = part * inputs
      for (let input = 0; input < inputs; input++) values[row + input]! += factor * downValues[from + input]!
    }
  }
}

/** A fixed state with which a block of the decoder is entered. The blocks before it need not run. */
export interface DecoderStart {
  readonly block: number
  readonly state: Float32Array
}

/** A checkpoint's tensors, and where its adapter has the decoder start. */
export interface Checkpoint extends Safetensors {
  readonly start?: DecoderStart | undefined
}

const startName = /^decoder\.block\.(\d+)\.start$/

/** Opens a checkpoint whose matrices are read with a LoRA adapter merged in, if there is one. */
export const openCheckpoint = (path: string, adapterPath: string | undefined): Checkpoint => {
  const checkpoint = openSafetensors(path)
  if (adapterPath === undefined) return checkpoint
  const adapter = openSafetensors(adapterPath)
  const start = adapter.names.map((name) => startName.exec(name)).find((match) => match !== null)
  const stray = adapter.names
    .find((name) => name !== start?.[0] && !checkpoint.names.includes(name.replace(/\.lora_[AB]$/, ".weight")))
  if (stray !== undefined) throw new Error(`The adapter has "${stray}", which matches no matrix of the checkpoint.`)
  return {
    names: checkpoint.names,
    start: start && { block: Number(start[1]), state: adapter.read(start[0]).values },
    read: (name) => {
      const tensor = checkpoint.read(name)
      const stem = name.replace(/\.weight$/, "")
      if (adapter.names.includes(`${stem}.lora_A`)) {
        addProduct(name, tensor, adapter.read(`${stem}.lora_B`), adapter.read(`${stem}.lora_A`))
      }
      return tensor
    },
    close: () => {
      checkpoint.close()
      adapter.close()
    }
  }
}
