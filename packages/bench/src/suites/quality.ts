import { evaluate, Evaluator, labelIndex, probabilitiesOf } from "decigraph"
import { metricsOf, type Prediction } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import { mean } from "../statistics.ts"
import type { Suite } from "../suite.ts"
import { type Case, cluttered, everydayCases, publicSets } from "./quality/cases.ts"

const topOf = ({ probabilities }: Prediction): number => Math.max(...probabilities)

const isRight = (prediction: Prediction): boolean =>
  prediction.probabilities.indexOf(topOf(prediction)) === prediction.label

const shareOf = (predictions: ReadonlyArray<Prediction>, holds: (prediction: Prediction) => boolean): number =>
  predictions.filter(holds).length / predictions.length

/** Use `QUALITY_PART=steer` while changing the model or its readout, so that the reported rows stay unseen. */
const part = process.env.QUALITY_PART === "steer" ? "steer" : "report"

/** How well the model answers with no labels, no examples and no `about`. */
const suite: Suite = Effect.fnUntraced(function*(bench) {
  const { full, keep, report } = bench
  const model = yield* (yield* Evaluator).identity()
  const predict = ({ facts, guidance, label, question }: Case) =>
    keep(
      [model, facts, guidance, question],
      Effect.map(
        evaluate({ facts, guidance, questions: { question } }),
        ({ answers }) => probabilitiesOf(answers.question)
      )
    ).pipe(Effect.map((probabilities): Prediction => ({ probabilities, label: labelIndex(question, label)! })))

  const everyday: Array<Prediction> = []
  for (const [kind, cases] of Map.groupBy(everydayCases(part), ({ kind }) => kind)) {
    const predictions = yield* Effect.forEach(cases, predict)
    report(`everyday, ${kind}: accuracy`, shareOf(predictions, isRight), { atLeast: 0.7 })
    everyday.push(...predictions)
  }
  report("everyday: accuracy", shareOf(everyday, isRight), { atLeast: 0.85 })
  report("everyday: wrong at over 0.8", shareOf(everyday, (one) => !isRight(one) && topOf(one) > 0.8), { atMost: 0.03 })

  const sets = publicSets.map((set) => ({ ...set, cases: set.cases(bench, part, full ? 300 : 100) }))
  const measure = (cases: ReadonlyArray<Case>) =>
    Effect.map(Effect.forEach(cases, predict), (predictions) => metricsOf(cases[0]!.question, predictions))

  const plain = yield* Effect.forEach(
    sets,
    ({ cases, name, target }) =>
      Effect.tap(measure(cases), ({ accuracy, ece }) =>
        Effect.sync(() => {
          report(`${name}: accuracy`, accuracy, { atLeast: target })
          report(`${name}: ECE`, ece)
        }))
  )
  report("public sets: mean ECE", mean(plain.map(({ ece }) => ece)), { atMost: 0.08 })

  const losses: Array<number> = []
  for (const [index, { cases, name }] of sets.entries()) {
    const { accuracy } = yield* measure(cases.map(cluttered))
    // Rounded, or floating point could take a loss of exactly 3 points past its target.
    const loss = Num.round(100 * (plain[index]!.accuracy - accuracy), 6)
    report(`${name}, cluttered: points lost`, loss, { atMost: 3 })
    losses.push(loss)
  }
  report("public sets, cluttered: mean points lost", mean(losses), { atMost: 3 })
})

export default suite
