import { type EvaluatorError, misconfigured } from "decigraph"
import * as Effect from "effect/Effect"

/** A setting that must be a whole number from 1, from an option or a variable; undefined when it is not set. */
export const count = (
  name: string,
  asked: number | string | undefined
): Effect.Effect<number | undefined, EvaluatorError> =>
  asked === undefined || asked === ""
    ? Effect.undefined
    : Number.isInteger(Number(asked)) && Number(asked) >= 1
    ? Effect.succeed(Number(asked))
    : Effect.fail(misconfigured(`${name} must be a whole number from 1, not "${asked}".`))
