import { type Collector, ofKind } from "./collector.ts"

const swap = /\b(?:swap|replace|switch|trade|change|exchange)(?: out)?(?: the)? $/
const swappedFor = /\b(?:for|with|to)(?: an?| the)? $/
const only = /\b(?:just|only)(?: (?:need|want|keep|the|a))* $|\ball (?:i|we) (?:need|want) is(?: the| a)? $/
const spared =
  /\b(?:(?:drop|ditch|remove|forget|scrap) (?:everything|all)|nothing) (?:except|but|apart from)(?: the)? $/
const restated = /\b(?:make (?:it|that)|change (?:it|that|them) to) $/
const allSaved =
  "(?:all (?:of )?)?(?:those|these|them|all|everything|all that|the lot|(?:the|my|that) list)(?: all| \\w+)?"
const replacesAll = new RegExp(
  `\\b(?:(?:swap|replace|switch|change|exchange)(?: out)? ${allSaved} (?:for|with|to)|instead of ${allSaved})\\b`
)
const clears = /\b(?:swap|replace|switch|change|forget|scrap|scratch|drop|ditch|clear|reset|instead of)(?: \w+){0,3} $/

/** Adds amenities to those already saved, unless the guest drops some, swaps some, or wants "only" these. */
export const collectAmenities: Collector = (statements, { criteria }) => {
  const mentioned = ofKind(statements, "amenity")
    .map((mention) => spared.test(mention.before) ? { ...mention, before: "only ", isWanted: true } : mention)
  const [first, last] = [mentioned[0], mentioned.at(-1)]
  if (first === undefined || last === undefined) return undefined
  const saved = criteria.amenities ?? []

  // In "swap A and B for C", all from A until C go, and C comes.
  const swapStart = mentioned.findIndex(({ before }) => swap.test(before))
  const swapEnd = swapStart < 0
    ? -1
    : mentioned.findIndex(({ before }, at) => at > swapStart && swappedFor.test(before))
  const changes = mentioned.map(({ amenity, isWanted }, at) => ({
    amenity,
    isWanted: at === swapEnd || (isWanted && !(at >= swapStart && at < swapEnd))
  }))

  const adds = mentioned.some(({ after, before }) => /\b(?:too|also|as well|add)\b/.test(before + after))
  // "Replace those amenities with a pool" is about all that are saved, but "change the amenities, no gym" is not.
  const isAllReplaced = mentioned.every(({ isWanted }) => isWanted) && swapEnd < 0 && (
    replacesAll.test(first.before + last.after) ||
    ofKind(statements.slice(0, 1), "topic").some(({ before }) => clears.test(before))
  )
  const startsOver = !adds && (
    isAllReplaced ||
    mentioned.some(({ after, before, isWanted }) => isWanted && (only.test(before) || /^ only\b/.test(after))) ||
    (mentioned.length > 1 && restated.test(first.before))
  )
  const replacesLast = changes.every(({ isWanted }) => isWanted) && /^ instead\b(?! of)/.test(last.after)

  const amenities = new Set(startsOver ? [] : replacesLast ? saved.slice(0, -changes.length) : saved)
  for (const { amenity, isWanted } of changes) amenities[isWanted ? "add" : "delete"](amenity)
  return { values: { amenities: [...amenities] } }
}
