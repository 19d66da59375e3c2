// How a learned question answers a row. Validation and the evaluator both go by this.
import { type Blend, type Head, withUntaught } from "../fit/steps.ts"

/** Whether the head on the embedding leaves a row to the model, given its own answer and the row's familiarity. */
export const isHandedOn = (own: ReadonlyArray<number>, familiarity: number, handOnBelow: number): boolean =>
  handOnBelow >= 1 || Math.max(...own) < handOnBelow || familiarity < 1

/** Every label's probability for a row that the head keeps. Those without rows share what one more row would get. */
export const keptAnswer = ({ labelCount, taught }: Head, rows: number, own: ReadonlyArray<number>): Array<number> => {
  const opinion = Array.from({ length: labelCount }, () => 1 / labelCount)
  for (const label of taught) opinion[label] = rows / taught.length
  return withUntaught(taught, own, opinion, 0)
}

/** Whether some weights use no head, and only adjust the model's answers. */
export const isCalibration = ({ embedding, hidden, overlap }: Blend["weights"]): boolean =>
  embedding === 0 && hidden === 0 && overlap === 0

/** Whether a blend says anything of a row. A head does not, of a row unlike any that it was fitted on. */
export const blendApplies = ({ weights }: Blend, familiarity: number): boolean =>
  familiarity > 0 || isCalibration(weights)
