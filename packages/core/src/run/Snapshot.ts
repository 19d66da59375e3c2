import * as Schema from "effect/Schema"
import type { Message } from "../graph/Shape.ts"
import { addUsage, noUsage, Usage } from "../Usage.ts"
import {
  beginsTurn,
  Deadline,
  type Entry,
  type EntryOf,
  Frame,
  History,
  type Move,
  Outcome,
  Recorded,
  StoredJson
} from "./Entry.ts"
import { applyChanges } from "./internal/changes.ts"

const { optional } = Schema
const maxHistory = 40

/** `running` is a turn in progress or cut off; `failed` is stuck on an error, and can be retried. */
export const RunStatus = Schema.Literals(["running", "waiting", "failed", "finished", "cancelled"])
export type RunStatus = typeof RunStatus.Type

/** What a run can wait for. */
export const WaitKind = Schema.Literals(["message", "approval", "event"])
export type WaitKind = typeof WaitKind.Type

/** A run after some of its entries, still encoded. It needs no graph, and can always be rebuilt from the entries. */
export const Snapshot = Schema.Struct({
  run: Schema.String,
  graph: Schema.String,
  /** How many entries it covers. */
  version: Schema.Int,
  status: RunStatus,
  createdAt: Schema.Finite,
  updatedAt: Schema.Finite,
  /** How many steps are done, and when the run entered its node. */
  step: Schema.Int,
  enteredAt: Schema.Finite,
  frames: Schema.NonEmptyArray(Frame),
  wait: optional(Schema.Struct({ id: Schema.String, kind: WaitKind, deadline: optional(Deadline) })),
  /** What the current step has observed so far. */
  outcome: optional(Outcome),
  recorded: Schema.Array(Recorded),
  message: Schema.String,
  asked: Schema.String,
  history: History,
  /** The latest turn: the index of its first entry, and what it has said and used. */
  turn: Schema.Struct({ first: Schema.Int, said: Schema.Array(Schema.String), calls: Schema.Int, usage: Usage }),
  output: optional(StoredJson),
  error: optional(Schema.String)
})
export type Snapshot = typeof Snapshot.Type

type Draft = { -readonly [Field in keyof Snapshot]: Snapshot[Field] }
type Frames = Snapshot["frames"]

/** The frame of the innermost graph that the run is in. */
export const topFrame = (snapshot: Snapshot): Frame => snapshot.frames[snapshot.frames.length - 1]!

/** The run's node, as a path through subgraphs. */
export const pathOf = ({ frames }: Snapshot): string =>
  frames.length === 1 ? frames[0].node : frames.map(({ node }) => node).join("/")

/** Names the current step across all runs. It is an action's idempotency key, and the id of a wait. */
export const stepKey = ({ run, step }: Snapshot): string => `${run}:${step}`

const withTop = (frames: Frames, frame: Frame): Frames => frames.with(-1, frame) as unknown as Frames

const remember = (run: Draft, message: Message): void => {
  run.history = [...run.history.slice(1 - maxHistory), message]
}

const say = (run: Draft, texts: ReadonlyArray<string> | undefined): void => {
  if (texts === undefined) return
  const text = texts.join("\n\n")
  const { said } = run.turn
  // Adding to the last text copies nothing, where a longer list would be copied at each step of a long turn.
  run.turn = { ...run.turn, said: said.length === 0 ? [text] : said.with(-1, `${said.at(-1)}\n\n${text}`) }
  remember(run, { role: "assistant", text })
}

const hear = (run: Draft, text: string): void => {
  run.message = text
  remember(run, { role: "user", text })
}

const goOn = (run: Draft, at: number): void => {
  run.status = "running"
  run.enteredAt = at
  run.wait = undefined
}

const waitKinds = { ask: "message", approve: "approval", event: "event" } as const

const endStep = (run: Draft): void => {
  run.step += 1
  run.outcome = run.error = undefined
  run.recorded = []
}

