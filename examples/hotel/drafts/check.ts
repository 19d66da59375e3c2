import type { Criteria } from "../domain/criteria.ts"
import type { Offer } from "../domain/offers.ts"
import { type Claim, claimsOf } from "./subjects.ts"
import { months, termsOf } from "./terms.ts"
import { amenityClaims } from "./vocabulary.ts"

/** What a draft is about. */
export interface Results {
  readonly offers: ReadonlyArray<Offer>
  readonly criteria: Criteria
}

/** A sentence of a draft, with the offers that it speaks of and the words in it that the results do not bear out. */
export interface CheckedSentence {
  readonly text: string
  readonly offers: ReadonlyArray<Offer>
  readonly faults: ReadonlyArray<string>
}

/** The results, with the whole draft and the hotels that it names. */
interface Context extends Results {
  readonly draft: string
  readonly named: ReadonlyArray<Offer>
}

const valueOf = ({ text }: Claim): number => Number(/\d+(?:\.\d+)?/.exec(text)?.[0] ?? 1)
const lastOf = (pattern: RegExp, text: string): string | undefined => text.match(pattern)?.at(-1)

/** Whether a figure is right for the subjects: exactly, as a bound ("under €200"), or as one end of their range. */
const fits = (claim: Claim, measure: (offer: Offer) => number): boolean => {
  const { after, before, subjects } = claim
  const [value, actual] = [valueOf(claim), subjects.map(measure)]
  const [least, most] = [Math.min(...actual), Math.max(...actual)]
  const isAtMost = /\b(?:under|below|within|less than|no more than|at most) (?:your |the )?$/.test(before) ||
    /^(?: a night| per night)? or (?:less|under)/.test(after)
  if (isAtMost) return most <= value
  if (/\b(?:over|above|at least|more than) $/.test(before) || /^ or (?:more|above|higher|better)/.test(after)) {
    return least >= value
  }
  if (/\b(?:from|between|(?:start|begin)\w* at)(?: just| only)? $/.test(before)) return least === value
  if (/\b(?:(?:from|between) .*\d.* (?:to|and)|up to) $/.test(before)) return most === value
  return least === value && most === value
}

const total = (offer: Offer): number => offer.total
const nightly = (offer: Offer): number => Math.round(offer.total / offer.nights)

