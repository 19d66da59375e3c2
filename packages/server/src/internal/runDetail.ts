import { type Entry, type EntryOf, Ledger, type Move, type Runs } from "decigraph"
import type { RunDetail } from "../api/runs.ts"

/** The paragraphs that an entry says to the user. */
export const saidIn = (entry: Entry): ReadonlyArray<string> => {
  if (entry.type === "message") return entry.notice === undefined ? [] : [entry.notice]
  return entry.type === "step" && entry.move.type !== "enter" ? entry.move.say ?? [] : []
}

/** The path of the node that a move from `node` leads to. A finish leads to none. */
export const targetOf = (node: string, move: Move): string | undefined => {
  if (move.type === "finish") return undefined
  return move.type === "enter" ? `${node}/${move.frame.node}` : node.slice(0, node.lastIndexOf("/") + 1) + move.to
}

/** The entries, with each expiry as the step that it stands for: the edge and the words that its wait had stored. */
export const withExpiries = (entries: ReadonlyArray<Entry>): ReadonlyArray<Entry> => {
  let waited: EntryOf<"step"> | undefined
  // A turn that was set aside may lie between a wait and its expiry.
  let latestStep = 0
  return entries.map((entry) => {
    if ("step" in entry) latestStep = entry.step
    if (entry.type === "step" && "deadline" in entry.move && entry.move.deadline) waited = entry
    if (entry.type !== "expired" || waited === undefined || !("deadline" in waited.move)) return entry
    const { move, node } = waited
    return move.deadline
      ? { type: "step", at: entry.at, node, step: latestStep + 1, kind: "step", move: move.deadline.move }
      : entry
  })
}

const heardIn = (entry: Entry): string | undefined =>
  entry.type === "started" ? entry.message : entry.type === "message" ? entry.text : undefined

/** A stored run, with its conversation, path and decisions read out of its entries. */
export const detailOf = ({ labels, ...record }: Runs.RunRecord): RunDetail => {
  const entries = withExpiries(record.entries)
  return {
    ...record,
    conversation: entries.flatMap((entry, index) => {
      const [heard, said] = [heardIn(entry), saidIn(entry)]
      const place = { at: entry.at, entry: index }
      return [
        ...heard === undefined ? [] : [{ role: "user" as const, text: heard, ...place }],
        ...said.length === 0 ? [] : [{ role: "assistant" as const, text: said.join("\n\n"), ...place }]
      ]
    }),
    path: entries.flatMap((entry, index) => {
      if (entry.type !== "step") return []
      const { at, move, node, step } = entry
      const kind = record.entries[index]!.type === "expired" ? "expired" : entry.kind
      return [{ node, step, kind, at, entry: index, move: move.type, to: targetOf(node, move) }]
    }),
    decisions: Ledger.decisionsOf(record.run, record.entries, labels)
  }
}
