// The conversations of the crash test, which a reference run and the killed processes both play.
import { type Runner, type Turn } from "decigraph"

const moves = [
  { message: "hello" },
  { message: "book a single, a double and a suite" },
  { verdict: { approved: true } },
  { message: "is there any news?" },
  { verdict: { approved: false, note: "No doubles left." } },
  { verdict: { approved: true, edit: { room: "loft" } } },
  { message: "down goes the model" },
  { message: "maybe later" },
  { message: "book a double" },
  { verdict: { approved: true } },
  { message: "thank you" },
  { message: "goodbye" }
] as const

export const turnsPerRun = moves.length

export const runOf = (guest: string, index: number): string => `${guest}-${Math.floor(index / turnsPerRun)}`

/** A guest's turn number `index`. It has an id, so it can be sent again when its reply never came. */
export const takeTurn = <E>(runner: Runner.Runner<undefined, Turn, E>, guest: string, index: number, wait: string) => {
  const [run, id, move] = [runOf(guest, index), `${index}`, moves[index % turnsPerRun]!]
  return "message" in move
    ? runner.send(run, `${move.message} (${guest} ${index})`, { id, orStart: {} })
    : runner.decide(run, { id, wait, verdict: move.verdict, by: "manager" })
}

/** What a caller is told of a turn, without the deadline, which follows the clock. */
export const told = (turn: Turn): unknown =>
  JSON.parse(JSON.stringify(turn, (key, value) => key === "deadline" ? undefined : value))