/** What a price may be the price of. With no word on it, that is the stay, or a night if the draft prices by those. */
const measuresOf = ({ after, before }: Claim, draft: string): ReadonlyArray<(offer: Offer) => number> => {
  if (/^(?: more| less| extra)? ?(?:(?:a|per|each|\/) ?night|nightly)/.test(after)) return [nightly]
  if (/^ (?:(?:in )?total|in all|altogether|overall|for (?:[\w']+ ){0,3}(?:nights|stay|week))/.test(after)) {
    return [total]
  }
  if (/\btotal\w*(?: [a-z]+){0,3} $/.test(before)) return [total]
  if (/\b(?:nightly|per night)(?: [a-z]+){0,3} $/.test(before)) return [nightly]
  return /(?:\ba|per|\/) ?night\b|nightly/i.test(draft) ? [total, nightly] : [total]
}

const isRightPrice = (claim: Claim, { criteria, draft, named, offers }: Context): boolean => {
  const { after, before, subjects } = claim
  const value = valueOf(claim)
  if (
    /\b(?:your|(?:budget|limit) of) $/.test(before) || /^(?: a night| per night| nightly)? (?:budget|limit)/.test(after)
  ) {
    return value === criteria.maxPrice || value === criteria.minPrice
  }
  const isGap = /^(?: a night| per night)? (?:more|less|extra|cheaper|dearer)/.test(after) ||
    /\b(?:extra|another|sav\w+(?: you| of)?) $/.test(before)
  const rivals = named.length > 1 ? named : offers
  return measuresOf(claim, draft).some((measure) =>
    isGap
      ? subjects.every((offer) => rivals.some((rival) => Math.abs(measure(offer) - measure(rival)) === value))
      : fits(claim, measure)
  )
}

const isRightDistance = (claim: Claim): boolean => {
  const places = /airport|cent(?:re|er|ral)|town/g
  const place = /^(?: \w+){0,4}? (airport|cent(?:re|er)|(?:down)?town)/.exec(claim.after)?.[1] ??
    lastOf(places, claim.before)
  const scale = /\d ?m/.test(claim.text) ? 1000 : 1
  return place !== undefined && fits(claim, (offer) => scale * (place === "airport" ? offer.airportKm : offer.centreKm))
}

const areRightDates = ({ text }: Claim, { checkIn, checkOut }: Offer): boolean => {
  const parts = [checkIn, checkOut].map((day) => day.split("-").map(Number))
  return (text.match(/\d+/g) ?? []).every((number) =>
    parts.some(([year, , day]) => [year, day].includes(Number(number)))
  ) &&
    parts.some(([, month]) => text.includes(months[month! - 1]!.slice(0, 3)))
}

const having = "ha(?:s|ve)|(?:offer|list|provide|serve|allow|include|accept|take|need|come|run)s?"
const denial = new RegExp(
  "(?:\\b(?:no|not|without|lack\\w*|nor|neither|missing|(?:neither|none) [^,;]*)|n't)" +
    `(?: (?:${having}|with|an?|any|or|on site|${Object.values(amenityClaims).join("|")}))* $`
)

/** A denial reaches through "have a pool or gym", and no further: "you won't miss breakfast" claims one. */
const isDenied = ({ after, before }: Claim): boolean => denial.test(before) || /^ (?:is|are)(?:n't| not)/.test(after)

const holds = (claim: Claim, context: Context): boolean => {
  const { after, before, subjects, text } = claim
  // The second figure of "€393 versus €339" is another hotel's.
  if (/\d.* (?:versus|vs|against) $/.test(before) && /\d/.test(text)) {
    return context.named.some((offer) => holds({ ...claim, before: "", subjects: [offer] }, context))
  }
  switch (claim.kind) {
    case "plain":
    case "hotel":
      return true
    case "unknown":
      return false
    case "rank":
      return subjects.every((offer) => claim.holders.includes(offer))
    case "amenity":
      return subjects.every(({ amenities }) => amenities.includes(claim.amenity) !== isDenied(claim))
    case "room":
      return subjects.every(({ roomType }) => roomType === claim.roomType)
    case "price":
      return isRightPrice(claim, context)
    case "km":
      return isRightDistance(claim)
    case "nights":
      return context.offers[0]!.nights === (text.startsWith("week") ? 7 : text === "fortnight" ? 14 : valueOf(claim))
    case "dates":
      return areRightDates(claim, context.offers[0]!)
    case "number": {
      // A bare number is a count of the hotels, a rating, or a price that has lost its sign.
      const value = valueOf(claim)
      if (value > 10) return isRightPrice(claim, context)
      if (value > context.offers.length) return fits(claim, ({ rating }) => rating)
      return Number.isInteger(value) && !/^ (?:swimming )?(?:pools|gyms|spas|restaurants)/.test(after)
    }
  }
}

/** A question stays with what follows it, which is its answer: "Need a gym? Heron Court has one." */
const sentencesOf = (draft: string): ReadonlyArray<string> => draft.trim().split(/(?<=[.!])\s+|\s*\n\s*/)

/** Holds every name, figure and amenity of a draft to the hotel that it is said of. Any word that is not known is a fault. */
export const checkDraft = (draft: string, results: Results): ReadonlyArray<CheckedSentence> => {
  const texts = sentencesOf(draft)
  const terms = texts.map((text) => termsOf(text, results.offers))
  const named = [...new Set(terms.flat().flatMap((term) => term.kind === "hotel" ? [term.offer] : []))]
  return claimsOf(terms, results.offers).map((claims, index) => ({
    text: texts[index]!,
    offers: results.offers.filter((offer) => claims.some(({ subjects }) => subjects.includes(offer))),
    faults: claims.filter((claim) => !holds(claim, { ...results, draft, named })).map(({ text }) => text)
  }))
}
