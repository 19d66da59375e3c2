import * as Effect from "effect/Effect"
import type { Graph } from "../../graph/Graph.ts"
import type { Json } from "../../Json.ts"
import type { Entry, EntryOf } from "../Entry.ts"
import { RunError } from "../RunError.ts"
import type { Snapshot } from "../Snapshot.ts"
import { firstFrame, type Position } from "../Step.ts"
import { decodeExactly, encode } from "./codecs.ts"
import { messageOf } from "./session.ts"

/** What a caller brings to a run. */
export type Input =
  & { readonly id?: string | undefined; readonly wait?: string | undefined }
  & (
    | { readonly type: "start"; readonly input: unknown; readonly text?: string | undefined }
    /** With `startWith`, a run that does not exist is started. */
    | { readonly type: "message"; readonly text: string; readonly startWith?: { readonly input: unknown } | undefined }
    | { readonly type: "approval" | "event"; readonly value: unknown; readonly by?: string | undefined }
    | { readonly type: "resume" }
  )

const maxMessageLength = 100_000
const maxIdLength = 200
/** A wait's id is its run's, and the number of a step. */
const maxWaitIdLength = maxIdLength + 20

const notices = {
  approval: "This is waiting for an approval, so I can't act on your message yet. It has been kept.",
  event: "This is waiting for news from elsewhere, so I can't act on your message yet. It has been kept."
} as const

const checked = <A>(run: string, check: () => A): Effect.Effect<A, RunError> =>
  Effect.try({ try: check, catch: (cause) => new RunError({ reason: "InvalidInput", run, message: messageOf(cause) }) })

const checkId = (what: string, id: unknown, longest = maxIdLength): void => {
  if (typeof id !== "string" || id === "" || id.length > longest || /[\p{Cc}\p{Cs}]/u.test(id)) {
    throw new Error(`${what} must be text of 1 to ${longest} characters, with no control characters.`)
  }
}

/** Refuses what no run could take, before the journal is touched. */
export const checkInput = (run: string, input: Input): Effect.Effect<void, RunError> =>
  checked(run, () => {
    checkId("A run's id", run)
    if (input.id !== undefined) checkId("The id of a message or verdict", input.id)
    if (input.type === "approval" || input.wait !== undefined) {
      checkId("The id of the wait", input.wait, maxWaitIdLength)
    }
    if ("by" in input && input.by !== undefined) checkId("The name in `by`", input.by)
    if (input.type !== "message" && (input.type !== "start" || input.text === undefined)) return
    if (typeof input.text !== "string") throw new Error("A message must be text.")
    if (input.text.length > maxMessageLength) {
      throw new Error(`The message has ${input.text.length} characters, and the limit is ${maxMessageLength}.`)
    }
  })

/** The first entry of a new run. */
export const startEntry = (
  graph: Graph,
  run: string,
  start: { readonly id?: string | undefined; readonly input: unknown; readonly text?: string | undefined },
  at: number
): Effect.Effect<EntryOf<"started">, RunError> =>
  checked(run, () => ({
    type: "started",
    at,
    id: start.id,
    graph: graph.name,
    frame: firstFrame(graph, start.input),
    message: start.text?.toWellFormed()
  }))

/** The refusal of an input that names a wait which is not the run's. */
export const staleWait = ({ run, status, wait }: Snapshot, given: string): RunError =>
  new RunError({
    reason: "Conflict",
    run,
    message: `The wait "${given}" is not open: it was answered, it expired, or it is not this run's. ` +
      (wait ? `Run "${run}" is now at the wait "${wait.id}".` : `Run "${run}" is ${status}.`)
  })

/** The entry with which a run that is between turns takes an input. */
export const inputEntry = (
  snapshot: Snapshot,
  position: () => Position,
  input: Extract<Input, { readonly type: "message" | "approval" | "event" }>,
  at: number
): Effect.Effect<Entry, RunError> => {
  const { run, status, wait } = snapshot
  if (input.wait !== undefined && input.wait !== wait?.id) return Effect.fail(staleWait(snapshot, input.wait))
  if (wait === undefined) {
    return Effect.fail(new RunError({ reason: "Ended", run, message: `Run "${run}" is ${status}. Start a new one.` }))
  }
  const { id } = input
  if (input.type === "message") {
    const notice = wait.kind === "message" ? undefined : notices[wait.kind]
    return Effect.succeed({ type: "message", at, id, text: input.text.toWellFormed(), notice })
  }
  if (input.type !== wait.kind) {
    const message = `Run "${run}" has a wait of the kind "${wait.kind}", not "${input.type}".`
    return Effect.fail(new RunError({ reason: "Conflict", run, message }))
  }
  return checked(run, () => {
    const { event, verdict } = position().shape
    const [what, schema] = verdict ? ["The verdict", verdict] : ["The event", event!]
    const value: Json = encode(what, schema, decodeExactly(what, schema, input.value))!
    return { type: "received", at, id, wait: wait.id, value, by: input.by }
  })
}
