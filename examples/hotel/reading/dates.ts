import { anyOf, type Candidate, type Found, type Rule, rule } from "./mention.ts"
import { countOf } from "./numbers.ts"

/** The pattern of a month's name. */
export const month = "(?:january|february|march|april|may(?! (?:be|have|work|do|not|need|as|i)\\b)|june|july|august|" +
  "september|october|november|december|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?:\\.(?= ?\\d))?)"
/** The pattern of a weekday's name. */
export const weekday = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
const shortWeekday = "(?:mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)"
const lead = `(?:(?:${weekday}|${shortWeekday}),? )?(?:the )?`
const day = "(\\d{1,2})(?:st|nd|rd|th)?"
const year = "(?:,? (20\\d\\d))?"
const through = " ?(?:-|to|until|un?till?|'?till?|through(?: to)?|thru|and|>|->) ?"

/** The words between the two ends of a range. */
export const rangeJoint = new RegExp(`^${through}$`)

const afterRangeStart = new RegExp(`(?:${month} ?(?:the )?\\d+|\\d+(?:st|nd|rd|th)|\\d ?${month})${through}$`)
const beforeRangeEnd = new RegExp(`^${through}${lead}\\d+(?:st|nd|rd|th|(?: of)? ?${month})`)
const afterDateWord = /\b(?:check(?:ing)?[ -]?(?:in|out)|arriv\w+|leav\w+|depart\w*|until|till?|on)(?: is| to)? $/
const [afterNumber, beforeNumber] = [new RegExp(`(?<!\\d)\\d\\d?${through}$`), new RegExp(`^${through}\\d\\d?(?!\\d)`)]

const afterSlip = /\d\w*\W+(?:no|sorry|actually|i meant?)\W+$/

const isDayOfMonth = ({ after, asking, before, text }: Found): boolean =>
  /\d(?:st|nd|rd|th)/.test(text) || afterRangeStart.test(before) || beforeRangeEnd.test(after) ||
  (asking !== "pick" && afterDateWord.test(before)) ||
  (asking === "dates" && (afterNumber.test(before) || beforeNumber.test(after) || afterSlip.test(before)))

const date = (...parts: ReadonlyArray<string | undefined>): Candidate & { kind: "date" | "relative" } => ({
  field: "dates",
  kind: "date",
  written: parts.join(" ").replace(/\.(?= |$)/, "").trim()
})

const namedDate = `(?:${day}(?: of)?[ -]?(${month})|(${month}) ?(?:the )?${day})${year}`

const dateOf = ([dayFirst, monthSecond, monthFirst, daySecond, year]: Found["groups"]): ReturnType<typeof date> =>
  date(monthFirst ?? monthSecond, dayFirst ?? daySecond, year)

/** "May" is a verb, unless a preposition leads to it or nothing that it could govern follows. */
const may =
  `(?<=in |of |for )may|(?<!\\b(?:i|we|you|s?he|it|they) )may(?=$|[,.!?]| not ${month}| instead| rather| please)`
const monthByItself = new RegExp(`\\b(?:(?!may|mar\\b)${month}|${may}|(?:this|next) month)\\b`, "g")

/** The last date in some text, even one in an aside: "the wedding is on 9 May, so the 8th to the 10th". */
const lastDateIn = (text: string): ReturnType<typeof date> | undefined => {
  const match = [...text.matchAll(new RegExp(`\\b${namedDate}\\b`, "g"))].at(-1)
  return match && dateOf(match.slice(1))
}

const monthStarts = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ")

const monthFrom = (name: string, months: number): string | undefined =>
  monthStarts.at((monthStarts.indexOf(name.slice(0, 3)) + months) % 12)

const rangeEnd = `${lead}(?:(${month}) ?(?:the )?)?${day}(?:(?: of)? ?(${month}))?`
const range = new RegExp(`\\b${rangeEnd}${through}${rangeEnd}\\b`, "g")

/** One end of the range of days that some text names last, unless another date follows it. */
const lastRangeEndIn = (text: string, end: "first" | "last"): ReturnType<typeof date> | undefined => {
  const match = [...text.matchAll(range)].at(-1)
  if (match === undefined || lastDateIn(text.slice(match.index + match[0].length))) return undefined
  const [from, to] = [match[2], match[5]]
  const [opening, closing] = [match[1] ?? match[3], match[4] ?? match[6]]
  // "30 to 2 May" starts in April.
  const turns = Number(Number(from) > Number(to))
  const name = end === "first"
    ? opening ?? (closing && monthFrom(closing, -turns))
    : closing ?? (opening && monthFrom(opening, turns))
  return name ? date(name, end === "first" ? from : to) : undefined
}

