import type { Evaluator } from "decigraph"
import { type InputError, layerEvaluator, Terminal, writeText } from "decigraph/node"
import { boundsOf, Certificate, certify, Report } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { saveCertificate } from "../certify/certificateFiles.ts"
import { answerSample, fileSource, journalSource, type Sample, type Source } from "../certify/sample.ts"
import { type Subject, subjectFrom, type Unit, unitFrom } from "../certify/subject.ts"
import { describeSection } from "../certify/textReport.ts"
import type { Args, Command } from "../commands.ts"
import { noLabels } from "../labelledRows.ts"
import { checkLearned } from "../learned.ts"
import { ledgerFilterOf, oneOf, refuse, required } from "../options.ts"
import { show } from "../output.ts"
import { checkOutput, layerStoredRuns, settingsOf } from "../wiring.ts"

const shareOf = (name: string, text: string, example: number): Effect.Effect<number, InputError> =>
  Number(text) > 0 && Number(text) < 1
    ? Effect.succeed(Number(text))
    : refuse(`--${name} must be between 0 and 1, such as ${example}, not "${text}".`)

const sourceFrom = Effect.fnUntraced(
  function*(args: Args, { app }: Subject, unit: Unit): Effect.fn.Return<Source, Error> {
    if (app !== undefined && args.data === undefined) {
      return yield* Effect.provide(journalSource(app.graph, unit, yield* ledgerFilterOf(args)), layerStoredRuns(args))
    }
    if ((args.since ?? args.until) !== undefined) return yield* refuse("--since and --until are for the journal.")
    const source = yield* fileSource(unit, yield* required(args, "data"), args["count-repeats"] === true)
    return source.candidates.some(({ labels }) => labels.size > 0)
      ? source
      : yield* noLabels(source.name, unit.questions)
  }
)

/** The proven thresholds that a node has names for. All of them, for a file of questions. */
const usableBounds = ({ thresholds }: Unit, { certified, name }: Report.Section) =>
  boundsOf(name, certified)
    .filter((bound) => bound.threshold !== null && (thresholds === undefined || Object.hasOwn(thresholds, bound.name)))

const save = Effect.fnUntraced(function*(
  { folder, owner }: Subject,
  unit: Unit,
  source: string,
  section: Report.Section & Sample
): Effect.fn.Return<string | null, Error, Evaluator> {
  if (usableBounds(unit, section).length === 0) return null
  const asked = { ...unit, question: unit.questions[section.name]! }
  return yield* saveCertificate(folder, yield* Certificate.issue(asked, { ...section, owner, node: unit.node, source }))
})

/** What is left for the person to do about a question. */
const nextSteps = (unit: Unit, section: Report.Section, saved: string | null | undefined): ReadonlyArray<string> => {
  const { node, thresholds } = unit
  const usable = usableBounds(unit, section)
  const isProven = boundsOf(section.name, section.certified).some(({ threshold }) => threshold !== null)
  if (!isProven) return saved === null ? [`No certificate was written for "${section.name}".`] : []
  if (usable.length === 0) {
    return [`"${node}" has no threshold named like one proven for "${section.name}". A certificate needs one.`]
  }
  return [
    ...usable.filter(({ name, threshold }) => thresholds !== undefined && thresholds[name] !== threshold)
      .map(({ name, threshold }) =>
        `In "${node}", change the threshold ${name} from ${thresholds![name]} to ${threshold}.`
      ),
    saved
      ? `Wrote ${saved}. Commit it.`
      : `--save writes a certificate for "${section.name}", which decigraph check guards.`
  ]
}

const certifyRows: Command = (args) =>
  Effect.gen(function*() {
    const maxError = yield* shareOf("max-error", yield* required(args, "max-error"), 0.05)
    const confidence = yield* shareOf("confidence", args.confidence ?? "0.95", 0.95)
    if (args.report !== undefined) yield* checkOutput(args, "report", args.report)
    const subject = yield* subjectFrom(args)
    const unit = yield* unitFrom(args, subject)
    yield* checkLearned(settingsOf(args), unit.questions)
    const only = yield* oneOf(args, "question", Object.keys(unit.questions))
    const source = yield* sourceFrom(args, subject, unit)
    const samples = yield* answerSample(args, unit, source, only === undefined ? Object.keys(unit.questions) : [only])

    const sections = [...samples].map(([name, sample]) => ({
      ...sample,
      name,
      certified: certify(unit.questions[name]!, sample.rows, { maxError, confidence, unanswered: sample.unanswered }),
      curve: Report.coverageCurve(sample.rows, sample.unanswered),
      reliability: Report.reliability(sample.rows)
    }))
    const saved = args.save
      ? yield* Effect.forEach(sections, (section) => save(subject, unit, source.name, section))
      : []
    const model = unit.model ?? settingsOf(args).model
    const questions = Object.fromEntries(
      sections.map(({ certified, name, notes }, index) => [name, { ...certified, notes, certificate: saved[index] }])
    )
    const steps = sections.flatMap((section, index) => nextSteps(unit, section, saved[index]))
    yield* show(args, { model, questions }, () => [...sections.map(describeSection), ...steps].join("\n").trimEnd())
    if (args.report === undefined) return
    const title = `${subject.owner}${unit.node === undefined ? "" : ` at ${unit.node}`}, on ${model}`
    yield* writeText(args.report, Report.html(title, sections))
    yield* Terminal.printNote(`Wrote ${args.report}.`)
  }).pipe(Effect.provide(layerEvaluator(settingsOf(args))))

export default certifyRows
