import { Journal, Ledger } from "decigraph"
import { type Finding, lintGraph, lintQuestions } from "decigraph/tuning"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { existsSync } from "node:fs"
import { checkCertificates } from "../certify/checkCertificates.ts"
import { type Subject, subjectFrom } from "../certify/subject.ts"
import { checkBranches } from "../checkBranches.ts"
import type { Args, Command } from "../commands.ts"
import { refuse } from "../options.ts"
import { show } from "../output.ts"
import { defaultDb, layerStoredRuns, settingsOf } from "../wiring.ts"

/** One thing that is looked into. The journal is empty where there is no database. */
type Check = (subject: Subject, args: Args) => Effect.Effect<ReadonlyArray<Finding>, unknown, Journal>

const lintCode: Check = ({ app, units }) =>
  Effect.succeed(
    app === undefined
      ? units.flatMap(({ guidance, questions }) => lintQuestions(questions, guidance))
      : lintGraph(app.graph)
  )

const recordedDecisions = 1000

/** The questions of patterns, and those made from state, are known only from what was asked. */
const lintRecorded: Check = ({ app, units }) =>
  app === undefined ? Effect.succeed([]) : Ledger.decisions({ graph: app.graph.name, type: "evaluation" }).pipe(
    Stream.take(recordedDecisions),
    Stream.filter(({ node }) => app.graph.nodes.has(node.split("/")[0]!) && !units.some((unit) => unit.node === node)),
    Stream.map(({ guidance, node, questions = {} }) =>
      lintQuestions(questions, guidance).map((found) => ({ ...found, node, message: `As recorded: ${found.message}` }))
    ),
    Stream.runCollect,
    Effect.map((found) =>
      Arr.dedupeWith(found.flat(), (a, b) => a.rule === b.rule && a.node === b.node && a.question === b.question)
    )
  )

const driveBranches: Check = ({ app }) => app === undefined ? Effect.succeed([]) : checkBranches(app)

const checks: ReadonlyArray<Check> = [checkCertificates, lintCode, lintRecorded, driveBranches]

const severities: ReadonlyArray<Finding["severity"]> = ["error", "warning", "note"]

const describe = ({ message, node, question, rule, severity }: Finding): string =>
  `${severity}  ${[node, question].filter((part) => part !== undefined).join(".")}  (${rule})\n  ${message}`

const check: Command = Effect.fnUntraced(function*(args) {
  if (args.node !== undefined && args.data === undefined) return yield* refuse("--node says whose rows --data has.")
  const subject = yield* subjectFrom(args)
  const hasJournal = subject.app !== undefined && (settingsOf(args).db !== undefined || existsSync(defaultDb))
  const found = yield* Effect.forEach(checks, (one) => one(subject, args))
    .pipe(Effect.provide(hasJournal ? layerStoredRuns(args) : Journal.layerMemory))
  const [errors = [], warnings = [], notes = []] = severities
    .map((level) => found.flat().filter(({ severity }) => severity === level))
  const findings = [...errors, ...warnings, ...notes]
  const ok = errors.length === 0 && (args.strict !== true || warnings.length === 0)
  const count = ({ length }: ReadonlyArray<Finding>, word: string): string =>
    `${length} ${word}${length === 1 ? "" : "s"}`
  const summary = `"${subject.owner}" has ${count(errors, "error")} and ${count(warnings, "warning")}.`
  yield* show(args, { ok, findings }, () => [...findings.map(describe), ...ok ? [summary] : []].join("\n"))
  if (!ok) return yield* refuse(summary)
})

export default check
