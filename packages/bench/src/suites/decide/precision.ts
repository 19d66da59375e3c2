import { evaluate, Evaluator, type EvaluatorError, labelIndex, probabilitiesOf } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import type { Bench } from "../../suite.ts"
import { publicSets } from "../quality/cases.ts"

/** Reports what 8-bit weights cost in accuracy, on `count` rows of each public set. */
export const comparePrecisions = Effect.fnUntraced(
  function*(bench: Bench, threads: number, count: number): Effect.fn.Return<void, EvaluatorError> {
    const cases = publicSets.flatMap((set) => set.cases(bench, "report", count))
    const picksAt = Effect.fnUntraced(function*(precision: "int8" | "fp32") {
      const evaluator = Embedded.make({ precision, threads })
      const identity = yield* evaluator.identity()
      return yield* Effect.forEach(cases, ({ facts, question }) =>
        evaluate({ facts, questions: { question } }).pipe(
          Effect.map(({ answers }) => probabilitiesOf(answers.question)),
          Effect.provideService(Evaluator, evaluator),
          (answering) => bench.keep([identity, facts, question], answering),
          Effect.map((probabilities) => probabilities.indexOf(Math.max(...probabilities)))
        ))
    })
    const [int8, fp32] = [yield* picksAt("int8"), yield* picksAt("fp32")]
    const truth = cases.map(({ label, question }) => labelIndex(question, label)!)
    const shareAlike = (left: ReadonlyArray<number>, right: ReadonlyArray<number>): number =>
      left.filter((pick, row) => pick === right[row]).length / cases.length

    bench.report("precision: rows", cases.length)
    bench.report("precision: int8 accuracy", shareAlike(int8, truth))
    bench.report("precision: fp32 accuracy", shareAlike(fp32, truth))
    bench.report("precision: points lost", Num.round(100 * (shareAlike(fp32, truth) - shareAlike(int8, truth)), 6), {
      atMost: 1
    })
    bench.report("precision: share of rows with the same answer", shareAlike(int8, fp32))
  }
)
