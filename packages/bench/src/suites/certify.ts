import { evaluate, labelIndex, probabilitiesOf, type Question } from "decigraph"
import { layerLearning } from "decigraph/node"
import { certify, Learned, metricsOf, type Prediction } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { shuffled } from "../sampling.ts"
import { mean } from "../statistics.ts"
import type { Bench, Suite } from "../suite.ts"
import { simulate, sources } from "./certify/simulation.ts"
import { bankingCases, learnCases } from "./learn/learning.ts"

const maxError = 0.05
const splits = 200

/** Certifies on one half of the rows, and acts on the other. */
const trial = (question: Question, rows: ReadonlyArray<Prediction>, seed: number) => {
  const mixed = shuffled(rows, seed)
  const half = Math.floor(rows.length / 2)
  const { threshold } = certify(question, mixed.slice(0, half), { maxError })
  const others = mixed.slice(half)
  const acted = others.filter(({ probabilities }) => Math.max(...probabilities) >= (threshold ?? Infinity))
  const wrong = acted.filter(({ label, probabilities }) => probabilities.indexOf(Math.max(...probabilities)) !== label)
  return { threshold, coverage: acted.length / others.length, error: wrong.length / Math.max(1, acted.length) }
}

const banking = Effect.fnUntraced(function*(bench: Bench) {
  const { keep, report } = bench
  const file = yield* learnCases(bankingCases(bench, "train"))
  const test = bankingCases(bench, "test")
  const unseen = test.filter(({ facts }) => !Learned.wasFittedOn(file, "question", facts))
  const rows = yield* Effect.forEach(unseen, ({ facts, label, question }) =>
    keep(
      [file.checksum, facts],
      Effect.map(evaluate({ facts, questions: { question } }), ({ answers }): Prediction => ({
        probabilities: probabilitiesOf(answers.question),
        label: labelIndex(question, label)!
      }))
    )).pipe(Effect.provide(Learned.layer(file)))

  const { question } = test[0]!
  const trials = Array.from({ length: splits }, (_, index) => trial(question, rows, index + 1))
  const { coverage, error, threshold } = trials[0]!
  report("Banking77: test rows kept out", test.length - unseen.length)
  report("Banking77: accuracy on every row", metricsOf(question, rows).accuracy)
  report("Banking77: certified threshold", threshold ?? NaN)
  report("Banking77: coverage of the other half", coverage, { atLeast: 0.95 })
  report("Banking77: error on the other half", error, { atMost: maxError })
  report(`Banking77, ${splits} splits: mean coverage`, mean(trials.map((one) => one.coverage)))
  report(`Banking77, ${splits} splits: mean error`, mean(trials.map((one) => one.error)))
  const met = trials.filter((one) => one.coverage >= 0.95 && one.error <= maxError)
  report(`Banking77, ${splits} splits: share that meet both targets`, met.length / splits)
}, Effect.provide(layerLearning()))

/** Whether certified bounds hold, on sources with known error rates and on real answers, and what they cost. */
const suite: Suite = Effect.fnUntraced(function*(bench) {
  for (const [name, source] of Object.entries(sources)) {
    const { bestCoverage, broken, brokenBySweep, coverage } = yield* simulate(source, { draws: 1000, rows: 1000 })
    bench.report(`${name}: bounds broken in 1,000 draws`, broken, { atMost: 50 })
    bench.report(`${name}: the same for a plain sweep`, brokenBySweep)
    bench.report(`${name}: mean coverage`, coverage)
    bench.report(`${name}: best safe coverage`, bestCoverage)
  }
  yield* banking(bench)
})

export default suite
