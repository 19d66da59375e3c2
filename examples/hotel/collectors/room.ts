import { type Collector, ofKind } from "./collector.ts"

/** The last room type that is wanted. One that is named beats one that is implied, as in "a suite with a king bed". */
export const collectRoom: Collector = (statements) => {
  const wanted = statements.filter(({ isWanted }) => isWanted)
  const named = ofKind(wanted, "room").filter(({ text }) => !text.endsWith(" bed"))
  const chosen = named.at(-1) ?? ofKind(wanted, "room", "bed").at(-1)
  return chosen && { values: { roomType: chosen.roomType } }
}
