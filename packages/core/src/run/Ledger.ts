import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { topProbability } from "../Answer.ts"
import type { Graph } from "../graph/Graph.ts"
import type { Shape, View } from "../graph/Shape.ts"
import { labelIndex, labelsOf } from "../Question.ts"
import { type Decision, decisionsOf } from "./Decision.ts"
import { fold, messageOf, notFound, reading } from "./internal/session.ts"
import { addDecision, emptyTally, type Rate, type Tally, type Totals, totalsOf } from "./internal/totals.ts"
import { VariantTotals } from "./internal/variants.ts"
import { Journal } from "./Journal.ts"
import { Label } from "./Label.ts"
import { RunError } from "./RunError.ts"
import { positionOf } from "./Step.ts"

// The ledger is a view of the journal, read one run at a time. It stores nothing of its own but labels.

export { type Decision, decisionsOf, type Rate, type Totals }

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
  const { graph, labelled, run, since } = filter
  const byRun = run !== undefined
    ? Stream.fromEffect(readRun(run))
    : Stream.unwrap(Journal.useSync((journal) => journal.scan({ graph, labelled, updatedSince: since })))
      .pipe(Stream.mapEffect(readUnlessDeleted))
  return Stream.flatMap(byRun, (found) => Stream.fromArray(found.filter((decision) => passes(decision, filter))))
}

const sampleOf = Effect.fnUntraced(function*(
  size: number,
  candidates: Stream.Stream<Decision, RunError, Journal>
): Effect.fn.Return<ReadonlyArray<Decision>, RunError, Journal> {
  const reservoir: Array<Decision> = []
  let seen = 0
  yield* Stream.runForEach(candidates, (decision) =>
    Effect.map(Random.next, (chance) => {
      const place = seen++ < size ? reservoir.length : Math.floor(chance * seen)
      if (place < size) reservoir[place] = decision
    }))
  return yield* Random.shuffle(reservoir)
})

/** Takes up to `size` decisions at random, to look at. `Random.withSeed` repeats it. To label them, use `draw`. */
export const sample = (size: number, filter?: Filter): Effect.Effect<ReadonlyArray<Decision>, RunError, Journal> =>
  sampleOf(size, decisions(filter))

const keys = {
  none: () => "all",
  node: ({ node }) => node,
  model: ({ model }) => model,
  run: ({ run }) => run,
  day: ({ at }) => new Date(at).toISOString().slice(0, 10)
} as const satisfies Record<string, (decision: Decision) => string>

/**
 * What totals can be grouped by. `model` is the configured one, and `day` is in UTC. `variant` compares the
 * sides of each trial, under the key `NODE TRIAL VARIANT`, and leaves out all other decisions.
 */
export type GroupBy = keyof typeof keys | "variant"

/** A shadow's own call is paid for like any other, but nothing was decided on it. */
const withShadowCall = (decision: Decision): ReadonlyArray<Decision> =>
  decision.shadow === undefined || decision.shadow.attempts === 0
    ? [decision]
    : [decision, { ...decision.shadow, answers: undefined, unsure: false, fellBack: false }]

const byKey = (a: Totals, b: Totals): number => a.key < b.key ? -1 : 1

