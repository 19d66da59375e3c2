import type { Evaluator } from "decigraph"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** One result of a suite. */
export interface Figure {
  readonly name: string
  readonly value: number
  readonly target?: number | undefined
  readonly met?: boolean | undefined
}

/** The side of a number on which a figure should lie. */
export type Target = { readonly atLeast: number } | { readonly atMost: number }

/** What a suite is given. */
export interface Bench {
  /** Whether to use all of the rows that the documented figures rest on, and not a sample. */
  readonly full: boolean
  /** The absolute path of the data folder. */
  readonly dataFolder: string
  /** The rows of a JSON Lines file in the data folder, such as `banking77/test.jsonl`. */
  readonly rows: <Row>(file: string) => ReadonlyArray<Row>
  /** A JSON file in the data folder, such as `banking77/labels.json`. */
  readonly json: <Value>(file: string) => Value
  /** Prints a figure at once. Put its unit in its name. */
  readonly report: (name: string, value: number, target?: Target) => void
  /**
   * Runs `compute` unless an earlier run kept its result, which must be JSON, under the same `key`. The key must hold
   * everything that the result depends on, such as the model's identity and the request. Never time what is kept.
   */
  readonly keep: <A, E, R>(key: unknown, compute: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
}

/** The default export of a file in `suites/`. Its `Evaluator` is the model of `DECIGRAPH_MODEL`, loaded on first use. */
export type Suite = (bench: Bench) => Effect.Effect<unknown, unknown, Evaluator | Scope.Scope>

/** Compares a value with its target. */
export const figureOf = (name: string, value: number, target?: Target): Figure =>
  target === undefined
    ? { name, value }
    : "atLeast" in target
    ? { name, value, target: target.atLeast, met: value >= target.atLeast }
    : { name, value, target: target.atMost, met: value <= target.atMost }
