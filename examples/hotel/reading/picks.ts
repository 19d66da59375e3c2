import { amenities, hotels } from "../domain/catalogue.ts"
import { maxOffers, type Pointer } from "../domain/offers.ts"
import { amenityWords } from "./features.ts"
import { type Candidate, type Found, type Rule, rule } from "./mention.ts"
import { countOf } from "./numbers.ts"

const pick = (pointer: Pointer): Candidate => ({ field: "pick", kind: "pick", pointer })
const at = (position: number): Candidate => pick({ position })

const noun = "(?:one|1|hotel|option|place|result|choice|listing|offer)"
const best = "(?:best|top|highest|(?:most )?highly)"
const rated = "(?:rat(?:es?|ed|ings?)|review(?:ed|s)?|scor(?:e[ds]?|ing))"

/** Two words in either order, with a few others between them: "best rated", "rated the best". */
const near = (a: string, b: string): string => `${a}[ -](?:[a-z]+ ){0,3}${b}|${b} (?:[a-z]+ ){0,2}${a}`
const nearest = (place: string): string => near("(?:close(?:st|r)|neare(?:st|r)|shortest|handiest)", `(?:${place})`)

/** "Whichever is nearer" chooses from the list, but "something nearer" changes the search. */
const nearestBy = (order: "airportKm" | "centreKm") => ({ before, offers, text }: Found): Pointer | undefined =>
  offers.length > 0 && (!/closer|nearer/.test(text) || /\b(?:which\w*|the one|the hotel|the) /.test(before))
    ? { order }
    : undefined

/** A rule for a superlative, which an ordinal may count from: "the 2nd dearest". */
const ranked = (pattern: string, pointerOf: (found: Found) => Pointer | undefined): Rule =>
  rule(`(?:(\\d)(?:nd|rd|th)[ -])?(?:${pattern})`, (found) => {
    const pointer = pointerOf(found)
    return pointer && pick({ ...pointer, position: (pointer.position ?? 1) * Number(found.groups[0] ?? 1) })
  })

/** Hotels by name or by what they have. These come first, as they may hold words that mean something else alone. */
export const describedRules: ReadonlyArray<Rule> = [
  ...hotels.map(({ name }) => {
    const [first = "", second = ""] = name.toLowerCase().replace("'s", "'?s?").split(" ")
    const pattern = first === "villa" ? `(?:${first} )?${second}` : `${first}(?: ${second})?`
    return rule(
      pattern,
      ({ asking, offers, text }) =>
        text.includes(" ") || offers.length > 0 || asking === "search" ? pick({ hotel: name }) : undefined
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
  rule("(?:2nd|next)[ -](?:to |from )?(?:the )?(?:last|bottom)|penultimate|last but one", at(-2)),
  ranked(
    `(?:cheapest|least (?:expensive|costly|pricey)|(?:lowest|most low|best)[ -](?:priced?|cost|rate\\b)|
      most (?:affordable|cheap|economical)|cheap(?:er)?(?= one)|costs? (?:the )?least)(?: ${noun})?`,
    () => ({ position: 1 })
  ),
  ranked(
    `(?:dearest|priciest|most (?:expensive|costly|pricey)|(?:highest|top)[ -]priced?|costs? (?:the )?most)(?: ${noun})?`,
    () => ({ position: -1 })
  ),
  ranked(
    `${near(best, rated)}|most stars|best (?:one|hotel)(?! for)`,
    ({ offers, text }) => offers.length > 0 || /rated|rating|review/.test(text) ? { order: "rating" } : undefined
  ),
  ranked(nearest("airport"), nearestBy("airportKm")),
  ranked(`${nearest("(?:city |town )?cent(?:re|er)|downtown|town|city")}|most central`, nearestBy("centreKm")),
  rule(
    `(\\d)(?:st|nd|rd|th) (?:from the top|down|listed|(?:on|in|of|from) (?:the|that|this|your) list|
      of (?:those|these|them))`,
    ({ groups: [position] }) => at(Number(position))
  ),
  rule(`very 1st|top (?:${noun}|of the list)|(?<=${noun} )at the top`, at(1)),
  rule(
    `middle ${noun}|(?<=${noun} )in the middle(?! of)`,
    ({ offers }) => at(Math.ceil((offers.length || maxOffers) / 2))
  ),
  rule(
    `(?:last|final|bottom) (?:${noun}|of the list)|(?<=${noun} )at the (?:bottom|end)|
      (?<=^|the |book )(?:last|bottom)(?= on| in| of| please| then|[,.!]|$)`,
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
      /^(?![.,]\d)/.test(after) && !/(?:for|of|of the|all|are|these|those|\d[.,]) ?$/.test(before)
      : before.endsWith("the ") || isAlone ||
        (before === "" && /^ (?:is|looks|sounds|seems|works|will|for me)\b/.test(after))
    const isListed = offers.length > 0 && (Number(digit) <= maxOffers || isAlone)
    return !isDate && (isChosen || (canPoint && isListed) || (isAlone && asking === "search" && suffix === undefined))
      ? at(Number(digit))
      : undefined
  }),
  // "First" as in "first, a question" is neither a hotel nor a day.
  rule(
    "1st",
    ({ after, before }) =>
      /(?:the|on|from|until|-|to) ?$/.test(before) || /^ ?(?:-|to|until|till?) ?(?:the )?\d/.test(after)
        ? undefined
        : null
  )
]
