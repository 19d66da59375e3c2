import type { Ledger } from "decigraph"
import type { RunDetail } from "decigraph/server"
import { asText } from "./format.ts"

/** A step of a run. One that failed or is under way has no `move`. */
export interface Step {
  readonly number: number
  readonly node: string
  readonly move?: RunDetail["path"][number] | undefined
  readonly failure?: string | undefined
  readonly decisions: ReadonlyArray<Ledger.Decision>
}

/** A line of the conversation, or a note of what else moved the run. */
export interface Line {
  readonly role: "user" | "assistant" | "note"
  readonly text: string
}

/** What was said and done from one wait to the next. */
export interface Turn {
  readonly lines: Array<Line>
  readonly steps: Array<Step>
}

const noteOn = (entry: RunDetail["entries"][number]): string | undefined => {
  if (entry.type === "received") return `${entry.by ?? "Someone"} sent ${asText(entry.value)}`
  if (entry.type === "message" && entry.backTo) return "The turn that failed was set aside"
  if (entry.type === "expired") return `The deadline passed${entry.backTo ? ", and the failed turn was set aside" : ""}`
  return entry.type === "cancelled" ? "The run was cancelled" : undefined
}

/** Cuts a run into its turns. */
export const turnsOf = ({ conversation, decisions, entries, path }: RunDetail): ReadonlyArray<Turn> => {
  const linesAt = Map.groupBy(conversation, ({ entry }) => entry)
  const moves = new Map(path.map((move) => [move.step, move]))
  const decisionsAt = Map.groupBy(decisions, ({ step }) => step)
  const failures = new Map(entries.flatMap((entry) => entry.type === "failed" ? [[entry.step, entry.message]] : []))
  const expiries = new Map(path.filter(({ kind }) => kind === "expired").map((move) => [move.entry, move]))
  const seen = new Set<number>()
  const turns: Array<Turn> = []

  entries.forEach((entry, index) => {
    if (["started", "message", "received", "expired"].includes(entry.type)) turns.push({ lines: [], steps: [] })
    const { lines, steps } = turns.at(-1)!
    const note = noteOn(entry)
    if (note !== undefined) lines.push({ role: "note", text: note })
    lines.push(...linesAt.get(index) ?? [])

    const place = "step" in entry ? entry : expiries.get(index)
    if (place === undefined || seen.has(place.step)) return
    const { node, step: number } = place
    seen.add(number)
    steps.push({
      number,
      node,
      move: moves.get(number),
      failure: failures.get(number),
      decisions: decisionsAt.get(number) ?? []
    })
  })
  return turns
}
