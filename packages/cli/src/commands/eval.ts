import { layerEvaluator, Terminal } from "decigraph/node"
import { makeMetrics, type Measures, type Metrics } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { answerRows, type Effort } from "../answerRows.ts"
import type { Command } from "../commands.ts"
import { labelledRowsFrom } from "../labelledRows.ts"
import { checkLearned } from "../learned.ts"
import { settingsOf } from "../wiring.ts"

const titles: ReadonlyArray<readonly [keyof Measures, string]> = [
  ["accuracy", "accuracy"],
  ["macroF1", "macro F1"],
  ["brier", "Brier score"],
  ["ece", "ECE"],
  ["logLoss", "log loss"],
  ["meanError", "mean error"]
]

const confusionsShown = 5

const describeMetrics = (name: string, metrics: Metrics): string => {
  const measures = titles.flatMap(([key, title]) => {
    const [value, interval] = [metrics[key], metrics.intervals[key]]
    return value === undefined
      ? []
      : [[`  ${title}`, value.toFixed(3), interval!.map((end) => end.toFixed(3)).join(" to ")]]
  })
  const confusions = metrics.confusions.slice(0, confusionsShown)
    .map(({ answered, expected, rows }) => `  expected ${expected}, answered ${answered}: ${rows} of the rows\n`)
  return `${Terminal.table([[`${name} (${metrics.rows} rows)`, "value", "95% interval"], ...measures])}\n${
    confusions.join("")
  }`
}

const describeEffort = (model: string, { failed, msPerRow, reused, rows, tokensPerRow }: Effort): string =>
  [
    `${rows} rows on ${model}`,
    msPerRow !== null && `${msPerRow.toFixed(1)} ms a row`,
    tokensPerRow !== null && `${tokensPerRow.toFixed(0)} tokens a row`,
    reused > 0 && `${reused} answered in an earlier run`,
    failed > 0 && `${failed} more got no answer and are left out`
  ].filter((part) => part !== false).join(", ")

const evaluateRows: Command = Effect.fnUntraced(function*(args) {
  const settings = settingsOf(args)
  const labelled = yield* labelledRowsFrom(args)
  yield* checkLearned(settings, labelled.setting.questions)
  const model = labelled.setting.model ?? settings.model
  const collectors = new Map(
    Object.entries(labelled.setting.questions).map(([name, asked]) => [name, makeMetrics(asked)])
  )
  const effort = yield* Effect.provide(
    answerRows(labelled, settings, (name, probabilities, label) => collectors.get(name)!.add(probabilities, label)),
    layerEvaluator(settings)
  )
  const reports = [...collectors].map(([name, collector]) => [name, collector.report()] as const)
  const measured = reports.filter(([, { rows }]) => rows > 0)
  for (const [name] of reports.filter((report) => !measured.includes(report))) {
    yield* Terminal.printNote(`No row labels "${name}". Check its column: one with another name is read as a fact.`)
  }
  if (args.json === true) {
    return yield* Terminal.printJson({ model, ...effort, questions: Object.fromEntries(reports) })
  }
  for (const [name, metrics] of measured) yield* Terminal.print(describeMetrics(name, metrics))
  yield* Terminal.print(describeEffort(model, effort))
})

export default evaluateRows
