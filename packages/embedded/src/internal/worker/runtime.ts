import { InferenceSession, Tensor } from "onnxruntime-node"

/** Loads an ONNX graph. */
export const openSession = (path: string, threads: number): Promise<InferenceSession> =>
  InferenceSession.create(path, {
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    // Patterns are planned per input length, and nearly every prompt has a new one.
    enableMemPattern: false,
    // Otherwise an idle model's threads keep spinning, on the cores that the next model needs.
    extra: { session: { force_spinning_stop: "1" } }
  })

/** A tensor of integers. */
export const integers = (values: ReadonlyArray<number>, shape: ReadonlyArray<number> = [values.length]): Tensor =>
  new Tensor(BigInt64Array.from(values, BigInt), shape)
