// The conversation that both servers hold: a decision on each message, and then a booking or a question.
import { messageAt } from "../runtime/work.ts"

/** What a server process is started with. */
export interface Setup {
  readonly side: "decigraph" | "langgraph"
  readonly file: string
  readonly durability: "normal" | "full"
  /** Ours only: the model of `DECIGRAPH_MODEL`, in place of the script. */
  readonly hasRealModel?: boolean
}

/** The message of a turn. Every other one asks for a booking. */
export const messageOfTurn = (turn: number): string => `${turn % 2 === 1 ? "book" : "browse"} ${messageAt(turn).text}`

/** The scripted model: the probabilities of "book" and "browse". */
export const weightsFor = (message: string): readonly [number, number] =>
  message.startsWith("book") ? [0.9, 0.1] : [0.1, 0.9]

/** The state that a run must have after a turn. */
export const stateAfter = (turn: number): object => ({ turns: turn + 1, bookings: Math.ceil(turn / 2) })
