import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Semaphore from "effect/Semaphore"
import type { Graph } from "../../graph/Graph.ts"
import { beginsTurn } from "../Entry.ts"
import type { JournalService } from "../Journal.ts"
import { RunError } from "../RunError.ts"
import type { Snapshot } from "../Snapshot.ts"
import { positionOf } from "../Step.ts"
import { EntryListener, type Turn } from "../Turn.ts"
import { decode } from "./codecs.ts"
import { drive, type Engine, isMidTurn } from "./drive.ts"
import { checkInput, type Input, inputEntry, staleWait, startEntry } from "./inputs.ts"
import { migrationOf } from "./migrate.ts"
import { findSnapshot, fold, notFound, reading, Session, summaryOf } from "./session.ts"
import { entryInPlaceOfTurn } from "./setAside.ts"

/** Each lost race means that another writer moved the run on, so a few more tries always find a quiet moment. */
const maxLostRaces = 20

/** The latest turn of a snapshot. `decoded` is its innermost state, if that is at hand. */
export const turnOf = (graph: Graph, snapshot: Snapshot, decoded?: unknown): Effect.Effect<Turn, RunError> =>
  reading(snapshot.run, () => {
    const { frames, output, run, status, turn } = snapshot
    const { node, wait } = summaryOf(snapshot)
    return {
      run,
      status,
      reply: turn.said.join("\n\n"),
      state: frames.length === 1 && decoded || decode("The stored state", graph.definition.state, frames[0].state),
      output: status === "finished" ? decode("The stored output", graph.definition.output, output) : undefined,
      node,
      wait,
      usage: { calls: turn.calls, ...turn.usage }
    }
  })

/** An earlier turn as it ended, rebuilt from the run's first entry. */
const earlierTurn = Effect.fnUntraced(function*(graph: Graph, journal: JournalService, run: string, first: number) {
  const entries = yield* journal.entries(run)
  const next = entries.findIndex((entry, index) => index > first && beginsTurn(entry))
  const snapshot = yield* fold(run, next < 0 ? entries : entries.slice(0, next))
  if (snapshot === undefined) return yield* notFound(run)
  if (snapshot.status === "failed") {
    const message = `That turn failed, and a later message has set it aside. ${snapshot.error}`
    return yield* new RunError({ reason: "NodeFailed", run, node: summaryOf(snapshot).node, message })
  }
  const migration = yield* migrationOf(graph, snapshot)
  return yield* turnOf(graph, migration ? { ...snapshot, frames: migration.frames } : snapshot)
})

/** The innermost state, decoded. The outer frames are decoded too, so that nothing runs if one of them is unsound. */
const checkedState = (graph: Graph, snapshot: Snapshot): unknown => {
  const [root, ...inner] = snapshot.frames
  for (const depth of inner.keys()) positionOf(graph, { ...snapshot, frames: [root, ...inner.slice(0, depth)] })
  return positionOf(graph, snapshot).view.state
}

/** What a call knows of itself from one try to the next. */
interface Call {
  session?: Session
  /** The index of its input's entry. It is stored only if the session has committed past it. */
  first?: number | undefined
}