/** The month that a day is likeliest to be in: the last one before it, even in an aside, or else the next. */
const monthAround = ({ after, before }: Found): string | undefined =>
  before.match(monthByItself)?.at(-1) ?? lastDateIn(before)?.written.split(" ")[0] ?? after.match(monthByItself)?.[0]

const holidays = {
  halloween: "october 31",
  "christmas eve": "december 24",
  "christmas day|(?<=(?:on|to|until|till|from|before|after) )christmas": "december 25",
  "boxing day": "december 26",
  "new year'?s eve|nye": "december 31",
  "new year'?s day": "january 1",
  "valentine'?s(?: day)?": "february 14"
}

const stayWord = anyOf(
  `arriv\\w+|leav\\w+|depart\\w*|check\\w*|stay\\w*|com(?:e|ing)|start\\w*|nights?|until|till?|to|from|
  make (?:it|that)|meant?|actually|instead`
)

/** A holiday that is the reason for a stay, and not one of its ends: "13 to 15 February, for Valentine's". */
const isOccasion = ({ after, asking, before }: Found): boolean =>
  (lastDateIn(before) !== undefined && /\b(?:for|over|it's|celebrat\w+) $/.test(before)) ||
  (asking !== "dates" && !stayWord.test(before + after))

const daysIn = (unit: string): number => unit.startsWith("week") ? 7 : unit.startsWith("fort") ? 14 : 1

/** Dates that name their month, and lengths of stay. These rules only locate them: chrono-node says which day it is. */
export const dateRules: ReadonlyArray<Rule> = [
  rule(
    "(?:the|a|one|([2-9])) (?:day|night|evening|morning)s? (before|after)(?! tomorrow| christmas| new y)",
    ({ after, before, groups: [count = "1", side] }) => {
      const isOfStart = side === "before"
        ? !/^(?: \w+){1,2} (?:ends|finishes|closes)\b/.test(after)
        : /^(?: \w+){1,2} (?:starts|begins|opens)\b/.test(after)
      const earlier = lastRangeEndIn(before, isOfStart ? "first" : "last") ?? lastDateIn(before)
      return earlier && { ...earlier, offset: side === "before" ? -Number(count) : Number(count) }
    }
  ),
  rule(
    `(?<!for )(\\d{1,2}|a|one) (day|week)s? (from |on )?(now|today|tomorrow|${weekday})|(${weekday}) week`,
    ({ after, before, groups: [count = "a", unit = "week", joint, from, alone] }) => {
      // "A week from Friday" is the stay itself, unless that is given too.
      const isStay = unit === "day" && joint !== "from " ||
        joint === "from " && from !== "now" && !/\b(?:nights?|until|till?|to)\b/.test(before + after)
      const offset = countOf(count) * daysIn(unit)
      return isStay
        ? undefined
        : { field: "dates", kind: "relative", written: (from ?? alone!).replace("now", "today"), offset }
    }
  ),
  rule(
    `(?:the )?([1-4]|last)(?:st|nd|rd|th)? (weekend|${weekday}) (?:of|in) (${month})`,
    ({ groups: [nth, name, inMonth = ""] }) => {
      // A weekend is counted by its Saturday, and the stay starts on the Friday.
      const [weekday, offset] = name === "weekend" ? ["saturday", -1] : [name!, 0]
      return nth === "last"
        ? { ...date(monthFrom(inMonth, 1), "1"), weekday, offset: offset - 7 }
        : { ...date(inMonth, String(Number(nth) * 7 - 6)), weekday, offset }
    }
  ),
  // "The first week of May" names no day.
  rule("\\d(?:st|nd|rd|th) (?:week|weekend|half)", null),
  rule(
    "the (?:following week|week after|week before)(?! next)",
    ({ asking }) => asking === "dates" ? undefined : { field: "dates", kind: "span", days: 7 }
  ),
  rule(
    "(?:a|one|1) month (later|earlier)|the (?:following month|month after)",
    ({ groups: [side = "later"] }) => ({ field: "dates", kind: "month", written: `${side} month` })
  ),
  rule(
    "(\\d|a|one) weeks? and (?:a half|(\\d|a|one) (?:day|night)s?)",
    ({ groups: [weeks = "", days = "3"] }) => ({
      field: "dates",
      kind: "span",
      days: countOf(weeks) * 7 + countOf(days)
    })
  ),
  // The question about a missing check-out offers the number of nights.
  rule(
    "^(?:[1-9]|1[0-4]|one)$",
    ({ asking, text }) => asking === "dates" ? { field: "dates", kind: "span", days: countOf(text) } : undefined
  ),
  rule("(?<=for )(?:the|a) weekend", { field: "dates", kind: "span", days: 2 }),
  rule("(\\d\\d?) ?nt?", ({ groups: [count] }) => ({ field: "dates", kind: "span", days: Number(count) })),
  rule(
    "overnight|(?<=(?:for|just|only|stay) )(?:the|that) night(?! before| after)|(?<!\\d |one |last )night(?= of)",
    ({ asking }) => asking === "dates" ? { field: "dates", kind: "span", days: 1 } : undefined
  ),
  rule(
    `today|tonight|(?:the )?day after tomorrow|tomorrow|(?:this|(?:this|the) coming|next) weekend|
      in (?:\\d{1,3}|a|one) (?:day|week)s?(?! later| earl| sooner)`,
    ({ text }) => ({ field: "dates", kind: "relative", written: text.replace(/\w+ coming/, "this") })
  ),
  rule(
    `(?:(\\d{1,3}|an?|one|another)[ -]?|the )(?:(?:more|extra|additional|less|fewer|single|full|whole) )?
      (night|day|week|fortnight)s?(?! ago)`,
    ({ after, asking, before, groups: [count = "a", unit = ""], text }) => {
      // "A night" is mostly a rate, and "a day" mostly small talk.
      const isVague = /^(?:a|the) (?:night|day)|^the week/.test(text) &&
        !/\b(?:by|add|stay|cut|drop) $/.test(before) &&
        !/^ (?:longer|more|less|shorter|off|later|earlier|early|sooner)/.test(after)
      const isRate = asking === "budget" && /^(?:one|1) night$/.test(text) && /\d\d/.test(before + after)
      return isVague || isRate ? undefined : { field: "dates", kind: "span", days: countOf(count) * daysIn(unit) }
    }
  ),
  rule(
    "(\\d\\d?)\\.(\\d\\d?)\\.?(?!\\d|\\.\\d)",
    ({ after, asking, groups: [day, month] }) =>
      asking === "dates" && !/^ ?[ap]m/.test(after) && Number(month) <= 12 && Number(month) > 0
        ? date(`${day}/${month}`)
        : undefined
  ),
  rule("same (?:length|duration|number of nights)", { field: "dates", kind: "sameLength" }),
  rule(
    "20\\d\\d[-/]\\d\\d?[-/]\\d\\d?|\\d\\d?([.-])\\d\\d?\\1(?:20)?\\d\\d|(?!24/7)\\d\\d?/\\d\\d?(?:/(?:20)?\\d\\d)?",
    ({ groups: [joint], text }) => date(joint === "-" ? text.replaceAll("-", "/") : text)
  ),
  ...Object.entries(holidays).map(([name, written]) => rule(name, (found) => isOccasion(found) ? null : date(written))),
  rule(`(?:the )?last (?:day )?of (${month})`, ({ groups: [name = ""] }) => ({
    ...date(monthFrom(name, 1), "1"),
    offset: -1
  })),
  rule(lead + namedDate, ({ groups }) => dateOf(groups))
]

/** Parts of dates, which are read once hotels' positions and other numbers have been taken. */
export const partialDateRules: ReadonlyArray<Rule> = [
  rule(
    `${lead}${day}(?:,? 20\\d\\d)?`,
    (found) =>
      isDayOfMonth(found)
        ? {
          field: "dates",
          kind: "dayOfMonth",
          day: Number(found.groups[0]),
          month: monthAround(found)
        }
        : undefined
  ),
  rule(
    `(?:(?:this coming|this|next|the following|the) )?(?:${weekday}|(?!sat|sun|wed)${shortWeekday})|
      (?<=(?:to|till?|until|next|this|from) |-)${shortWeekday}|${shortWeekday}(?=${through}| night)`,
    ({ after, before, text }) => {
      const written = text.replace(/the following |the |coming /, "")
      const isNextWeek = /\bnext week\b/.test(before + after) && !written.includes(" ")
      return { field: "dates", kind: "weekday", written: isNextWeek ? `next ${written}` : written }
    }
  ),
  rule(monthByItself.source, ({ text }) => ({
    field: "dates",
    kind: "month",
    written: text
  })),
  rule("dates?", { field: "dates", kind: "topic" })
]
