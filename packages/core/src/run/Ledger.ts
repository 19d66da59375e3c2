import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { topProbability } from "../Answer.ts"
import { labelIndex, labelsOf } from "../Question.ts"
import { type Decision, decisionsOf } from "./Decision.ts"
import { messageOf, notFound, reading } from "./internal/session.ts"
import { addDecision, emptyTally, type Tally, type Totals, totalsOf } from "./internal/totals.ts"
import { Journal } from "./Journal.ts"
import { Label, type Sampling } from "./Label.ts"
import { RunError } from "./RunError.ts"

// The ledger is a view of the journal, read one run at a time. It stores nothing of its own but labels.

export { type Decision, decisionsOf, type Totals }

/** Narrows the decisions. Every field that is given must hold. */
export interface Filter {
  readonly graph?: string | undefined
  /** An unknown run is an error. */
  readonly run?: string | undefined
  /** A path through subgraphs, such as `plan/confirm`. */
  readonly node?: string | undefined
  readonly type?: Decision["type"] | undefined
  /** The configured or the reported model. */
  readonly model?: string | undefined
  /** From and before these times, in milliseconds since 1970. */
  readonly since?: number | undefined
  readonly until?: number | undefined
  /** Only those that were unsure, fell back or failed. */
  readonly weak?: boolean | undefined
  /** Only those with an answer or a flag less probable than this, whatever the node's thresholds. */
  readonly below?: number | undefined
  readonly labelled?: boolean | undefined
}

const lowestProbability = ({ answers = {}, flag }: Decision): number =>
  Math.min(flag?.probability ?? Infinity, ...Object.values(answers).map(topProbability))

const passes = (
  decision: Decision,
  { below, graph, labelled, model, node, since, type, until, weak }: Filter
): boolean =>
  (type === undefined || decision.type === type) &&
  (graph === undefined || decision.graph === graph) &&
  (node === undefined || decision.node === node) &&
  (model === undefined || decision.model === model || decision.reportedModel === model) &&
  (since === undefined || decision.at >= since) &&
  (until === undefined || decision.at < until) &&
  (weak !== true || decision.unsure || decision.fellBack || decision.failed) &&
  (below === undefined || lowestProbability(decision) < below) &&
  (labelled === undefined || decision.labels.length > 0 === labelled)

const readRun = Effect.fnUntraced(function*(run: string): Effect.fn.Return<Array<Decision>, RunError, Journal> {
  const journal = yield* Journal
  const entries = yield* journal.entries(run)
  if (entries.length === 0) return yield* notFound(run)
  const labels = yield* journal.labels(run)
  return yield* reading(run, () => decisionsOf(run, entries, labels))
})

const readUnlessDeleted = (run: string): Effect.Effect<Array<Decision>, RunError, Journal> =>
  Effect.catchIf(readRun(run), (error) => error.reason === "NotFound", () => Effect.succeed([]))

/** Streams the decisions: the latest started run first, and each run's in order. */
export const decisions = (filter: Filter = {}): Stream.Stream<Decision, RunError, Journal> => {
  const { graph, run, since } = filter
  const byRun = run !== undefined
    ? Stream.fromEffect(readRun(run))
    : Stream.unwrap(Journal.useSync((journal) => journal.scan({ graph, updatedSince: since })))
      .pipe(Stream.mapEffect(readUnlessDeleted))
  return Stream.flatMap(byRun, (found) => Stream.fromArray(found.filter((decision) => passes(decision, filter))))
}

/** Draws up to `size` decisions at random, each as likely as any other. `Random.withSeed` repeats a draw. */
export const sample = Effect.fnUntraced(function*(
  size: number,
  filter?: Filter
): Effect.fn.Return<ReadonlyArray<Decision>, RunError, Journal> {
  const reservoir: Array<Decision> = []
  let seen = 0
  yield* Stream.runForEach(decisions(filter), (decision) =>
    Effect.map(Random.next, (chance) => {
      const place = seen++ < size ? reservoir.length : Math.floor(chance * seen)
      if (place < size) reservoir[place] = decision
    }))
  return yield* Random.shuffle(reservoir)
})