const tryTurn = Effect.fnUntraced(function*(
  engine: Engine,
  journal: JournalService,
  run: string,
  input: Input,
  call: Call
): Effect.fn.Return<Turn, unknown> {
  const { graph } = engine
  const announce = yield* EntryListener
  const stored = yield* findSnapshot(journal, run)
  const now = yield* Clock.currentTimeMillis

  if (stored === undefined) {
    const start = input.type === "start"
      ? input
      : input.type === "message" && input.startWith && { ...input, ...input.startWith }
    if (!start || call.first !== undefined) return yield* notFound(run)
    call.first = 0
    const session = call.session = Session.start(journal, run, yield* startEntry(graph, run, start, now), announce)
    const state = yield* drive(engine, session, undefined)
    return yield* turnOf(graph, session.snapshot, state)
  }

  if (input.id !== undefined) call.first ??= yield* journal.findInput(run, input.id)
  if (call.first !== undefined && call.first !== stored.turn.first) {
    return yield* earlierTurn(graph, journal, run, call.first)
  }
  const isNew = call.first === undefined
  if (isNew && input.type === "start") {
    return yield* new RunError({ reason: "AlreadyStarted", run, message: `Run "${run}" already exists.` })
  }
  // The loser of a race for a wait must not join in the winner's turn. A failed turn may give its wait back.
  const isStale = input.wait !== undefined && input.wait !== stored.wait?.id
  if (isNew && isStale && (input.type !== "message" || stored.status !== "failed")) {
    return yield* staleWait(stored, input.wait)
  }

  const session = call.session = new Session(journal, stored, announce)
  const migration = yield* migrationOf(graph, stored)
  if (migration) session.add({ ...migration, at: now })
  let state = yield* reading(run, () => checkedState(graph, session.snapshot))

  if (isMidTurn(session.snapshot)) {
    const retried = yield* Effect.result(drive(engine, session, state))
    if (Result.isFailure(retried)) {
      const { committed, snapshot } = session
      const isStuck = snapshot.status === "failed" && snapshot.version === committed
      if (!isNew || input.type !== "message" || !isStuck) return yield* Effect.fail(retried.failure)
      const at = yield* Clock.currentTimeMillis
      const entry = yield* entryInPlaceOfTurn(graph, journal, snapshot, input, { at, cause: retried.failure })
      session.add(entry)
      if (entry.type === "message") call.first = snapshot.version
      state = yield* drive(engine, session, undefined)
      if (entry.type === "message") return yield* turnOf(graph, session.snapshot, state)
    } else {
      state = retried.success
    }
  }
  const { wait } = session.snapshot
  if (isNew && wait?.deadline !== undefined && wait.deadline.at <= now) {
    session.add({ type: "expired", at: now, wait: wait.id })
    state = yield* drive(engine, session, undefined)
  }
  if (isNew && input.type !== "resume" && input.type !== "start") {
    const { snapshot } = session
    const at = yield* Clock.currentTimeMillis
    session.add(yield* inputEntry(snapshot, () => positionOf(graph, snapshot, state), input, at))
    call.first = snapshot.version
    state = yield* drive(engine, session, state)
  }
  return yield* turnOf(graph, session.snapshot, state)
})

interface Line {
  readonly semaphore: Semaphore.Semaphore
  callers: number
}

const linesByJournal = new WeakMap<JournalService, Map<string, Line>>()

/** Lets this process's callers at a run one at a time, in order. A run with no caller holds no memory. */
const inLine = <A, E>(journal: JournalService, run: string, turn: Effect.Effect<A, E>): Effect.Effect<A, E> =>
  Effect.acquireUseRelease(
    Effect.sync(() => {
      const lines = linesByJournal.get(journal) ?? new Map<string, Line>()
      const line = lines.get(run) ?? { semaphore: Semaphore.makeUnsafe(1), callers: 0 }
      linesByJournal.set(journal, lines.set(run, line))
      line.callers++
      return line
    }),
    (line) => line.semaphore.withPermit(turn),
    (line) => Effect.sync(() => --line.callers === 0 && linesByJournal.get(journal)!.delete(run))
  )

/**
 * Brings an input to a run, after finishing any turn that was cut off. Between processes only the journal's version
 * check keeps order: a writer that loses a race reads the run again, and goes on from what the winner recorded.
 */
export const takeTurn = (
  engine: Engine,
  journal: JournalService,
  run: string,
  input: Input
): Effect.Effect<Turn, unknown> => {
  const attempt = (call: Call, lostRaces: number): Effect.Effect<Turn, unknown> =>
    Effect.catch(tryTurn(engine, journal, run, input, call), (error) => {
      const { first, session } = call
      if (session?.lostRace !== true || lostRaces >= maxLostRaces) return Effect.fail(error)
      return attempt({ first: first !== undefined && first < session.committed ? first : undefined }, lostRaces + 1)
    })
  return Effect.andThen(checkInput(run, input), inLine(journal, run, Effect.suspend(() => attempt({}, 0))))
}
