// Gathers the rows that a certificate may rest on, and asks today's model about them.
import { type Evaluator, type Graph, type Journal, type Json, Ledger, type RunError } from "decigraph"
import { InputError, readRows } from "decigraph/node"
import type { SampledRow } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { answerRows } from "../answerRows.ts"
import type { Args } from "../commands.ts"
import { labelsFor } from "../journalRows.ts"
import { refuse } from "../options.ts"
import { concurrencyFrom, settingsOf } from "../wiring.ts"
import { caseKey, fittedCases } from "./fitted.ts"
import type { Unit } from "./subject.ts"
import { typedFacts } from "./typedFacts.ts"

/** A case, and what is known of it for each question. */
export interface Candidate {
  readonly id: string | number
  readonly facts: Json
  readonly variables?: object | undefined
  /** The questions for which it is in the sample. Null where it was drawn, but not labelled. */
  readonly labels: ReadonlyMap<string, number | null>
}

/** Cases from one place. */
export interface Source {
  readonly name: string
  readonly candidates: ReadonlyArray<Candidate>
  /** Whether a row that repeats another is a draw of its own, and not perhaps a copy. */
  readonly isTraffic: boolean
  /** What a reader should know of the cases that are not in a question's sample. */
  readonly notesOn: (question: string) => ReadonlyArray<string>
}

/** A question's answered rows. */
export interface Sample {
  readonly rows: ReadonlyArray<SampledRow>
  readonly unanswered: number
  readonly notes: ReadonlyArray<string>
}

const noteOf = (count: number, what: string): ReadonlyArray<string> => count === 0 ? [] : [`${what}: ${count}.`]

/** Refuses facts that the node would not send today. */
const checkFacts = Effect.fnUntraced(function*(
  { node, schema }: Unit,
  candidates: ReadonlyArray<Candidate>,
  advice: string
): Effect.fn.Return<void, InputError> {
  if (schema === undefined) return
  const decode = Schema.decodeUnknownEffect(Schema.toCodecJson(schema), { onExcessProperty: "error" })
  for (const { facts, id } of candidates) {
    yield* Effect.mapError(
      decode(facts),
      ({ message }) =>
        new InputError({ message: `Row ${id} does not have the facts of "${node}". ${advice} ${message}` })
    )
  }
})

/** The rows of a file, which is taken to be a random sample. */
export const fileSource = Effect.fnUntraced(function*(
  unit: Unit,
  file: string,
  isTraffic: boolean
): Effect.fn.Return<Source, InputError> {
  if (unit.variables !== undefined) {
    const message = `The guidance of "${unit.node}" needs variables, which only the journal has. Leave out --data.`
    return yield* refuse(message)
  }
  const rows = yield* Stream.runCollect(readRows(file, unit.questions))
  const factsOf = unit.schema && typedFacts(unit.schema)
  const candidates = factsOf === undefined ? rows : rows.map((row) => ({ ...row, facts: factsOf(row.facts) }))
  yield* checkFacts(unit, candidates, "Give it a column for each, and no others.")
  const notesOn = (question: string): ReadonlyArray<string> =>
    noteOf(
      candidates.filter(({ labels }) => !labels.has(question)).length,
      "Rows left out for having no label (no bound holds if they were skipped for being hard)"
    )
  return { name: file === "-" ? "standard input" : file, candidates, isTraffic, notesOn }
})

/** A node's decisions that were drawn at random, whether or not they were then labelled. */
export const journalSource = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  unit: Unit,
  { since, until }: Ledger.Filter
): Effect.fn.Return<Source, InputError | RunError, Journal> {
  const { node, questions } = unit
  const marked = yield* Ledger.decisions({ graph: graph.name, node, since, until }).pipe(
    Stream.filter(({ drawn, labels }) => drawn.length + labels.length > 0),
    Stream.runCollect
  )
  const candidates: Array<Candidate> = []
  for (const decision of marked.filter(({ drawn }) => drawn.length > 0)) {
    const given = labelsFor(questions, decision)
    candidates.push({
      id: decision.id,
      facts: decision.facts!,
      // The recorded guidance may be from an older template, so today's is filled in again.
      variables: unit.variables && unit.variables(yield* Ledger.viewOf(graph, decision)),
      labels: new Map(decision.drawn.map((name) => [name, given.get(name) ?? null]))
    })
  }
  yield* checkFacts(unit, candidates, "Leave out older decisions with --since.")
  const notesOn = (name: string): ReadonlyArray<string> => [
    ...noteOf(
      marked.filter(({ drawn, labels }) => !drawn.includes(name) && labels.some(({ question }) => question === name))
        .length,
      "Labels left out for being picked, and not drawn at random"
    ),
    ...candidates.some(({ labels }) => labels.has(name)) ? [] : [`Draw a sample: decigraph label sample --node ${node}`]
  ]
  return { name: "a random sample of the journal", candidates, isTraffic: true, notesOn }
})

/** Asks about the cases that nothing was fitted on, and gives each named question's sample. */
export const answerSample = Effect.fnUntraced(function*(
  args: Args,
  unit: Unit,
  source: Source,
  names: ReadonlyArray<string>
): Effect.fn.Return<ReadonlyMap<string, Sample>, Error, Evaluator> {
  const { examples, guidance, model, questions } = unit
  const settings = settingsOf(args)
  const isFitted = yield* fittedCases(unit, settings)
  // `answerRows` wants a label, which here only says that the answer is wanted.
  const asked = source.candidates.map((candidate) => {
    const fair = names.filter((name) => candidate.labels.has(name) && !isFitted(name, candidate.facts))
    return { ...candidate, truth: candidate.labels, labels: new Map(fair.map((name) => [name, 0])) }
  }).filter(({ labels }) => labels.size > 0)

  const answers = new Map(names.map((name) => [name, new Map<object, ReadonlyArray<number>>()]))
  const job = {
    setting: { questions, guidance, examples, model },
    source: source.name,
    rows: Stream.fromArray(asked),
    total: asked.length,
    concurrency: yield* concurrencyFrom(args)
  }
  if (asked.length > 0) {
    yield* answerRows(job, settings, (name, probabilities, _, row) => answers.get(name)!.set(row, probabilities))
  }

  return new Map(names.map((name) => {
    const fair = asked.filter(({ labels }) => labels.has(name))
    const seen = new Set<string>()
    const rows = fair.flatMap((row): Array<SampledRow> => {
      const probabilities = answers.get(name)!.get(row)
      const key = caseKey(questions[name]!, row.facts)
      const isRepeat = !source.isTraffic && seen.has(key)
      seen.add(key)
      return probabilities === undefined ? [] : [{ probabilities, label: row.truth.get(name) ?? null, isRepeat }]
    })
    const unanswered = fair.length - rows.length
    const notes = [
      ...source.notesOn(name),
      ...noteOf(
        source.candidates.filter(({ labels }) => labels.has(name)).length - fair.length,
        "Rows kept out because the examples or the learned file have them"
      ),
      ...noteOf(
        rows.filter(({ label }) => label === null).length,
        "Rows drawn but not labelled, which count as mistakes until decigraph label sample has been through them"
      ),
      ...noteOf(
        rows.filter(({ isRepeat }) => isRepeat).length,
        "Rows that repeat another, and count only if they are mistakes (see --count-repeats)"
      ),
      ...noteOf(unanswered, "Rows that got no answer, and count as not acted on")
    ]
    return [name, { rows, unanswered, notes }]
  }))
})
