import { Embedder, evaluate, Evaluator, hashOf, HiddenStates, labelIndex, probabilitiesOf } from "decigraph"
import { layerLearning } from "decigraph/node"
import { Learned, type Metrics, metricsOf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import type { Bench } from "../../suite.ts"
import { type Case, intentCases } from "../quality/cases.ts"

/** All of a split of Banking77. */
export const bankingCases = (bench: Pick<Bench, "rows">, split: "train" | "test"): ReadonlyArray<Case> =>
  intentCases(bench, `banking77/${split}.jsonl`, "What is the customer asking about?")

/** Learns the question of some cases, under the name `question`. */
export const learnCases = (
  cases: ReadonlyArray<Case>,
  options?: { readonly sample: number }
): ReturnType<typeof Learned.fit> =>
  Learned.fit({
    ...options,
    questions: { question: cases[0]!.question },
    rows: cases.map(({ facts, label, question }) => ({
      facts,
      labels: new Map([["question", labelIndex(question, label)!]])
    }))
  })

/** How the Evaluator does on some cases, and the share of them that cost a read. */
export const measure = Effect.fnUntraced(
  function*(cases: ReadonlyArray<Case>): Effect.fn.Return<Metrics & { readonly handedOn: number }, Error, Evaluator> {
    const results = yield* Effect.forEach(
      cases,
      ({ facts, label, question }) =>
        Effect.map(evaluate({ facts, questions: { question } }), ({ answers, model }) => ({
          probabilities: probabilitiesOf(answers.question),
          label: labelIndex(question, label)!,
          isHandedOn: model !== "learned"
        }))
    )
    const handedOn = results.filter(({ isHandedOn }) => isHandedOn).length / results.length
    return { ...metricsOf(cases[0]!.question, results), handedOn }
  }
)

const remembering = <Args extends ReadonlyArray<unknown>, A, E>(
  compute: (...args: Args) => Effect.Effect<A, E>,
  keyOf: (...args: Args) => unknown
): (...args: Args) => Effect.Effect<A, E> => {
  const known = new Map<string, A>()
  return (...args) => {
    const key = hashOf(keyOf(...args))
    return known.has(key)
      ? Effect.succeed(known.get(key)!)
      : Effect.tap(compute(...args), (value) => Effect.sync(() => known.set(key, value)))
  }
}

/** The models, made to embed and read a row once, however many draws meet it. Never time anything on them. */
export const layerRemembering: Layer.Layer<Evaluator | Embedder, Error, Evaluator> = Layer.unwrap(
  Effect.gen(function*() {
    const [evaluator, embedder] = [yield* Evaluator, yield* Embedder]
    const shown = Option.getOrUndefined(yield* Effect.serviceOption(HiddenStates))
    const withStates = shown && { ...shown, weigh: remembering(shown.weigh, (request) => request) }
    return Layer.mergeAll(
      Evaluator.layer({ ...evaluator, weigh: withStates?.weigh ?? remembering(evaluator.weigh, (request) => request) }),
      Layer.succeed(Embedder, { ...embedder, features: remembering(embedder.features, (facts) => facts) }),
      withStates ? Layer.succeed(HiddenStates, withStates) : Layer.empty
    )
  })
).pipe(Layer.provide(layerLearning()))
