import { type Field, fields } from "../domain/criteria.ts"
import { save, type State } from "../state.ts"
import { collectAmenities } from "./amenities.ts"
import { collectBudget } from "./budget.ts"
import { type Collector, ofKind, type Statement } from "./collector.ts"
import { collectDates } from "./dates.ts"
import { collectDistance } from "./distance.ts"
import { collectRoom } from "./room.ts"

const collectors: Readonly<Record<Field, Collector>> = {
  dates: collectDates,
  budget: collectBudget,
  room: collectRoom,
  amenities: collectAmenities,
  distance: collectDistance
}

/** The state after a message, with what was saved and what was refused. */
export interface Collection {
  readonly state: State
  readonly collected: ReadonlyArray<Field>
  readonly refused: ReadonlyArray<Field>
  /** Reasons for refusals, and other remarks for the guest. */
  readonly notes: ReadonlyArray<string>
}

/** Gives each collector its statements. A refusal of one field does not stop the others. */
export const collectAll = (statements: ReadonlyArray<Statement>, initial: State, today: string): Collection => {
  let state = initial
  const [collected, refused, notes]: [Array<Field>, Array<Field>, Array<string>] = [[], [], []]
  for (const field of fields) {
    const own = statements.filter((statement) => statement.field === field)
    const outcome = collectors[field](own, { ...state, today })
    if (outcome !== undefined && "refusal" in outcome) {
      refused.push(field)
      notes.push(outcome.refusal)
    } else if (outcome !== undefined) {
      const { month = state.month, nights = state.nights, note, values } = outcome
      state = { ...save(state, field, values), month, nights }
      collected.push(field)
      if (note) notes.push(note)
    } else if (field !== "dates" && ofKind(own, "topic").some(({ isWanted }) => !isWanted)) {
      state = save(state, field)
      collected.push(field)
    }
  }
  return { state, collected, refused, notes }
}
