import { type Found, type Rule, rule } from "./mention.ts"
import { countOf } from "./numbers.ts"

/** The pattern of a month's name. */
export const month = "(?:january|february|march|april|may(?! (?:be|have|work|do|not|need|as|i)\\b)|june|july|august|" +
  "september|october|november|december|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?:\\.(?= ?\\d))?)"
const weekday = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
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
const inPlainRange = new RegExp(`(?<![\\d.])\\d{1,2}${through}\\d{1,2}(?!\\d)`)

const isDayOfMonth = ({ after, asking, before, text }: Found): boolean =>
  /\d(?:st|nd|rd|th)/.test(text) || afterRangeStart.test(before) || beforeRangeEnd.test(after) ||
  (asking !== "pick" && afterDateWord.test(before)) || (asking === "dates" && inPlainRange.test(before + text + after))

const date = (...parts: ReadonlyArray<string | undefined>): ReturnType<Rule["read"]> => ({
  field: "dates",
  kind: "date",
  written: parts.join(" ").replace(/\.(?= |$)/, "").trim()
})

const daysIn = (unit: string): number => unit.startsWith("week") ? 7 : unit.startsWith("fort") ? 14 : 1

/** Dates that name their month, and lengths of stay. These rules only locate them: chrono-node says which day it is. */
export const dateRules: ReadonlyArray<Rule> = [
  rule(
    "today|tonight|(?:the )?day after tomorrow|tomorrow|in (?:\\d+|a|one) (?:day|week)s?|(?:this|next) weekend",
    ({ text }) => ({ field: "dates", kind: "relative", written: text })
  ),
  rule(
    `(?:(\\d+|an?|one|another)[ -]?|the )(?:(?:more|extra|additional|less|fewer|single|full|whole) )?
      (night|day|week|fortnight)s?(?! ago)`,
    ({ after, before, groups: [count = "a", unit = ""], text }) => {
      // "A night" is mostly a rate, and "a day" mostly small talk.
      const isVague = /^(?:a|the) (?:night|day)|^the week/.test(text) &&
        !/\b(?:by|add|stay|cut|drop) $/.test(before) &&
        !/^ (?:longer|more|less|shorter|later|earlier|early|sooner)/.test(after)
      return isVague ? undefined : { field: "dates", kind: "span", days: countOf(count) * daysIn(unit) }
    }
  ),
  rule("same (?:length|duration|number of nights)", { field: "dates", kind: "sameLength" }),
  rule(
    "20\\d\\d[-/]\\d\\d?[-/]\\d\\d?|\\d\\d?\\.\\d\\d?\\.(?:20)?\\d\\d|(?!24/7)\\d\\d?/\\d\\d?(?:/(?:20)?\\d\\d)?",
    ({ text }) => date(text)
  ),
  rule(
    `${lead}(?:${day}(?: of)? ?(${month})|(${month}) ?(?:the )?${day})${year}`,
    ({ groups: [dayFirst, monthSecond, monthFirst, daySecond, year] }) =>
      date(monthFirst ?? monthSecond, dayFirst ?? daySecond, year)
  )
]

/** Parts of dates, which are read once hotels' positions and other numbers have been taken. */
export const partialDateRules: ReadonlyArray<Rule> = [
  rule(
    `${lead}${day}(?:,? 20\\d\\d)?`,
    (found) => isDayOfMonth(found) ? { field: "dates", kind: "dayOfMonth", day: Number(found.groups[0]) } : undefined
  ),
  rule(
    `(?:(?:this coming|this|next|the following|the) )?(?:${weekday}|(?!sat|sun|wed)${shortWeekday})|
      (?<=(?:to|till?|until|next|this|from) |-)${shortWeekday}|${shortWeekday}(?=${through})`,
    ({ text }) => ({ field: "dates", kind: "weekday", written: text.replace(/the following |the |coming /, "") })
  ),
  rule(`(?!may|mar\\b)${month}|(?<=in |of )may`, ({ text }) => ({ field: "dates", kind: "month", written: text })),
  rule("dates?", { field: "dates", kind: "topic" })
]
