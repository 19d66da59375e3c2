import { type Journal, labelIndex, Ledger, probabilitiesOf, type RunError } from "decigraph"
import { Report, type SampledRow } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { GraphMap, Quality } from "../api/insights.ts"

interface Row extends SampledRow {
  readonly question: string
  readonly isDrawn: boolean
}

const rowsOf = ({ answers = {}, drawn, labels, questions = {} }: Ledger.Decision): ReadonlyArray<Row> =>
  Object.entries(answers).flatMap(([question, answer]) => {
    const given = labels.findLast((label) => label.question === question)
    const label = given && labelIndex(questions[question]!, given.label)
    if (label === undefined) return []
    return [{ question, label, probabilities: probabilitiesOf(answer), isDrawn: drawn.includes(question) }]
  })

/** Measures a node's answers, as they were recorded, against their labels. */
export const qualityOf = Effect.fnUntraced(function*(
  graph: string,
  { path, thresholds = {} }: GraphMap["nodes"][number]
): Effect.fn.Return<Quality, RunError, Journal> {
  const rows = yield* Ledger.decisions({ graph, node: path, labelled: true })
    .pipe(Stream.map(rowsOf), Stream.runCollect)
  return {
    questions: Array.from(Map.groupBy(rows.flat(), ({ question }) => question), ([name, all]) => {
      const random = all.filter(({ isDrawn }) => isDrawn)
      const used = random.length > 0 ? random : all
      return {
        name,
        threshold: Object.hasOwn(thresholds, name) ? thresholds[name] : undefined,
        labelled: used.length,
        sampling: random.length > 0 ? "random" : "picked",
        reliability: Report.reliability(used),
        coverage: Report.coverageCurve(used)
      }
    })
  }
})
