import { daysBetween } from "../domain/calendar.ts"
import { euros } from "../wording.ts"
import { type Collector, type Known, ofKind, type Statement } from "./collector.ts"

type Amount = Statement & { readonly kind: "amount" }
type Bound = "minPrice" | "maxPrice"
type Limits = { [B in Bound]?: number | null }

/** "Around 200" allows this much more. */
const leeway = 1.1

/** The words before an amount that speak of more than it. */
export const above =
  /\b(?:over|above|more than|higher than|exceed\w*|beyond|past|north of)(?: about| around| say)? $|> ?$/
const below = /\b(?:under|below|less than|lower than|cheaper than)(?: about| around| say)? $|< ?$/
/** Nobody speaks of a floor in these words, with or without a negative. */
const crossing = /\b(?:exceed\w*|beyond|past|go(?:ing)? (?:much )?(?:over|above)) $/
const negative = /\b(?:no|not|never|nothing|cannot|avoid|hate|without|\w+n't|dont)\b/
const rejection = /\b(?:too|out of|no good|a no|not|\w+n't)\b/
const floorWord = /\b(?:least|min|minimum|floor|from|starting|upwards|lower (?:limit|bound|end)|bottom)\b/
const ceilingWord = /\b(?:most|max|maximum|ceiling|cap|upper|top|up to)\b/
const floorSuffix =
  /^ ?\+|^ (?:(?:or|and) (?:more|up|upwards?|above|over|higher|beyond)|upwards?|min|minimum|at (?:the )?(?:least|low end|bottom))\b/
const ceilingSuffix = /^ (?:max|maximum|tops|at (?:the )?most|or less)\b/
const changeWord = /\b(?:raise|increase|bump|lower|reduce|change|cut|drop|move|bring|up|down)\b.*from $/

/** Which limit an amount is. A refusal turns a comparison round: "nothing over 300" is a ceiling. */
const boundOf = ({ after, before, isWanted }: Amount, previous: Amount | undefined): Bound => {
  if (crossing.test(before)) return "maxPrice"
  if (above.test(before) || below.test(before)) {
    // One negative covers both halves of "not below 100 or above 250".
    const scope = previous !== undefined && /^ n?or /.test(before) ? previous.before + before : before
    const isTurned = negative.test(scope.replace(/^ ?no (?!more|less|higher|lower|cheaper)/, "")) ||
      rejection.test(after) || (!isWanted && above.test(before))
    return above.test(before) === isTurned ? "maxPrice" : "minPrice"
  }
  // In "100 min 300 max" each word belongs to the amount before it.
  const own = previous?.after === before && !floorWord.test(previous.before) && !ceilingWord.test(previous.before)
    ? before.replace(floorSuffix, "").replace(ceilingSuffix, "")
    : before
  if (ceilingWord.test(own)) return "maxPrice"
  const isNamedFloor = /^ (?:is|as) (?:the|my|our|a) (?:min|floor|lower)/.test(after)
  return floorWord.test(own) || floorSuffix.test(after) || isNamedFloor ? "minPrice" : "maxPrice"
}

/** How much an amount adds to the saved limit, as in "another 50"; 0 if it stands by itself. */
const stepOf = ({ after, amount, before }: Amount): number => {
  if (/\b(?:lower|reduce|cut|drop|down|decrease)\b.* by $/.test(before) || /^ (?:less|lower|off)\b/.test(after)) {
    return -amount
  }
  return /\b(?:by|another|add|extra) $/.test(before) || /^ (?:more|higher|extra)\b/.test(after) ? amount : 0
}

const isTotal = ({ after, before, text }: Amount): boolean =>
  !/night|day/.test(text) &&
  /\b(?:total|altogether|overall|all in|the lot|(?:whole|entire|the) (?:stay|trip|week))\b/.test(before + after)

const nightsOf = ({ criteria: { checkIn, checkOut }, nights }: Known): number | null =>
  checkIn !== null && checkOut !== null ? daysBetween(checkIn, checkOut) : nights

const limitsOf = (statement: Amount, previous: Amount | undefined, known: Known): Limits => {
  const { criteria } = known
  const { after, amount, before, text, upTo } = statement
  const nights = isTotal(statement) ? nightsOf(known)! : 1
  const nightly = (value: number): number => Math.round(value / nights * 100) / 100
  const bound = boundOf(statement, previous)
  if (upTo !== undefined) {
    if (!changeWord.test(before)) return { minPrice: nightly(amount), maxPrice: nightly(upTo) }
    return { [amount === criteria.minPrice ? "minPrice" : "maxPrice"]: nightly(upTo) }
  }
  const saved = criteria[bound]
  if (saved !== null && stepOf(statement) !== 0) return { [bound]: saved + stepOf(statement) }
  const isRough =
    /(?:\b(?:around|about|roughly|approx\w*|circa|near|close to|(?:region|neighbou?rhood|vicinity) of|ballpark(?: of)?|something like|more or less)(?: the| an?)?|~) ?$/
      .test(before) &&
      !/\b(?:how|what) about $/.test(before) ||
    /^(?:[ -]?ish| or so| or thereabouts| give or take| more or less| roughly| approx| range| mark)/.test(after) ||
    text.includes("ish")
  const isLimit = bound === "minPrice" || [ceilingWord, above, below].some((cue) => cue.test(before)) ||
    ceilingSuffix.test(after)
  return isRough && !isLimit ? { minPrice: null, maxPrice: nightly(amount * leeway) } : { [bound]: nightly(amount) }
}

/** Sets a floor, a ceiling or both. A new limit keeps the other one, unless the two would cross. */
export const collectBudget: Collector = (statements, known) => {
  // "I don't want to go over 300" sounds like a refusal, and still sets a limit. So does "300 is too much", alone.
  const mentioned = ofKind(statements, "amount")
  const amounts = mentioned.filter(({ before, isNegated, isWanted }) =>
    isWanted || above.test(before) || below.test(before) || (mentioned.length === 1 && !isNegated)
  )
  const lifted = ofKind(statements, "bound").filter(({ isWanted }) => !isWanted)
  if (amounts.length + lifted.length === 0) return undefined

  if (amounts.some(isTotal) && nightsOf(known) === null) {
    return { refusal: "I cannot share out a total until I know the dates." }
  }

  const limits: Limits = Object.fromEntries(lifted.map(({ bound }) => [bound, null]))
  for (const [index, amount] of amounts.entries()) Object.assign(limits, limitsOf(amount, amounts[index - 1], known))
  const { maxPrice = known.criteria.maxPrice, minPrice = known.criteria.minPrice } = limits
  if (maxPrice !== null && maxPrice <= 0) return { refusal: "The budget has to be more than zero." }
  const isForeign = amounts.some(({ text }) => /[$£]|dollar|usd|buck|pound|quid|gbp/.test(text))
  const note = isForeign ? "Our prices are in euros, so I have taken that as euros." : ""
  if (minPrice === null || maxPrice === null || minPrice <= maxPrice) return { values: limits, note }
  if (Object.keys(limits).length === 1) return { values: { minPrice: null, maxPrice: null, ...limits }, note }
  return {
    refusal: `That range is upside down: the minimum, ${euros(minPrice)}, is above the maximum, ${euros(maxPrice)}.`
  }
}
