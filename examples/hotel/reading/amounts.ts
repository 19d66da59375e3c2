import { month } from "./dates.ts"
import { type Found, type Rule, rule } from "./mention.ts"

const number = "(\\d+(?:\\.\\d+)?k?)(?:ish)?"
const currency = "(?:[€$£]|euros?|eur|dollars?|usd|bucks|pounds?|quid|gbp|e\\b)"
const rate = "(?: ?(?:/ ?|a |per |each |every |for a |p/?)(?:night|day|n)| nightly)"
const price = `(?:${currency} ?)?${number}(?: ?${currency})?`
const amount = `(?:(?<=between )${price} and |(?<!\\b${month} )${price} ?(?:-|/|to) ?)?${price}${rate}?`

const isMarked = new RegExp(`${currency}(?![a-z])|${rate}`)

const afterMonth = new RegExp(`\\b${month} $`)

/** A number with no currency that is below this is more likely a count of something. */
const leastPlainAmount = 25

const limitWord = /\b(?:up to|under|below|over|above|than|max|maximum|least|most|around|budget(?: is| to)?) $/

const valueOf = (text: string): number => Number.parseFloat(text) * (text.endsWith("k") ? 1000 : 1)

const read = ({ before, groups, offers, text }: Found): ReturnType<Rule["read"]> => {
  const [first = 0, upTo] = groups.flatMap((group) => group === undefined ? [] : [valueOf(group)])
  if (upTo !== undefined) {
    // "2 to 300" starts at 200.
    return { field: "budget", kind: "amount", amount: first < 10 && upTo % 100 === 0 ? first * 100 : first, upTo }
  }
  const quoted = offers.find(({ nights, total }) => first === total || first === Math.round(total / nights))
  // A price from the list points at its hotel, unless it is worded as a limit, or is so round that it may be one.
  return quoted !== undefined && !limitWord.test(before) &&
      (first % 10 !== 0 || (first === quoted.total && !text.includes("night")))
    ? { field: "pick", kind: "pick", pointer: { hotel: quoted.hotel } }
    : { field: "budget", kind: "amount", amount: before === "-" ? -first : first }
}

const [amountAhead, amountBehind] = [/^(?:(?! and | but )[^,.;]){0,24}\d/, /\d(?:(?! and | but )[^,.;]){0,24}$/]

/** "Max" in "max 300" belongs to the amount, but in "no max 300" or "drop the min and go to 300" it stands alone. */
const isBesideAmount = (before: string, after: string): boolean =>
  !/\b(?:no|any) $/.test(before) && (amountAhead.test(after) || amountBehind.test(before))

const ofDistance = /^ (?:on|for|to|from) (?:the )?(?:distance|location|airport|(?:city )?cent(?:re|er)|how far)/

/** Amounts with a currency or a rate, which cannot be anything else. */
export const priceRules: ReadonlyArray<Rule> = [
  rule(amount, (found) => isMarked.test(found.text) ? read(found) : undefined)
]

/** Numbers that count something other than money, nights or kilometres. */
export const otherNumberRules: ReadonlyArray<Rule> = [
  rule(
    `\\d+(?:[.:]\\d+)?(?:st|nd|rd|th)?[ -]?(?:am|pm|o'clock|%|percent|degrees|stars?|people|persons?|adults?|guests?|kids?|
      children|of us|years?|yrs?|months?|hours?|hrs?|minutes?|mins|rooms?|beds?|times?|things?|emails?|floor|birthday|
      (?:wedding )?anniversary|visit|trip|thoughts?|of all)|\\d+:\\d\\d|
      (?:flight|gate|route|bus|age|aged|turning|turns|turned|i'm|he's|she's) [a-z]{0,2}\\d+|(?:in|since) (?:19|20)\\d\\d|
      (?:my|his|her|our|their) \\d\\d(?:st|nd|rd|th)`,
    null
  )
]

/** Plain numbers that nothing else has claimed, and talk of money with no number. */
export const amountRules: ReadonlyArray<Rule> = [
  rule(amount, (found) => {
    const largest = Math.max(...found.groups.map((group) => valueOf(group ?? "0")))
    // What follows a month is a day or a year.
    if (afterMonth.test(found.before) && largest < 100) return undefined
    const isAnswer = found.asking === "budget" && !/\b(?:for|of|are|we're) $/.test(found.before) &&
      (largest >= 10 || found.before + found.after === "")
    return largest >= leastPlainAmount || isAnswer ? read(found) : undefined
  }),
  rule(
    "lower (?:limit|bound|end)|min(?:imum)?(?: price)?|(?<=(?:no|the|price) )floor",
    ({ after, before }) =>
      isBesideAmount(before, after) ? undefined : { field: "budget", kind: "bound", bound: "minPrice" }
  ),
  rule(
    "upper (?:limit|bound|end)|max(?:imum)?(?: price)?|ceiling|cap",
    ({ after, asking, before }) =>
      isBesideAmount(before, after)
        ? undefined
        : asking === "distance"
        ? { field: asking, kind: "topic" }
        : { field: "budget", kind: "bound", bound: "maxPrice" }
  ),
  rule(
    "(?:budget|price|spending) (?:limit|range)|budget(?! (?:one|option|pick|choice))|prices?|costs?|money",
    ({ after, before }) => isBesideAmount(before, after) ? undefined : { field: "budget", kind: "topic" }
  ),
  rule(
    "limits?",
    ({ after, asking, before }) =>
      isBesideAmount(before, after)
        ? undefined
        : { field: asking === "distance" || ofDistance.test(after) ? "distance" : "budget", kind: "topic" }
  )
]
