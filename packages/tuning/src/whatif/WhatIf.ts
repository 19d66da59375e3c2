import {
  type EvaluatorService,
  Graph,
  Journal,
  type NodeDefinition,
  Progress,
  RunError,
  type Thresholds
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Difference } from "./difference.ts"
import type { Standing } from "./standing.ts"
import { type Divergence, type Fate, type Setting, type Unknown, walk } from "./walk.ts"

// Runs are read one at a time, and nothing here can write to the journal or run an action.

export type { Difference, Divergence, Standing, Unknown }

/** Which runs to look at, and what to try on them. Nodes are named by their paths through subgraphs. */
export interface Options {
  /** Thresholds in place of those in the code, by node: `{ route: { intent: 0.7 } }`. */
  readonly set?: Readonly<Record<string, Thresholds>> | undefined
  /** Only this run. An unknown one is an error. */
  readonly run?: string | undefined
  /** Only runs that were active at or after this time, in milliseconds since 1970. */
  readonly since?: number | undefined
  /** The most runs to list, the latest started first. All are counted. Default: 1,000. */
  readonly limit?: number | undefined
}

/** Lets a model be asked about the recorded facts. */
export interface Asking {
  readonly evaluator: EvaluatorService
  /** `missing`: what was never asked, as after a change of guidance. `all`: everything, as for a new model. */
  readonly what: "missing" | "all"
  /** Default: every decision and pattern. */
  readonly node?: string | undefined
  /** Guidance in place of that decision node's own. */
  readonly guidance?: string | undefined
}

/** How many runs would go otherwise. */
export interface Counts {
  readonly changed: number
  /** Runs that are unchanged up to an observation that was never recorded. */
  readonly unknown: number
  /** Of the changed runs, those whose labels speak for the change, and against it. */
  readonly helped: number
  readonly hurt: number
  /** The labelled answers of the steps that were compared. */
  readonly labels: Readonly<Record<"before" | "after", Readonly<Record<Standing, number>>>>
}

/** What a change would have done to the stored runs. */
export interface Report extends Counts {
  readonly runs: number
  /** How many steps were compared, and how many calls a model got. */
  readonly steps: number
  readonly calls: number
  /** The changed runs by where and which way they change, the commonest first. */
  readonly ways: ReadonlyArray<Pick<Divergence, "node" | "from" | "to"> & { readonly runs: number }>
  readonly divergences: ReadonlyArray<Divergence>
  readonly unknowns: ReadonlyArray<Unknown>
}

/** One threshold at many values. */
export interface Sweep {
  readonly runs: number
  readonly points: ReadonlyArray<Counts & { readonly value: number }>
  /** The runs that change at some value, each with those values. */
  readonly changes: ReadonlyArray<{ readonly run: string; readonly values: ReadonlyArray<number> }>
}

class Counter implements Counts {
  changed = 0
  unknown = 0
  helped = 0
  hurt = 0
  readonly labels = { before: { right: 0, wrong: 0, held: 0 }, after: { right: 0, wrong: 0, held: 0 } }

  add({ divergence, shifts, unknown }: Fate): void {
    if (divergence !== undefined) this.changed++
    if (unknown !== undefined) this.unknown++
    if (divergence?.effect === "helps") this.helped++
    if (divergence?.effect === "hurts") this.hurt++
    for (const [was, now] of shifts) {
      this.labels.before[was]++
      this.labels.after[now]++
    }
  }

  counts(): Counts {
    const { changed, helped, hurt, labels, unknown } = this
    return { changed, unknown, helped, hurt, labels }
  }
}

const thresholdsIn = (node: NodeDefinition): Thresholds => "thresholds" in node && node.thresholds || {}

/** Every threshold of a graph, with its value in the code. */
export const thresholdsOf = (
  graph: Graph.Graph
): ReadonlyArray<{ readonly node: string; readonly threshold: string; readonly value: number }> =>
  [...Graph.nodesByPath(graph)].flatMap(([path, { node }]) =>
    Object.entries(thresholdsIn(node)).map(([threshold, value]) => ({ node: path, threshold, value }))
  )

const refuse = (message: string): Effect.Effect<never, RunError> =>
  Effect.fail(new RunError({ reason: "InvalidInput", message }))

const checkThreshold = (
  graph: Graph.Graph,
  node: string,
  name: string,
  value: number
): Effect.Effect<void, RunError> => {
  const known = thresholdsOf(graph)
  if (known.some((one) => one.node === node && one.threshold === name)) {
    return Number.isFinite(value) ? Effect.void : refuse(`"${node}.${name}" must be a number, not ${value}.`)
  }
  const names = known.map((one) => `${one.node}.${one.threshold}`).join(", ") || "none"
  return refuse(`"${graph.name}" has no threshold "${node}.${name}". It has: ${names}.`)
}

