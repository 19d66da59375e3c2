import { type EvaluatorError, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"

const isInstalled = (name: string): boolean => {
  try {
    import.meta.resolve(name)
    return true
  } catch {
    return false
  }
}

/** Fails with the command that installs them if any of these optional packages is missing. It loads none of them. */
export const requirePackages = (versions: Readonly<Record<string, string>>): Effect.Effect<void, EvaluatorError> =>
  Effect.suspend(() => {
    const missing = Object.keys(versions).filter((name) => !isInstalled(name))
    if (missing.length === 0) return Effect.void
    // The packages hold their CPU binaries. Their install scripts would only fetch GPU libraries.
    const command = `npm install --ignore-scripts ${missing.map((name) => `${name}@${versions[name]}`).join(" ")}`
    return Effect.fail(misconfigured(`The embedded model needs ${missing.join(" and ")}. Run: ${command}`))
  })

/** What the reader and the matcher run on. */
export const onnxPackages = { "onnxruntime-node": "1", "@huggingface/tokenizers": "0.2" }
