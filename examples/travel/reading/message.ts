import { type Brief, missingFrom } from "../trip.ts"
import { readBudget } from "./budget.ts"
import { readDates } from "./dates.ts"
import { Page } from "./Page.ts"
import { readParty } from "./party.ts"
import { readPlaces } from "./places.ts"

/** A message, parted into what code can read and what only a model can. */
export interface Reading {
  readonly brief: Brief
  readonly faults: ReadonlyArray<string>
  /** The clauses that are left. The model reads each alone, so one wish cannot drown out another. */
  readonly wishes: ReadonlyArray<string>
}

/** A clause of only these words has nothing left in it to judge. */
const filler = new Set(
  `a an the and or of to from in on at for with is are be it it's i i'm i'd me my we we're we'd us our there hi hello
  please thanks ok yes so just about around between back leaving returning starting going want go trip`.split(/\s+/)
)

const clausesOf = (text: string): ReadonlyArray<string> =>
  text.split(/[.,;:!?\n—()]| - | (?:but|plus|and also|and (?=(?:i|we|please|tell|check|let|find|what|is|are)\b))/)
    .map((clause) => clause.replaceAll(/\s+/g, " ").trim())
    .filter((clause) => clause.match(/[\p{L}']+/gu)?.some((word) => !filler.has(word)))

/** Adds a message to the brief so far. A plain number answers the field that was asked for. */
export const readMessage = (message: string, brief: Brief, today: string): Reading => {
  const page = new Page(message)
  const missing = missingFrom(brief)
  readPlaces(page, message, brief)
  readBudget(page, missing.includes("budget") && !missing.includes("to"))
  readParty(page, missing[0] === "travellers")
  readDates(page, brief, today, missing[0] === "nights")
  return { brief: { ...brief, ...page.found }, faults: page.faults, wishes: clausesOf(page.rest) }
}