const take = (run: Draft, move: Move, at: number): void => {
  goOn(run, at)
  endStep(run)
  if (move.type === "enter") {
    run.frames = [...run.frames, move.frame]
    return
  }
  say(run, move.say)
  const frame = topFrame(run)
  const state = applyChanges(frame.state, move.changes)
  if (move.type !== "finish") {
    run.frames = withTop(run.frames, { version: frame.version, node: move.to, state, input: move.input })
    if (move.type === "go") return
    run.status = "waiting"
    const deadline = move.deadline && { at: at + move.deadline.afterMs, move: move.deadline.move }
    run.wait = { id: stepKey(run), kind: waitKinds[move.type], deadline }
    if (move.type === "ask") run.asked = move.say?.at(-1) ?? ""
  } else if (run.frames.length > 1) {
    run.frames = run.frames.slice(0, -1) as unknown as Frames
    run.outcome = { value: move.output }
  } else {
    run.frames = [{ ...frame, state }]
    run.status = "finished"
    run.output = move.output
  }
}

const goBack = (run: Draft, { frames, history }: Pick<Snapshot, "frames" | "history">): void => {
  // The count of steps goes on, so that no key is used twice.
  endStep(run)
  run.frames = frames
  run.history = history
}

const spend = (run: Draft, usage: Usage): void => {
  run.turn = { ...run.turn, calls: run.turn.calls + 1, usage: addUsage(run.turn.usage, usage) }
}

const newTurn = (first: number): Snapshot["turn"] => ({ first, said: [], calls: 0, usage: noUsage })

/** The snapshot of a run that has only its first entry. */
export const firstSnapshot = (id: string, { at, frame, graph, message }: EntryOf<"started">): Snapshot => ({
  run: id,
  graph,
  version: 1,
  status: "running",
  createdAt: at,
  updatedAt: at,
  step: 0,
  enteredAt: at,
  frames: [frame],
  wait: undefined,
  outcome: undefined,
  recorded: [],
  message: message ?? "",
  asked: "",
  history: message === undefined ? [] : [{ role: "user", text: message }],
  turn: newTurn(0),
  output: undefined,
  error: undefined
})

/** The snapshot after one more entry. */
export const applyEntry = (before: Snapshot, entry: Entry): Snapshot => {
  const run: Draft = { ...before }
  run.version += 1
  run.updatedAt = entry.at
  if (beginsTurn(entry)) run.turn = newTurn(before.version)
  switch (entry.type) {
    case "started":
      throw new Error("the run is started twice")
    case "message":
      if (entry.backTo !== undefined) goBack(run, entry.backTo)
      if (entry.notice === undefined) {
        hear(run, entry.text)
        goOn(run, entry.at)
      } else {
        remember(run, { role: "user", text: entry.text })
        say(run, [entry.notice])
      }
      break
    case "received":
      run.frames = withTop(run.frames, { ...topFrame(run), received: { value: entry.value, by: entry.by } })
      goOn(run, entry.at)
      break
    case "expired":
      if (entry.backTo !== undefined) goBack(run, entry.backTo)
      take(run, (entry.backTo ?? run.wait!.deadline!).move, entry.at)
      break
    case "evaluated": {
      const { error, model, reportedModel, request, usage, weights } = entry
      run.recorded = [...run.recorded, { request, weights, error, model, reportedModel, usage }]
      spend(run, usage)
      break
    }
    case "generated":
      spend(run, entry.usage)
      break
    case "step":
      take(run, entry.move, entry.at)
      break
    case "failed":
      run.status = "failed"
      run.error = entry.message
      run.outcome = entry.outcome ?? run.outcome
      // A retry keeps the answers that were paid for, and asks again where the model failed.
      run.recorded = run.recorded.filter(({ error }) => error === undefined)
      break
    case "migrated":
      run.frames = entry.frames
      run.wait &&= { ...run.wait, deadline: entry.deadline }
      break
    case "cancelled":
      run.status = "cancelled"
      run.wait = undefined
  }
  return run
}