const settingOf = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { set = {} }: Options,
  ask?: Asking
): Effect.fn.Return<Setting, RunError> {
  for (const [node, thresholds] of Object.entries(set)) {
    for (const [name, value] of Object.entries(thresholds)) yield* checkThreshold(graph, node, name, value)
  }
  const kinds = ask?.guidance === undefined ? ["decision", "pattern"] : ["decision"]
  const asking = [...Graph.nodesByPath(graph)].filter(([, { node }]) => kinds.includes(node.kind)).map(([path]) => path)
  if ((ask?.node ?? ask?.guidance) !== undefined && !asking.includes(ask!.node!)) {
    return yield* refuse(`Name a ${kinds.join(" or ")} node of "${graph.name}": ${asking.join(", ") || "it has none"}.`)
  }
  return {
    optionsAt: (node) => ({
      thresholds: Object.hasOwn(set, node) ? set[node] : undefined,
      ...ask && node === (ask.node ?? node) &&
        { evaluator: ask.evaluator, guidance: ask.guidance, isFresh: ask.what === "all" }
    })
  }
})

/** Gives each run's fates to `take`, and counts the runs. */
const forEachRun = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { run: only, since }: Options,
  setting: Setting,
  take: (run: string, fates: ReadonlyArray<Fate>) => void
): Effect.fn.Return<number, RunError, Journal> {
  const journal = yield* Journal
  const progress = yield* Progress
  const task = "Replaying runs"
  let done = 0

  const replay = Effect.fnUntraced(function*(run: string) {
    const entries = yield* journal.entries(run)
    const [first] = entries
    if (first === undefined || (first.type === "started" && first.graph !== graph.name)) {
      if (only === undefined) return undefined
      return yield* new RunError({ reason: "NotFound", run, message: `"${graph.name}" has no run "${run}".` })
    }
    return yield* walk(graph, { run, entries, labels: yield* journal.labels(run) }, setting)
  })
  const unreadable = (run: string, reason: string): ReadonlyArray<Fate> =>
    (setting.sweep?.thresholds ?? [{}]).map(() => ({
      unknown: { run, entry: 0, step: 0, node: "", message: "", reason },
      shifts: [],
      steps: 0,
      calls: 0
    }))

  const runs = only === undefined ? journal.scan({ graph: graph.name, updatedSince: since }) : Stream.make(only)
  yield* Stream.runForEach(runs, (run) =>
    replay(run).pipe(
      Effect.catchIf(({ reason }) => reason === "Corrupt", ({ message }) => Effect.succeed(unreadable(run, message))),
      Effect.catchDefect((thrown) => Effect.succeed(unreadable(run, `It cannot be read. ${String(thrown)}`))),
      Effect.map((fates) => {
        if (fates === undefined) return
        take(run, fates)
        progress({ task, done: ++done, unit: "rows" })
      })
    ))
  progress({ task, done, total: done })
  return done
})

/**
 * Takes a graph's stored runs through its handlers as they are now, on the recorded answers and results, and stops
 * each at its first different transition. No model is called without `ask`.
 */
export const compare = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  options: Options & { readonly ask?: Asking | undefined } = {}
): Effect.fn.Return<Report, RunError, Journal> {
  const { limit = 1000 } = options
  const counter = new Counter()
  const ways = new Map<string, Report["ways"][number]>()
  const divergences: Array<Divergence> = []
  const unknowns: Array<Unknown> = []
  let [steps, calls] = [0, 0]

  const runs = yield* forEachRun(graph, options, yield* settingOf(graph, options, options.ask), (_, [fate]) => {
    const { divergence, unknown } = fate!
    counter.add(fate!)
    steps += fate!.steps
    calls += fate!.calls
    if (unknown !== undefined && unknowns.length < limit) unknowns.push(unknown)
    if (divergence === undefined) return
    if (divergences.length < limit) divergences.push(divergence)
    const { from, node, to } = divergence
    const key = JSON.stringify([node, from, to])
    ways.set(key, { node, from, to, runs: (ways.get(key)?.runs ?? 0) + 1 })
  })
  const commonestFirst = [...ways.values()].sort((a, b) => b.runs - a.runs)
  return { runs, ...counter.counts(), steps, calls, ways: commonestFirst, divergences, unknowns }
})

const twentieths = Array.from({ length: 21 }, (_, index) => index / 20)

/**
 * Gives what `compare` would count at each value of one threshold, in one pass over the runs: all that a slider needs.
 * The values default to 0, 0.05, ... 1. For the details of a run, `compare` it at the chosen value.
 */
export const sweep = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  options: Options & {
    readonly node: string
    readonly threshold: string
    readonly values?: ReadonlyArray<number> | undefined
  }
): Effect.fn.Return<Sweep, RunError, Journal> {
  const { limit = 1000, node, threshold, values = twentieths } = options
  if (values.length === 0 || values.length > 1001) return yield* refuse("A sweep takes 1 to 1,001 values.")
  for (const value of values) yield* checkThreshold(graph, node, threshold, value)
  const thresholds = values.map((value) => ({ [threshold]: value }))
  const setting = { ...yield* settingOf(graph, options), sweep: { node, thresholds } }
  const counters = values.map(() => new Counter())
  const changes: Array<Sweep["changes"][number]> = []

  const runs = yield* forEachRun(graph, options, setting, (run, fates) => {
    fates.forEach((fate, index) => counters[index]!.add(fate))
    const changedAt = values.filter((_, index) => fates[index]!.divergence !== undefined)
    if (changedAt.length > 0 && changes.length < limit) changes.push({ run, values: changedAt })
  })
  return { runs, points: values.map((value, index) => ({ value, ...counters[index]!.counts() })), changes }
})