const keys = {
  none: () => "all",
  node: ({ node }) => node,
  model: ({ model }) => model,
  run: ({ run }) => run,
  day: ({ at }) => new Date(at).toISOString().slice(0, 10)
} as const satisfies Record<string, (decision: Decision) => string>

/** What totals can be grouped by. `model` is the configured one, and `day` is in UTC. */
export type GroupBy = keyof typeof keys

/** Sums the decisions, in groups that are sorted by key. Without `groupBy` there is one group, with the key `all`. */
export const totals = Effect.fnUntraced(function*(
  { groupBy = "none", ...filter }: Filter & { readonly groupBy?: GroupBy | undefined } = {}
): Effect.fn.Return<{ readonly groups: ReadonlyArray<Totals> }, RunError, Journal> {
  const tallies = new Map<string, Tally>(groupBy === "none" ? [["all", emptyTally("all")]] : [])
  yield* Stream.runForEach(decisions(filter), (decision) =>
    Effect.sync(() => {
      const key = keys[groupBy](decision)
      tallies.set(key, addDecision(tallies.get(key) ?? emptyTally(key), decision))
    }))
  return { groups: Array.from(tallies.values(), totalsOf).sort((a, b) => a.key < b.key ? -1 : 1) }
})

/** Finds a decision by its id. */
export const get = Effect.fnUntraced(function*(id: string): Effect.fn.Return<Decision, RunError, Journal> {
  const run = /^(.+)@\d+$/s.exec(id)?.[1]
  const found = run === undefined ? undefined : (yield* readRun(run)).find((decision) => decision.id === id)
  const message = `There is no decision "${id}". A decision's id has the form RUN@NUMBER.`
  return found ?? (yield* new RunError({ reason: "NotFound", run, message }))
})

/** The right answer to a question of a decision. */
export interface LabelOptions {
  /** The decision's id. */
  readonly decision: string
  /** May be left out when the decision has one question. */
  readonly question?: string | undefined
  /** A choice's label, true or false, or a level's index. */
  readonly label: string | number | boolean
  /** Who says so. */
  readonly by: string
  /** Default: `picked`. Say `random` only of a decision that was drawn without a look at its answers. */
  readonly sampling?: Sampling | undefined
  readonly note?: string | undefined
}

/** Adds a label, at any time after the decision. It must be one of the labels that the question had then. */
export const label = Effect.fnUntraced(function*(options: LabelOptions): Effect.fn.Return<Label, RunError, Journal> {
  const { by, note, sampling = "picked" } = options
  const { id, questions = {}, run } = yield* get(options.decision)
  const invalid = (message: string): RunError => new RunError({ reason: "InvalidInput", run, message })

  const names = Object.keys(questions)
  if (names.length === 0) return yield* invalid(`Decision "${id}" is a generation, which has no question to label.`)
  const question = options.question ?? (names.length === 1 ? names[0] : undefined)
  if (question === undefined || !names.includes(question)) {
    return yield* invalid(`Name one of the questions of decision "${id}": ${names.join(", ")}.`)
  }
  const allowed = labelsOf(questions[question]!)
  const index = labelIndex(questions[question]!, options.label)
  if (index === undefined) {
    return yield* invalid(`"${options.label}" is not a label of "${question}". Use one of: ${allowed.join(", ")}.`)
  }

  const entry = Number(id.slice(run.length + 1))
  const at = yield* Clock.currentTimeMillis
  const added = yield* Schema.decodeEffect(Label)({ entry, question, label: allowed[index]!, by, sampling, note, at })
    .pipe(Effect.mapError((error) => invalid(`The label is not valid: ${messageOf(error)}`)))
  return (yield* (yield* Journal).addLabel(run, added)) ? added : yield* notFound(run)
})
