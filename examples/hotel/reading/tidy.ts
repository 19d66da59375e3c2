import { month, weekday } from "./dates.ts"
import { inDigits } from "./numbers.ts"
import { type Mending, mendSpelling } from "./spelling.ts"

/** Ways of typing the same thing, applied in order. */
const rewrites: ReadonlyArray<readonly [RegExp, string]> = [
  [/[‘’`]/g, "'"],
  [/[–—−]|--+/g, "-"],
  [/→/g, " to "],
  [/&|(?<=[a-z]) ?\+ ?(?=[a-z])|(?<=\w) '?n'? (?=\w)(?<!\b\d\d? n )/g, " and "],
  [/(?<=\d)(?:\.{2,}|~)(?=\d)/g, " to "],
  [/\+\/?-|±/g, " or so "],
  [/(?<=\b[1-9])oo\b/g, "00"],
  [/(?<=(?<![\d.])\d\d?)\.(?=-\d\d?\. ?[a-z])|(?<=\d\.-\d\d?)\.(?= ?[a-z])/g, ""],
  [/\b2(?=mor|ni[tg]|day\b)/g, "to"],
  [/\bb['/ -]fast/g, "breakfast"],
  [/^\s*[👍👌✅]\p{Emoji_Modifier}?\s*$/gu, "ok"],
  [/\p{Extended_Pictographic}\uFE0F?/gu, ""],
  [/(?<=[a-z]{3})(?=[\d€$£])|(?<=\d)(?=max|min\b|tops)/g, " "],
  [/(?<![a-z])wk\b/g, "week"],
  [/\bx(?=\d)/g, ""],
  [/(?<=\d) an (?=\d)/g, " and "],
  [/\b(?:btw|b\/w)(?= \D?\d)/g, "between"],
  // These full stops end no sentence, and a line break does.
  [/\b(max|min|approx)\.(?= ?\S?\d)/g, "$1"],
  [/([^\s.!?,])\s*\n(?=\s*\S)/g, "$1. "],
  [/\s+/g, " "]
]

/** The middle of "15th, 16th and 17th", which is a range. */
const listedDays = /(?<=\b\d\d?(?:st|nd|rd|th))(?:, \d\d?(?:st|nd|rd|th))+,? and /g

/** "Friday and Saturday night" names the nights that are stayed, and not the day of leaving. */
const listedNights = new RegExp(
  `(?<!\\b(?:arriv\\w+|in|between) (?:on )?)\\b(?:the )?(${weekday})(?: night)?(?:, ${weekday}(?: night)?)*,? and (?:the )?(${weekday}) nights?\\b`,
  "g"
)

/** "900 for all 3 nights" is a total, where "200 for 3 nights" is a rate. */
const forAllNights = /(?<=\d\d(?: ?€| euros?)?) for (?:all|the|all the)(?= \d+ nights)/g

/** "To" as it is misspelt between two days or two amounts. */
const misspeltTo = new RegExp(`(?<=\\d(?:st|nd|rd|th)?|\\d\\w* ${month}) too (?=(?:the )?\\d|${month} ?\\d)`, "g")

/** A message as both the rules and the model read it: in lower case, with typos mended and numbers in digits. */
export const tidy = (message: string, mending: Mending = "careful"): string => {
  const lowered = message.normalize("NFKC").toLowerCase()
  const plain = rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), lowered).trim()
  return inDigits(mendSpelling(plain, mending)).replace(listedDays, " to ").replace(misspeltTo, " to ")
    .replace(listedNights, "the nights of $1 to $2").replace(forAllNights, " in total for")
}
