import { roomTypes } from "../domain/catalogue.ts"
import { type Collector, ofKind } from "./collector.ts"

/** The last room type that is wanted. One that is named beats one that is implied, as in "a suite with a king bed". */
export const collectRoom: Collector = (statements) => {
  const wanted = statements.filter(({ isWanted }) => isWanted)
  // To list them all is to take any.
  if (new Set(ofKind(wanted, "room").map(({ roomType }) => roomType)).size === roomTypes.length) {
    return { values: { roomType: null } }
  }
  const named = ofKind(wanted, "room").filter(({ text }) => !text.endsWith(" bed"))
  const [one, other] = named.slice(-2)
  if (other !== undefined && other.roomType !== one!.roomType && /^ or (?:an? )?$/.test(other.before)) {
    return { refusal: "I can look for one room type, or for any." }
  }
  const chosen = named.at(-1) ?? ofKind(wanted, "room", "bed").at(-1)
  const note = /\b[2-9] $/.test(chosen?.before ?? "") ? "I can book only one room." : ""
  return chosen && { values: { roomType: chosen.roomType }, note }
}
