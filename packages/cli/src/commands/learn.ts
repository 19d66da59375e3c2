import { Evaluator } from "decigraph"
import { layerLearning, layerProgress, makeBackend, Terminal, writeLearned } from "decigraph/node"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import { statSync } from "node:fs"
import type { Command } from "../commands.ts"
import { labelledRowsFrom } from "../labelledRows.ts"
import { countOf, required } from "../options.ts"
import { checkOutput, settingsOf } from "../wiring.ts"

const methods: Readonly<Record<Learned.Summary["method"], string>> = {
  embedding: "a head on the embedding",
  calibration: "a calibration of the model's answers",
  hidden: "a head on the model's hidden state",
  blend: "a blend of heads and the model's answers",
  declined: "declined: nothing that was fitted beat the model, so its answers are left as they are"
}

const describe = (name: string, summary: Learned.Summary): string => {
  const { embedding, handedOn, handOnBelow, learned, method, model, rows } = summary
  const figures = ([["learned", learned], ["the model alone", model], ["the embedding alone", embedding]] as const).map(
    (
      [title, { accuracy, logLoss, rows }]
    ) => [`  ${title}`, String(rows), accuracy.toFixed(3), logLoss.toFixed(3)]
  )
  const handing = handOnBelow === 1
    ? "Every row goes to the model."
    : `A row goes to the model if it is unlike any of these, or its top probability is below the cut-off: ` +
      `${Math.round(100 * handedOn)}% of the sample.`
  return [
    `${name} (${rows} rows): ${methods[method]}`,
    Terminal.table([["  cross-validated", "rows", "accuracy", "log loss"], ...figures]),
    `  The cut-off (--hand-on-below) is ${handOnBelow}. ${handing}\n`
  ].join("\n")
}

const conflictsShown = 5

const notesOn = (name: string, { conflicts, unanswered, untaught }: Learned.Summary): ReadonlyArray<string> =>
  [
    ...conflicts.slice(0, conflictsShown).map((ids) =>
      `Rows ${
        Terminal.clipped(ids.join(", "), 200)
      } are duplicates with different labels for "${name}", and were left out.`
    ),
    conflicts.length > conflictsShown &&
    `So were ${conflicts.length - conflictsShown} more such groups. --json lists them.`,
    untaught.length > 0 &&
    `These labels of "${name}" have no rows, so only the model can choose them: ${
      Terminal.clipped(untaught.join(", "), 200)
    }.`,
    unanswered > 0 && `The model could not answer "${name}" for ${unanswered} rows of the sample.`
  ].filter((note) => note !== false)

const learn: Command = Effect.fnUntraced(function*(args) {
  const out = yield* required(args, "out")
  yield* checkOutput(args, "out", out)
  const sample = yield* countOf(args, "sample", 2)
  const { concurrency, rows, setting } = yield* labelledRowsFrom(args)
  const settings = settingsOf(args)
  const model = setting.model ?? settings.model
  // The bare back end, since a learned file in the environment must not pose as the model.
  const evaluator = Layer.effect(Evaluator, makeBackend(model, settings))
  const file = yield* Effect.provide(
    Learned.fit({ ...setting, rows: yield* Stream.runCollect(rows), sample, concurrency, node: args.node }),
    [evaluator, layerLearning({ ...settings, model }), layerProgress]
  )
  yield* writeLearned(out, file)

  const summaries = new Map(file.questions.map(({ name, summary }) => [name, summary]))
  for (const name of Object.keys(setting.questions)) {
    const summary = summaries.get(name)
    const notes = summary === undefined ? [`No row labels "${name}", so it was not learned.`] : notesOn(name, summary)
    yield* Effect.forEach(notes, (note) => Terminal.printNote(note))
  }
  const bytes = statSync(out).size
  if (args.json === true) {
    return yield* Terminal.printJson({ file: out, bytes, model, questions: Object.fromEntries(summaries) })
  }
  for (const [name, summary] of summaries) yield* Terminal.print(describe(name, summary))
  yield* Terminal.print(`Wrote ${out} (${Math.ceil(bytes / 1000)} kB), validated against ${model}.`)
})

export default learn
