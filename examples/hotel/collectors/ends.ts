import { addDays, daysBetween } from "../domain/calendar.ts"
import { anyOf } from "../reading/mention.ts"
import { ofKind, type Statement } from "./collector.ts"
import { type Around, dayOf, type End, isNamed, type Named, type Stay } from "./days.ts"

// Which end of the stay a statement is about, and how a length of time moves it.

/** Words for the start of a stay. */
export const arrival = anyOf(`check(?:ing)?[ -]?in|arriv\\w*|start\\w*|begin\\w*|com(?:e|ing)(?! back| home)|land\\w*|
  (?:get|fly)\\w* in|(?<=^ ?)in(?= $)`)
const departure = anyOf(
  `check(?:ing)?[ -]?out|(?<!my )leav\\w*(?! home)|return\\w*|(?:head|go|fly|com)\\w* (?:back|home)|
  depart\\w*|end(?:s|ing)?|extend\\w*|out`
)

/** The end of the stay that the words beside a statement name. */
export const endNamed = ({ after, before }: Statement): End | undefined => {
  if (/\b(?:until|till?|through|thru) (?:to )?$/.test(before) && !arrival.test(before)) return "checkOut"
  // In "3 May to check-out on 6 May", the word after the first day belongs to the second.
  const isLed = arrival.test(before) || departure.test(before) || /^ ?(?:-|to|until|till?|through|thru)\b/.test(after)
  const words = isLed ? before : /^(?: \w+){0,3}[ -]?\w*/.exec(after)![0]
  const [arrives, departs] = [words.search(arrival), words.search(departure)]
  if (arrives !== departs) return arrives > departs ? "checkIn" : "checkOut"
  return /\bfrom $/.test(before) ? "checkIn" : undefined
}

/**
 * For a day with no word to say which end it is: the end that it replaces, or that is missing, or else the one that it
 * is nearer. `last` is the end that the same message has just set.
 */
export const likelyEnd = (named: Named, around: Around, all: ReadonlyArray<Statement>, last: End | undefined): End => {
  const { stay } = around
  const days = all.filter(isNamed)
  const replaced = (["checkIn", "checkOut"] as const)
    .find((end) => days.some((old) => !old.isWanted && dayOf(old, end, around) === stay[end]))
  if (replaced !== undefined) return replaced
  if (stay.checkIn === null || ofKind(all, "span", "sameLength").length > 0) return "checkIn"
  if (stay.checkOut === null || last === "checkIn") return "checkOut"
  if (last === undefined && days.some((other) => other !== named && other.isWanted)) return "checkIn"
  const gapTo = (end: End): number => Math.abs(daysBetween(dayOf(named, end, around) ?? stay[end]!, stay[end]!))
  return gapTo("checkIn") <= gapTo("checkOut") ? "checkIn" : "checkOut"
}

const earlier = anyOf("earlier|early|sooner|forward|week before")
const later = anyOf("later|following week|week after|back|postpone\\w*|delay\\w*|(?:shift|move|push)\\b.* by")
const shorter = anyOf("less|fewer|shorter|shorten|cut|drop|off")
const longer = /\b(?:longer|more|extra|additional|another|add|extend\w*|plus)\b|\+\d/

const signIn = (words: string, minus: RegExp, plus: RegExp): number => minus.test(words) ? -1 : Number(plus.test(words))

/** Applies "a week later", "one night longer" or "four nights". */
export const withSpan = (stay: Stay, statement: Statement & { readonly kind: "span" }): Stay => {
  const { after, before, days, text } = statement
  const moved = (end: End, by: number): Partial<Stay> => ({ [end]: stay[end] && addDays(stay[end], by) })
  const end = endNamed(statement)

  // With no check-out to move, "leaving three days later" is the length of the stay.
  const shift = end === "checkOut" && stay.checkOut === null ? 0 : days * signIn(before + text + after, earlier, later)
  if (shift !== 0 && end !== undefined) return { ...stay, ...moved(end, shift) }
  if (shift !== 0) return { ...stay, ...moved("checkIn", shift), ...moved("checkOut", shift) }

  // "Cut it to three nights" is a length too, as is any growth of a stay that has none yet.
  const growth = before.endsWith(" to ") || (stay.checkOut ?? stay.nights) === null
    ? 0
    : days * signIn(before + text + after, shorter, longer)
  if (growth === 0) return { ...stay, checkOut: stay.checkIn === null ? stay.checkOut : null, nights: days }
  return { ...stay, ...end === "checkIn" ? moved("checkIn", -growth) : moved("checkOut", growth) }
}
