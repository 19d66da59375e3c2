// Kept apart from open.ts, so that the public types need no node-llama-cpp.
import type { HubOptions } from "../../internal/hub.ts"

/** Where a GGUF model's files come from, and how much of the machine it may use. */
export interface RunOptions extends HubOptions {
  /** How many cores it uses. Default: `DECIGRAPH_THREADS`, else all of them. */
  readonly threads?: number | undefined
  /**
   * Its window, in tokens. It is never more than the model was trained for, and memory grows with it. Default:
   * `DECIGRAPH_CONTEXT_SIZE`, else 8,192.
   */
  readonly contextSize?: number | undefined
}
