import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Evaluator, type EvaluatorService } from "../Evaluator.ts"

/** Adds one behaviour to any evaluator. Its state, such as a cache, belongs to the evaluator that it returns. */
export type Wrapper = (evaluator: EvaluatorService) => EvaluatorService

/** Wraps the Evaluator that is already provided. The first wrapper lies closest to the model. */
export const layer = (...wrappers: ReadonlyArray<Wrapper>): Layer.Layer<Evaluator, never, Evaluator> =>
  Layer.effect(Evaluator, Effect.map(Evaluator, (inner) => wrappers.reduce((wrapped, wrap) => wrap(wrapped), inner)))

/** Throws where a setting is not a whole number from `least` up. Infinity means no limit. */
export const checkCount = (setting: string, value: number, least: number): void => {
  if (value >= least && (Number.isInteger(value) || value === Infinity)) return
  throw new Error(`Wrap.${setting} must be a whole number from ${least} up, not ${value}.`)
}

/** A duration in milliseconds. Throws where it is not above 0. */
export const positiveMillis = (setting: string, duration: Duration.Input): number => {
  const ms = Duration.toMillis(duration)
  if (ms > 0) return ms
  throw new Error(`Wrap.${setting} must be longer than 0.`)
}
