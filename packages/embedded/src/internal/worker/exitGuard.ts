/**
 * ONNX Runtime aborts the process if its thread is stopped in the middle of a call, as `process.exit` would do. So an
 * exit waits for the calls under way, and no new one starts.
 */
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads"

const key = "decigraph/exitGuard"
const [callsUnderWay, isExiting] = [0, 1]
const longestWaitMs = 30_000

const sharedState = (): Int32Array => getEnvironmentData(key) as Int32Array

/** Makes this thread's exit wait for the guarded calls of the workers that it starts from now on. */
export const guardExit = (): void => {
  if (getEnvironmentData(key) !== undefined) return
  const state = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT))
  setEnvironmentData(key, state)
  process.once("exit", () => {
    Atomics.store(state, isExiting, 1)
    for (let calls; (calls = Atomics.load(state, callsUnderWay)) > 0;) {
      if (Atomics.wait(state, callsUnderWay, calls, longestWaitMs) === "timed-out") return
    }
  })
}

/** Runs a native call in a worker, unless the process is exiting. */
export const guarded = async <A>(call: () => Promise<A>): Promise<A> => {
  const state = sharedState()
  Atomics.add(state, callsUnderWay, 1)
  try {
    if (Atomics.load(state, isExiting) === 1) throw new Error("the process is exiting.")
    return await call()
  } finally {
    Atomics.sub(state, callsUnderWay, 1)
    Atomics.notify(state, callsUnderWay)
  }
}
