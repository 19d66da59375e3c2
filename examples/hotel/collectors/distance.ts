import type { Place } from "../reading/mention.ts"
import { type Collector, ofKind, type Statement } from "./collector.ts"

const keys = { centre: "maxCentreKm", airport: "maxAirportKm" } as const

/** What "near" means when the guest gives no number. */
export const nearKm: Readonly<Record<Place, number>> = { centre: 2, airport: 5 }

const far = /\b(?:far|away) from(?: the)? $/
const notFar = /(?:\bnot|n't want to be|n't be)(?: be)?(?: too| very)? far (?:away |out )?from(?: the)? $/
const meant = /\b(?:meant?|make that|should (?:be|say|have said))(?: (?:of|from|to|the|near|close))* $/

const opposite = { centre: "airport", airport: "centre" } as const

/** Pairs each length with its place: the one right after it ("3 km from the centre"), or else the one before it. */
export const collectDistance: Collector = (statements, { criteria }) => {
  const mentioned = ofKind(statements, "place", "length")
  const lengths = ofKind(statements, "length").length
  const limits = new Map<Place, number | null>()
  const leadsToPlace = ({ after }: Statement): boolean =>
    /\b(?:of|from|to|for)(?: the)? $/.test(after) || (after === " " && mentioned[0]?.kind === "length")
  let place: Place = criteria.maxAirportKm !== null && criteria.maxCentreKm === null ? "airport" : "centre"
  for (const [index, statement] of mentioned.entries()) {
    if (statement.kind === "place") {
      place = statement.place
      const isWanted = notFar.test(statement.before) || (statement.isWanted && !far.test(statement.before))
      // One length may serve both: "within 9 km of the centre and the airport".
      const [length, other, next] = [-2, -1, 1].map((step) => mentioned[index + step])
      const isShared = length?.kind === "length" && other?.kind === "place" && next === undefined &&
        /^ and (?:of |from )?(?:the )?$/.test(statement.before)
      if (isShared) limits.set(place, length.km)
      const hasLength = other?.kind === "length" && leadsToPlace(other)
      const isCorrection = meant.test(statement.before) || (next?.kind === "place" && /^,? not the $/.test(next.before))
      if (isWanted && isCorrection && next?.kind !== "length" && !limits.has(place)) {
        // "I meant the centre" takes over the number that was given for the airport.
        const slip = opposite[place]
        const given = limits.has(slip) ? (lengths > 0 ? limits.get(slip) : null) : criteria[keys[slip]]
        if (criteria[keys[place]] === null) {
          limits.set(slip, null).set(place, (/near|close/.test(statement.before) ? null : given) ?? nearKm[place])
        }
      }
      // A waiver takes back a limit from earlier in the same message.
      const isRepeated = mentioned.slice(0, index).some((said) => said.kind === "place" && said.place === place)
      if (!isWanted && isRepeated && !hasLength && next?.kind !== "length") limits.set(place, null)
      if (!limits.has(place)) limits.set(place, isWanted ? criteria[keys[place]] ?? nearKm[place] : null)
    } else if (
      !statement.isNegated && (statement.isWanted || lengths === 1 || /(?:than|over|beyond) $/.test(statement.before))
    ) {
      const next = mentioned[index + 1]
      if (statement.km <= 0) return { refusal: "A distance has to be more than zero." }
      limits.set(next?.kind === "place" && leadsToPlace(statement) ? next.place : place, statement.km)
    }
  }
  if (limits.size === 0) return undefined
  const replaces = mentioned.some(({ after }) => /\binstead\b(?! of)/.test(after)) &&
    [...limits.keys()].every((named) => criteria[keys[named]] === null)
  const values = Object.fromEntries([...limits].map(([named, km]) => [keys[named], km]))
  return { values: { ...replaces && { maxCentreKm: null, maxAirportKm: null }, ...values } }
}
