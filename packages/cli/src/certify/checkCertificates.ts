import { type Evaluator, hashOfQuestion, type Journal, Ledger, probabilitiesOf } from "decigraph"
import { layerEvaluator } from "decigraph/node"
import { Certificate, driftFrom, fewestForDrift, type Finding } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Args } from "../commands.ts"
import { ledgerFilterOf } from "../options.ts"
import { settingsOf } from "../wiring.ts"
import { type Filed, readCertificates } from "./certificateFiles.ts"
import { fittedCases } from "./fitted.ts"
import { answerSample, fileSource } from "./sample.ts"
import { type Subject, type Unit, unitFrom } from "./subject.ts"

type Answered = ReadonlyArray<ReadonlyArray<number>>

/** Gives the probabilities that a certificate's question got of late. */
type Recent = (unit: Unit, certificate: Certificate.File) => Effect.Effect<Answered, Error, Journal>

const recentDecisions = 1000

/** The latest answers recorded since a certificate was issued, from its model. They cost no call. */
const fromJournal = (args: Args): Recent =>
  Effect.fnUntraced(function*(unit, { issuedAt, model, node, owner, question }) {
    if (node === undefined) return []
    const { since = Date.parse(issuedAt) } = yield* ledgerFilterOf(args)
    const isFitted = yield* fittedCases(unit, settingsOf(args))
    const hash = hashOfQuestion(unit.questions[question]!)
    const isComparable = ({ answers, facts, questions, trial }: Ledger.Decision): boolean =>
      answers !== undefined && Object.hasOwn(answers, question) && hashOfQuestion(questions![question]!) === hash &&
      trial?.variant !== "variant" && !isFitted(question, facts!)
    return yield* Ledger.decisions({ graph: owner, node, model, since }).pipe(
      Stream.filter(isComparable),
      Stream.take(recentDecisions),
      Stream.map(({ answers }) => probabilitiesOf(answers![question]!)),
      Stream.runCollect
    )
  })

/** The rows of `--data`, labelled or not, asked once for all of a unit's questions. Other units use the journal. */
const fromFile = Effect.fnUntraced(function*(
  args: Args,
  subject: Subject,
  file: string
): Effect.fn.Return<Recent, Error, Evaluator> {
  const named = yield* unitFrom(args, subject)
  const names = Object.keys(named.questions)
  const source = yield* fileSource(named, file, true)
  const candidates = source.candidates.map((row) => ({ ...row, labels: new Map(names.map((name) => [name, null])) }))
  const samples = yield* answerSample(args, named, { ...source, candidates }, names)
  return (unit, certificate) =>
    unit === named
      ? Effect.succeed(samples.get(certificate.question)!.rows.map(({ probabilities }) => probabilities))
      : fromJournal(args)(unit, certificate)
})

const checkOne = Effect.fnUntraced(function*(
  { units }: Subject,
  { certificate, path }: Filed,
  recentOf: Recent
): Effect.fn.Return<ReadonlyArray<Finding>, Error, Evaluator | Journal> {
  const { node, profile, question: name } = certificate
  const found = (severity: Finding["severity"], rule: string, message: string): Finding => ({
    severity,
    rule,
    node,
    question: name,
    message
  })
  const unit = units.find((one) => one.node === node && Object.hasOwn(one.questions, name))
  if (unit === undefined) return [found("error", "stale", `${path} is for a question that is gone. Delete it.`)]

  const question = unit.questions[name]!
  const moved = yield* Certificate.staleParts(certificate, { ...unit, question })
  if (moved.length > 0) {
    return [found("error", "stale", `Since ${path} was issued, ${moved.join(" and ")} changed. Certify again.`)]
  }
  const recent = yield* recentOf(unit, certificate)
  const faults = [
    ...unit.thresholds === undefined ? [] : Certificate.checkThresholds(certificate, unit.thresholds),
    ...driftFrom(question, profile, recent).map((drift) =>
      found("error", "drift", `Over ${recent.length} recent cases, ${drift}. Label a new sample, and certify again.`)
    )
  ]
  const traffic = recent.length < fewestForDrift
    ? `Drift was not tested: that takes ${fewestForDrift} recent cases, and there are ${recent.length}.`
    : `${recent.length} recent cases show no drift.`
  return faults.length > 0 ? faults : [found("note", "certified", `Its certificate is current. ${traffic}`)]
})

/** A note for each question that has a threshold and no certificate. */
const uncertified = ({ units }: Subject, filed: ReadonlyArray<Filed>): ReadonlyArray<Finding> =>
  units.flatMap(({ node, questions, thresholds = {} }) =>
    Object.keys(questions)
      .filter((name) => Object.hasOwn(thresholds, name))
      .filter((name) => !filed.some(({ certificate }) => certificate.node === node && certificate.question === name))
      .map((question): Finding => ({
        severity: "note",
        rule: "uncertified",
        node,
        question,
        message: `Its threshold, ${thresholds[question]}, has no certificate. ` +
          `Start with: decigraph label sample --node ${node}`
      }))
  )

/** Holds each certificate against today's code, model and traffic. The model is opened only if there is one. */
export const checkCertificates = Effect.fnUntraced(function*(
  subject: Subject,
  args: Args
): Effect.fn.Return<ReadonlyArray<Finding>, Error, Journal> {
  const all = yield* readCertificates(subject.folder, args.certificates !== undefined)
  const own = all.filter(({ certificate }) => certificate.owner === subject.owner)
  // A renamed graph must not pass for want of certificates.
  const foreign = own.length > 0 ? [] : all.map(({ certificate: { owner }, path }): Finding => ({
    severity: "warning",
    rule: "foreign",
    message: `${path} is for "${owner}", so it was not checked against "${subject.owner}".`
  }))
  const checked = own.length === 0 ? [] : yield* Effect.gen(function*() {
    const recentOf = args.data === undefined ? fromJournal(args) : yield* fromFile(args, subject, args.data)
    return yield* Effect.forEach(own, (filed) => checkOne(subject, filed, recentOf))
  }).pipe(Effect.provide(layerEvaluator(settingsOf(args))))
  return [...checked.flat(), ...foreign, ...uncertified(subject, own)]
})
