import { DryRun, type Entry, type Graph, type Label, Ledger, type Snapshot, type Thresholds } from "decigraph"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { type Difference, differencesAtStart, differencesOf, routeOf } from "./difference.ts"
import { effectOf, type Shift, shiftsOf } from "./standing.ts"

/** A step of a stored run. */
export interface Place {
  readonly run: string
  /** The index of the step's entry, as `decigraph runs show` lists it. */
  readonly entry: number
  readonly step: number
  readonly node: string
  /** The user's latest message there. */
  readonly message: string
}

/** The first step at which a run would go otherwise. */
export interface Divergence extends Place {
  /** Where it went and where it would go, such as `go pay`, `ask route`, `finish` or `fail`. They may be the same. */
  readonly from: string
  readonly to: string
  readonly differences: ReadonlyArray<Difference>
  /** What the labels of that step say of the change. */
  readonly effect?: "helps" | "hurts" | undefined
}

/** The step past which nothing can be said of a run. */
export interface Unknown extends Place {
  readonly reason: string
}

/** How one run fares under one setting. With neither a divergence nor an unknown, it is unchanged. */
export interface Fate {
  divergence?: Divergence
  unknown?: Unknown
  readonly shifts: Array<Shift>
  steps: number
  calls: number
}

/** What differs from the code as it is written. */
export interface Setting {
  /** The options of a node's steps. With `isFresh` its recorded answers are set aside. */
  readonly optionsAt: (node: string) => DryRun.Options & { readonly isFresh?: boolean }
  /** Several thresholds to try at one node, each with a fate of its own. */
  readonly sweep?: { readonly node: string; readonly thresholds: ReadonlyArray<Thresholds> }
}

/** A run as the journal has it. */
export interface StoredRun {
  readonly run: string
  readonly entries: ReadonlyArray<Entry>
  readonly labels: ReadonlyArray<Label>
}

type Change = Pick<Divergence, "differences" | "from" | "to">
type Verdict = { readonly change?: Change; readonly reason?: string }

const attempt = <A>(run: () => A): Result.Result<A, string> =>
  Result.try({ try: run, catch: (cause) => (cause as Error).message })

const changeIf = (change: Change): Verdict =>
  change.from === change.to && change.differences.length === 0 ? {} : { change }

const judgeStart = (graph: Graph.Graph, stored: Snapshot): Verdict => {
  if (stored.frames[0].version !== graph.version) return {}
  const started = attempt(() => DryRun.restart(graph, stored))
  if (Result.isFailure(started)) return { reason: started.failure }
  const now = started.success
  return changeIf({ from: routeOf(stored), to: routeOf(now), differences: differencesAtStart(stored, now) })
}

const judge = ({ entry }: DryRun.StoredStep, after: Snapshot, result: DryRun.Result): Verdict => {
  // A model that is down today says nothing about the change.
  const outage = result.calls.find(({ error }) => error !== undefined)?.error
  if (outage !== undefined) return { reason: `The model gave no answer. ${outage.message}` }
  if (entry.type === "failed") {
    if (result.type !== "moved") return {}
    const differences = [{ path: "error", was: entry.message, now: undefined }]
    return { change: { from: "fail", to: routeOf(result.after), differences } }
  }
  const from = routeOf(after)
  if (result.type === "moved") {
    const differences = differencesOf({ move: entry.move, after }, { move: result.entry.move, after: result.after })
    return changeIf({ from, to: routeOf(result.after), differences })
  }
  return result.type === "unknown"
    ? { reason: result.message }
    : { change: { from, to: "fail", differences: [{ path: "error", was: undefined, now: result.message }] } }
}

const isOpen = ({ divergence, unknown }: Fate): boolean => divergence === undefined && unknown === undefined

const settle = (fate: Fate, place: Place, { change, reason }: Verdict, shifts: ReadonlyArray<Shift> = []): void => {
  if (reason !== undefined) return void (fate.unknown = { ...place, reason })
  fate.shifts.push(...shifts)
  if (change !== undefined) fate.divergence = { ...place, ...change, effect: effectOf(shifts) }
}

/** Takes a stored run through a graph, each step from the recorded run before it, until it would go otherwise. */
export const walk = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { entries, labels, run }: StoredRun,
  { optionsAt, sweep }: Setting
): Effect.fn.Return<ReadonlyArray<Fate>> {
  const fates = (sweep?.thresholds ?? [{}]).map((): Fate => ({ shifts: [], steps: 0, calls: 0 }))
  const settleAll = (place: Place, verdict: Verdict): void =>
    fates.filter(isOpen).forEach((fate) => settle(fate, place, verdict))
  const labelled = labels.length === 0 ? [] : Ledger.decisionsOf(run, entries, labels)
    .filter((decision) => decision.labels.length > 0)
  const lastMigration = entries.findLastIndex(({ type }) => type === "migrated")
  // As in the runner, a step hands its decoded state to the next of the same turn.
  let carried: { readonly turn: number; readonly state: unknown } | undefined
  // The first step is not step 0 if that one failed and was set aside.
  let isFirst = true

  for (const stored of DryRun.storedSteps(run, entries)) {
    const { before, entry, index } = stored
    const place = { run, entry: index, step: entry.step, node: entry.node, message: before.message }
    if (isFirst) settleAll(place, judgeStart(graph, before))
    isFirst = false
    const fitted = attempt(() => DryRun.migrated(graph, before))
    // Older code took this step, and the run has moved on from that code since.
    if (index < lastMigration && Result.getOrUndefined(fitted) !== before) continue
    if (Result.isFailure(fitted)) settleAll(place, { reason: fitted.failure })
    if (Result.isFailure(fitted) || !fates.some(isOpen)) break

    const node = DryRun.pathOf(fitted.success)
    const { isFresh, ...options } = optionsAt(node)
    const isAsStored = fitted.success === before
    const tried = yield* DryRun.step(graph, isFresh ? { ...fitted.success, recorded: [] } : fitted.success, {
      ...options,
      outcome: entry.outcome ?? before.outcome,
      state: isAsStored && carried?.turn === before.turn.first ? carried.state : undefined
    })
    const after = Result.getOrElse(attempt(() => DryRun.migrated(graph, stored.after)), () => stored.after)
    const decisions = labelled.filter(({ step }) => step === entry.step)
    const verdict = judge(stored, after, tried)

    for (const [scenario, fate] of fates.entries()) {
      if (!isOpen(fate)) continue
      const result = sweep?.node === node ? yield* tried.under(sweep.thresholds[scenario]!) : tried
      fate.steps++
      fate.calls += result.calls.length
      settle(fate, place, result === tried ? verdict : judge(stored, after, result), shiftsOf(decisions, result))
    }
    const isSame = tried.type === "moved" && verdict.change === undefined && isAsStored
    carried = isSame ? { turn: before.turn.first, state: tried.state } : undefined
  }
  return fates
})
