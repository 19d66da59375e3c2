import type { EvaluatorError } from "decigraph"
import type * as Effect from "effect/Effect"

/** What the reader made of one prompt. */
export interface Reading {
  /** One number per label, in order: logits from `read`, logprobs from `score`. */
  readonly logits: ReadonlyArray<number>
  /** The decoder's last hidden state at the first token of the answer. */
  readonly hidden: Float32Array
  /** How many tokens the prompt has. */
  readonly tokens: number
}

/**
 * The two embedded models, as the readout sees them. Each loads on first use. A prompt past the reader's window fails
 * with `TooLong`. Text is always read as text, never as control tokens.
 */
export interface Models {
  /** Whether the trained adapter is merged into the reader. */
  readonly isAdapted: boolean
  /** The fastest read: the raw logit of each label as the answer's first token. Each label must be a single token. */
  readonly read: (prompt: string, labels: ReadonlyArray<string>) => Effect.Effect<Reading, EvaluatorError>
  /** The logprob of each label as the whole answer, with its end token. Only for a reader with no adapter. */
  readonly score: (prompt: string, labels: ReadonlyArray<string>) => Effect.Effect<Reading, EvaluatorError>
  /** A unit vector per text. A long text is embedded in pieces, which are averaged. Recent texts are cached. */
  readonly embed: (texts: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<Float32Array>, EvaluatorError>
}
