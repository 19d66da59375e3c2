import { amenities, hotels } from "../domain/catalogue.ts"
import { maxOffers, type Pointer } from "../domain/offers.ts"
import { amenityWords } from "./features.ts"
import { type Candidate, type Rule, rule } from "./mention.ts"
import { countOf } from "./numbers.ts"

const pick = (pointer: Pointer): Candidate => ({ field: "pick", kind: "pick", pointer })
const at = (position: number): Candidate => pick({ position })

const noun = "(?:one|1|hotel|option|place|result|choice|listing|offer)"
const nearest = (place: string): string =>
  `(?:closest|nearest)(?: ${noun})?(?: to| from)?(?: the)? (?:${place})|(?:${place})(?: is)? (?:closest|nearest)`

/** Hotels by name or by what they have. These come first, as they may hold words that mean something else alone. */
export const describedRules: ReadonlyArray<Rule> = [
  ...hotels.map(({ name }) => {
    const [first = "", second = ""] = name.toLowerCase().replace("'s", "'?s?").split(" ")
    const pattern = first === "villa" ? `(?:${first} )?${second}` : `${first}(?: ${second})?`
    return rule(
      pattern,
      ({ offers, text }) =>
        text.includes(" ") || offers.some(({ hotel }) => hotel === name) ? pick({ hotel: name }) : undefined
    )
  }),
  ...amenities.map((amenity) =>
    rule(
      `the one (?:with|that has) (?:the |an? )?(?:${amenityWords[amenity]})`,
      ({ offers }) => offers.length > 0 ? pick({ amenity }) : undefined
    )
  )
]

/** Hotels by their place in the list, which is cheapest first, or by what they are best at. */
export const pickRules: ReadonlyArray<Rule> = [
  rule("(?:2nd|next)[ -](?:to |from )?(?:last|bottom)|penultimate", at(-2)),
  rule("(\\d)(?:nd|rd|th)[ -]cheapest", ({ groups: [position] }) => at(Number(position))),
  rule(
    `(?:cheapest|least (?:expensive|costly)|lowest[ -](?:priced?|cost)|most affordable|costs? (?:the )?least)
    (?: ${noun})?`,
    at(1)
  ),
  rule(`(?:dearest|priciest|most (?:expensive|costly)|highest[ -]priced?|costs? (?:the )?most)(?: ${noun})?`, at(-1)),
  rule(
    `(?:best|top|highest|most highly)[ -](?:guest )?(?:rat(?:ed|ings?)|review(?:ed|s)|scor(?:ed?|ing))|
      (?:rated|rating is) (?:the )?(?:best|highest)`,
    pick({ order: "rating" })
  ),
  rule(nearest("airport"), pick({ order: "airportKm" })),
  rule(`${nearest("(?:city |town )?cent(?:re|er)|downtown|town|city")}|most central`, pick({ order: "centreKm" })),
  rule(`top (?:${noun}|of the list)|at the top`, at(1)),
  rule(`middle ${noun}`, ({ offers }) => at(Math.ceil(offers.length / 2))),
  rule(
    `(?:last|final|bottom) (?:${noun}|of the list)|at the bottom|(?<=^|the |book )last(?= on| in| of| please| then|[,.!]|$)`,
    at(-1)
  ),
  rule(
    `(?:number|option|hotel|choice|nr\\.?|no\\.?|#) ?(\\d|one)|(\\d)(?:st|nd|rd|th) ${noun}`,
    ({ groups: [numbered, ordinal] }) => at(countOf(numbered ?? ordinal ?? ""))
  ),
  rule("(\\d)(st|nd|rd|th)?|^one$", ({ after, asking, before, groups: [digit = "1", suffix], offers }) => {
    const isDate = /\b(?:on|until|till?|from|arriv\w+|leav\w+|check[ -]?(?:in|out)(?: to)?) (?:the )?$/.test(before) ||
      /^ ?(?:-|to|until|till?) ?(?:the )?\d/.test(after) || /\d\w* ?(?:-|to) ?(?:the )?$/.test(before)
    const isChosen = /\b(?:book|take|pick|choose|reserve|go with|go for) (?:me |us )?(?:the )?$/.test(before)
    const isAlone = /(?:^|[,.!;] )$/.test(before) && /^(?: please| then| instead| it is)?(?:[,.!]|$)/.test(after)
    const canPoint = suffix === undefined ?
      /^(?![.,]\d)/.test(after) && !/(?:for|of|are|\d[.,]) ?$/.test(before)
      : before.endsWith("the ") || isAlone
    const isListed = offers.length > 0 && (Number(digit) <= maxOffers || isAlone)
    return !isDate && (isChosen || (canPoint && isListed) || (isAlone && asking === "search" && suffix === undefined))
      ? at(Number(digit))
      : undefined
  }),
  // "First" as in "first, a question" is neither a hotel nor a day.
  rule("(?<!the |\\d\\w* ?(?:-|to) ?)1st(?! ?(?:-|to|until|till?) ?(?:the )?\\d)", null)
]
