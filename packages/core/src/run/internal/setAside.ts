import * as Effect from "effect/Effect"
import type { Graph } from "../../graph/Graph.ts"
import { nodesByPath } from "../../graph/internal/nodes.ts"
import { beginsTurn, type Entry, type EntryOf } from "../Entry.ts"
import type { JournalService } from "../Journal.ts"
import { RunError } from "../RunError.ts"
import { pathOf, type Snapshot } from "../Snapshot.ts"
import { type Input, staleWait } from "./inputs.ts"
import { migrationOf } from "./migrate.ts"
import { fold } from "./session.ts"

/** Why a failed turn must be finished, and cannot give way to a later message; undefined if it can. */
const reasonToKeep = (graph: Graph, [first, ...rest]: ReadonlyArray<Entry>): string | undefined => {
  if (first?.type !== "message" && (first?.type !== "started" || first.message === undefined)) {
    return "it did not begin with a message"
  }
  const nodes = nodesByPath(graph)
  for (const entry of rest) {
    if (entry.type !== "failed" && (entry.type !== "step" || entry.kind !== "action")) continue
    // A node that today's graph lacks may have been an action.
    const node = nodes.get(entry.node)?.node
    const isHarmless = node?.kind === "action" ? node.readOnly === true : node !== undefined && entry.type === "failed"
    if (!isHarmless) return `it reached the action "${entry.node}", which is not readOnly`
  }
  return undefined
}

/**
 * The entry with which a message takes the place of a turn that keeps failing: the run goes on from where it stood
 * before that turn. Going back past a side effect would forget it, or repeat it under a new key, so that is refused.
 * If the deadline of the wait that comes back has passed, the entry is that expiry, and the message is yet to come.
 */
export const entryInPlaceOfTurn = Effect.fnUntraced(function*(
  graph: Graph,
  journal: JournalService,
  failed: Snapshot,
  { id, text, wait }: Extract<Input, { readonly type: "message" }>,
  { at, cause }: { readonly at: number; readonly cause: unknown }
): Effect.fn.Return<EntryOf<"message" | "expired">, RunError> {
  const { error, run, turn: { first } } = failed
  const entries = yield* journal.entries(run)
  const reason = reasonToKeep(graph, entries.slice(first, failed.version))
  if (reason !== undefined) {
    const node = pathOf(failed)
    const message = `The message was not taken, because an earlier turn still fails at "${node}" (${error}). ` +
      `That turn cannot be set aside: ${reason}. Mend the cause and send the message again, or cancel the run.`
    return yield* new RunError({ reason: "NodeFailed", run, node, cause, message })
  }
  // The failed turn may itself have taken the place of others.
  const earliest = entries.slice(0, first + 1)
    .findLastIndex((entry) => beginsTurn(entry) && (entry.type !== "message" || entry.backTo === undefined))
  const before = (yield* fold(run, entries.slice(0, Math.max(earliest, 1))))!
  if (wait !== undefined && wait !== before.wait?.id) return yield* staleWait(failed, wait)
  const migration = yield* migrationOf(graph, before)
  const backTo = { frames: (migration ?? before).frames, history: earliest === 0 ? [] : before.history }
  const deadline = (migration ?? before.wait)?.deadline
  return deadline !== undefined && deadline.at <= at
    ? { type: "expired", at, wait: before.wait!.id, backTo: { ...backTo, move: deadline.move } }
    : { type: "message", at, id, text: text.toWellFormed(), backTo }
})
