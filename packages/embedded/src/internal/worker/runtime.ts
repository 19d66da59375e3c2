import type * as Onnx from "onnxruntime-node"
import { guarded } from "./exitGuard.ts"

const { InferenceSession, Tensor } = await guarded(() => import("onnxruntime-node"))

/** A graph's inputs or outputs, by name. */
export type Tensors = Readonly<Record<string, Onnx.Tensor>>

/** Runs a loaded graph. */
export type Session = (inputs: Tensors) => Promise<Tensors>

/** Loads an ONNX graph, from its path or its bytes. One that is already fused by hand loads sooner unoptimised. */
export const openSession = async (
  graph: string | Uint8Array,
  threads: number,
  optimisation: "all" | "disabled" = "all"
): Promise<Session> => {
  const session = await guarded(() =>
    // The typings have an overload for each form, and none for both.
    InferenceSession.create(graph as string, {
      intraOpNumThreads: threads,
      graphOptimizationLevel: optimisation,
      logSeverityLevel: 4,
      // Patterns are planned per input length, and nearly every prompt has a new one.
      enableMemPattern: false,
      // Otherwise an idle model's threads keep spinning, on the cores that the next model needs.
      extra: { session: { force_spinning_stop: "1" } }
    })
  )
  return (inputs) => guarded(() => session.run(inputs))
}

/** A tensor of integers. */
export const integers = (values: ReadonlyArray<number>, shape: ReadonlyArray<number> = [values.length]): Onnx.Tensor =>
  new Tensor(BigInt64Array.from(values, BigInt), shape)

/** A tensor of floats. */
export const floats = (values: Float32Array, shape: ReadonlyArray<number>): Onnx.Tensor => new Tensor(values, shape)
