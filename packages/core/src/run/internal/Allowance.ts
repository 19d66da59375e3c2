import { grouped, maxSize, sizeOf } from "../../internal/size.ts"
import type { Move } from "../Entry.ts"
import { type Snapshot, topFrame } from "../Snapshot.ts"
import { applyChanges } from "./changes.ts"

const maxSizeOfTurn = 8 * maxSize

/** Keeps one turn from growing the state, or the journal, without end. */
export class Allowance {
  private written = 0
  /** At least the size of the innermost state. Measuring it at every step would cost more than the step. */
  private stateBound: number | undefined

  /** Counts a move that is about to be recorded. Throws when that passes a limit. */
  spend(snapshot: Snapshot, move: Move): void {
    const size = sizeOf("The transition", move, Infinity, Infinity)
    this.written += size
    if (this.written > maxSizeOfTurn) {
      throw new Error(`The turn's transitions come to more than the limit of ${grouped(maxSizeOfTurn)} characters.`)
    }
    if (move.type !== "enter" && move.changes !== undefined) {
      const bound = (this.stateBound ?? Infinity) + size
      this.stateBound = bound <= maxSize
        ? bound
        : sizeOf("state", applyChanges(topFrame(snapshot).state, move.changes))
    }
    if (move.type === "enter" || move.type === "finish") this.stateBound = undefined
  }
}
