import { type Collector, ofKind } from "./collector.ts"

const swap = /\b(?:swap|replace|switch|trade|change|exchange)(?: out)?(?: the)? $/
const only = /\b(?:just|only)(?: (?:need|want|keep|the|a))* $|\ball (?:i|we) (?:need|want) is(?: the| a)? $/

/** Adds amenities to those already saved, unless the guest drops some, swaps one, or wants "only" these. */
export const collectAmenities: Collector = (statements, { criteria }) => {
  const mentioned = ofKind(statements, "amenity")
  if (mentioned.length === 0) return undefined
  const saved = criteria.amenities ?? []
  const isSwap = mentioned.length > 1 && mentioned.some(({ before }) => swap.test(before))
  const changes = mentioned.map(({ amenity, before, isWanted }) => ({
    amenity,
    isWanted: isSwap ? !swap.test(before) && (isWanted || /(?:for|with|to)(?: an?| the)? $/.test(before)) : isWanted
  }))
  const adds = mentioned.some(({ after, before }) => /\b(?:too|also|as well|add)\b/.test(before + after))
  const startsOver = !adds &&
    mentioned.some(({ after, before, isWanted }) => isWanted && (only.test(before) || /^ only\b/.test(after)))
  const replacesLast = changes.every(({ isWanted }) => isWanted) && /^ instead\b(?! of)/.test(mentioned.at(-1)!.after)

  const amenities = new Set(startsOver ? [] : replacesLast ? saved.slice(0, -1) : saved)
  for (const { amenity, isWanted } of changes) amenities[isWanted ? "add" : "delete"](amenity)
  return { values: { amenities: [...amenities] } }
}
