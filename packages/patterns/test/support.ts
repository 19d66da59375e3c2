import {
  choice,
  Evaluator,
  EvaluatorError,
  type EvaluatorRequest,
  type EvaluatorService,
  hashOf,
  labelsOf,
  textOf
} from "decigraph"
import { modelDown, type Script, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"

export const tooLong = new EvaluatorError({ reason: "TooLong", message: "The facts are too long." })

export const team = choice("Who should handle it?", { billing: "a charge", tech: "a fault", sales: "an offer" })

export const runOn = <A, E>(evaluator: EvaluatorService, effect: Effect.Effect<A, E, Evaluator>): Promise<A> =>
  Effect.runPromise(Effect.provideService(effect, Evaluator, evaluator))

/** Runs a pattern on a script, and gives its result with the requests that it made. */
export const play = async <A, E>(script: Script, effect: Effect.Effect<A, E, Evaluator>) => {
  const evaluator = scripted(script)
  return { ...await runOn(evaluator, effect), requests: evaluator.requests }
}

/** The same for a pattern that should fail. */
export const failure = <A, E>(script: Script, effect: Effect.Effect<A, E, Evaluator>): Promise<E> =>
  runOn(scripted(script), Effect.flip(effect))

/** The descriptions of the labels of a request's first question. */
export const optionsOf = ({ questions }: EvaluatorRequest): ReadonlyArray<string> =>
  Object.values(Object.values(questions)[0]!.criteria ?? {}).map((description) => textOf(description))

const draw = (...key: ReadonlyArray<unknown>): number => Number.parseInt(hashOf(key).slice(0, 6), 16) / 0x1000000

/**
 * A model whose answers and failures are random, but depend only on `seed` and the request. `timing` changes nothing
 * but the order in which concurrent evaluations return.
 */
export const erratic = (seed: number, { failures = 0, timing = 0 } = {}) => {
  const model = {
    calls: 0,
    ...Evaluator.backend({
      model: "erratic",
      weigh: Effect.fnUntraced(function*({ facts, questions }) {
        model.calls++
        for (let wait = draw(timing, facts) * 6; wait > 1; wait--) yield* Effect.yieldNow
        const luck = draw(seed, facts, questions)
        if (luck < failures) return yield* (luck < failures / 4 ? modelDown : tooLong)
        const weights = Object.entries(questions).map(([name, question]) =>
          [name, labelsOf(question).map((label) => Math.ceil(draw(luck, name, label) * 4 + 1e-9) ** 3)] as const
        )
        return { weights: Object.fromEntries(weights), model: "erratic", usage: { inputTokens: 10, cost: luck } }
      })
    })
  }
  return model
}
