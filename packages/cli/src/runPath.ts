// One run's journal, as text for a person.
import { type Entry, Ledger, type Move, type Runs } from "decigraph"
import { describeAnswers, Terminal } from "decigraph/node"
import { brief, describeTime } from "./output.ts"

/** A transition in a word or two. */
export const describeMove = (move: Move): string =>
  move.type === "finish" ? "finish" : move.type === "enter" ? `enter ${move.frame.node}` : `${move.type} ${move.to}`

/** What a model said, and whether that was weak. */
export const describeDecision = ({ answers, error, fellBack, flag, gates = {} }: Ledger.Decision): string => {
  const unsure = Object.keys(gates).filter((question) => gates[question] === "unsure")
  return [
    error !== undefined ? `FAILED: ${Terminal.clipped(error, 200)}` : answers ? describeAnswers(answers) : "wrote text",
    flag && `flag ${brief(flag.value)}${flag.probability === undefined ? "" : ` ${flag.probability.toFixed(2)}`}`,
    unsure.length > 0 && `UNSURE of ${unsure.join(", ")}`,
    fellBack && "FELL BACK"
  ].filter(Boolean).join("  ")
}

type Row = readonly [who: string, what: string]

const setAside: Row = ["(set aside)", "the turn that failed"]

const rowsOf = (entry: Entry, decision: Ledger.Decision | undefined): ReadonlyArray<Row> => {
  switch (entry.type) {
    case "started":
      return [
        ["(start)", entry.frame.node],
        ...entry.message === undefined ? [] : [["(user)", brief(entry.message)] as const]
      ]
    case "message":
      return [
        ...entry.backTo === undefined ? [] : [setAside],
        ["(user)", `${brief(entry.text)}${entry.notice === undefined ? "" : "  kept during a wait"}`]
      ]
    case "received":
      return [["(received)", `${brief(entry.value)}${entry.by === undefined ? "" : ` from ${entry.by}`}`]]
    case "expired":
      return [...entry.backTo === undefined ? [] : [setAside], ["(expired)", entry.wait]]
    case "evaluated":
    case "generated":
      return [[entry.node, describeDecision(decision!)]]
    case "step": {
      const { move, node, outcome } = entry
      const observed = outcome?.failure
        ? `FAILED: ${Terminal.clipped(outcome.failure.message, 200)}  `
        : outcome?.value === undefined
        ? ""
        : `gave ${brief(outcome.value)}  `
      const said = "say" in move && move.say ? `  ${brief(move.say.join(" "))}` : ""
      return [[node, `${observed}-> ${describeMove(move)}${said}`]]
    }
    case "failed":
      return [[entry.node, `FAILED: ${Terminal.clipped(entry.message, 200)}`]]
    case "migrated":
      return [["(migrated)", `to version ${entry.frames[0].version}`]]
    case "cancelled":
      return [["(cancelled)", ""]]
  }
}

/** A run's path: a line for each entry, with its index, under where the run stands. */
export const describeRun = ({ entries, graph, node, run, status, wait }: Runs.RunRecord): string => {
  const decisions = new Map(Ledger.decisionsOf(run, entries).map((decision) => [decision.id, decision]))
  const rows = entries.flatMap((entry, index) =>
    rowsOf(entry, decisions.get(`${run}@${index}`)).map((row) => [`@${index}`, describeTime(entry.at), ...row])
  )
  const waitsFor = wait === undefined ? "" : ` (${wait.kind} ${wait.id})`
  return `Run ${run} of ${graph} is ${status} at ${node}${waitsFor}.\n\n${Terminal.table(rows)}`
}