/** Sums the decisions, in groups that are sorted by key. Without `groupBy` there is one group, with the key `all`. */
export const totals = Effect.fnUntraced(function*(
  { groupBy = "none", ...filter }: Filter & { readonly groupBy?: GroupBy | undefined } = {}
): Effect.fn.Return<{ readonly groups: ReadonlyArray<Totals> }, RunError, Journal> {
  if (groupBy === "variant") {
    const variants = new VariantTotals()
    yield* Stream.runForEach(decisions(filter), (decision) => Effect.sync(() => variants.add(decision)))
    return { groups: variants.groups().sort(byKey) }
  }
  const tallies = new Map<string, Tally>(groupBy === "none" ? [["all", emptyTally("all")]] : [])
  yield* Stream.runForEach(decisions(filter), (decision) =>
    Effect.sync(() => {
      for (const call of withShadowCall(decision)) {
        const key = keys[groupBy](call)
        tallies.set(key, addDecision(tallies.get(key) ?? emptyTally(key), call))
      }
    }))
  return { groups: Array.from(tallies.values(), totalsOf).sort(byKey) }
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
  readonly note?: string | undefined
}

const entryOf = ({ id, run }: Decision): number => Number(id.slice(run.length + 1))

const append = Effect.fnUntraced(function*(
  decision: Decision,
  fields: Omit<Label, "at" | "entry">
): Effect.fn.Return<Label, RunError, Journal> {
  const { run } = decision
  const at = yield* Clock.currentTimeMillis
  const added = yield* Effect.mapError(
    Schema.decodeEffect(Label)({ entry: entryOf(decision), ...fields, at }),
    (error) => new RunError({ reason: "InvalidInput", run, message: `The label is not valid: ${messageOf(error)}` })
  )
  return (yield* (yield* Journal).addLabel(run, added)) ? added : yield* notFound(run)
})

/**
 * Adds a label, at any time after the decision. It must be one of the labels that the question had then. Its sampling
 * is `random` if `draw` gave the question, and otherwise `picked`.
 */
export const label = Effect.fnUntraced(function*(options: LabelOptions): Effect.fn.Return<Label, RunError, Journal> {
  const { by, note } = options
  const decision = yield* get(options.decision)
  const { drawn, id, questions = {}, run } = decision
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

  const sampling = drawn.includes(question) ? "random" : "picked"
  return yield* append(decision, { question, label: allowed[index]!, by, sampling, note })
})

/** Where to draw from. There is no filter on answers or labels: what is drawn through one is not a fair sample. */
export interface DrawOptions extends Pick<Filter, "graph" | "node" | "since" | "until"> {
  /** Default: every question of a decision. */
  readonly question?: string | undefined
  readonly by: string
}

/** A decision of a random sample, and its questions that still need a label. */
export interface Drawn {
  readonly decision: Decision
  readonly open: ReadonlyArray<string>
}

const drawable = ({ graph, node, since, until }: DrawOptions): Stream.Stream<Decision, RunError, Journal> =>
  decisions({ graph, node, since, until, type: "evaluation" })

const wanted = ({ questions = {} }: Decision, { question }: DrawOptions): ReadonlyArray<string> =>
  Object.keys(questions).filter((name) => name === (question ?? name))

const asDrawn = (decision: Decision, options: DrawOptions): Drawn => ({
  decision,
  open: decision.drawn.filter((name) =>
    wanted(decision, options).includes(name) && !decision.labels.some(({ question }) => question === name)
  )
})

/** The decisions of earlier draws that still need a label. */
export const leftOpen = (options: DrawOptions): Stream.Stream<Drawn, RunError, Journal> =>
  drawable(options).pipe(
    Stream.map((decision) => asDrawn(decision, options)),
    Stream.filter(({ open }) => open.length > 0)
  )

/**
 * Gives up to `size` decisions to label: first those of earlier draws that were left open, then new ones at random.
 * Each is recorded as drawn when it is pulled, so a hard one cannot be passed over without a certificate knowing.
 */
export const draw = (size: number, options: DrawOptions): Stream.Stream<Drawn, RunError, Journal> => {
  const { by } = options
  const undrawn = (decision: Decision): ReadonlyArray<string> =>
    wanted(decision, options).filter((name) => !decision.drawn.includes(name))

  const record = Effect.fnUntraced(function*(found: Decision): Effect.fn.Return<Drawn, RunError, Journal> {
    // It may have been labelled since the journal was scanned.
    const fresh = yield* get(found.id)
    for (const name of undrawn(fresh)) yield* append(fresh, { question: name, label: "", by, sampling: "random" })
    return asDrawn({ ...fresh, drawn: [...fresh.drawn, ...undrawn(fresh)] }, options)
  })

  const fresh = sampleOf(size, Stream.filter(drawable(options), (decision) => undrawn(decision).length > 0))
  return leftOpen(options).pipe(
    Stream.concat(Stream.mapEffect(Stream.fromIterableEffect(fresh), record)),
    Stream.take(size)
  )
}

/** What a decision's node saw when it asked, as today's graph reads it. */
export const viewOf = Effect.fnUntraced(function*(
  graph: Graph,
  decision: Decision
): Effect.fn.Return<View<Shape, never>, RunError, Journal> {
  const { run } = decision
  const snapshot = yield* fold(run, (yield* (yield* Journal).entries(run)).slice(0, entryOf(decision)))
  return snapshot === undefined ? yield* notFound(run) : yield* reading(run, () => positionOf(graph, snapshot).view)
})
