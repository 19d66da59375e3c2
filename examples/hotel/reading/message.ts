import { amountRules, otherNumberRules, priceRules } from "./amounts.ts"
import { type Clause, clausesOf, type Located } from "./clauses.ts"
import { dateRules, partialDateRules } from "./dates.ts"
import { featureRules, lengthRules, placeRules } from "./features.ts"
import type { Setting } from "./mention.ts"
import { inDigits } from "./numbers.ts"
import { describedRules, pickRules } from "./picks.ts"
import { mendSpelling } from "./spelling.ts"

/** The least ambiguous come first, so that the 4 of "4 nights" is gone before plain numbers are read as money. */
const rules = [
  describedRules,
  lengthRules,
  priceRules,
  dateRules,
  featureRules,
  otherNumberRules,
  pickRules,
  partialDateRules,
  placeRules,
  amountRules
].flat()

/** A message as both the rules and the model read it: in lower case, with typos mended and numbers in digits. */
export const tidy = (message: string): string => {
  const plain = message.normalize("NFKC").toLowerCase().replace(/[‘’`]/g, "'").replace(/[–—−]|--+/g, "-")
    .replaceAll("→", " to ").replace(/ ?& ?/g, " and ").replace(/\b(?:btw|b\/w)(?= \D?\d)/g, "between").replace(
      /\p{Extended_Pictographic}\uFE0F?/gu,
      ""
    ).replace(/\b(max|min|approx|incl)\.(?= ?\S?\d)/g, "$1").trim().replace(/([^\s.!?,])\s*\n/g, "$1. ").replace(
      /\s+/g,
      " "
    )
  // A list of days is a range: "15th, 16th and 17th".
  return inDigits(mendSpelling(plain)).replace(/(?<=\b\d\d?(?:st|nd|rd|th))(?:, \d\d?(?:st|nd|rd|th))+,? and /g, " to ")
}

const locate = (text: string, setting: Setting): ReadonlyArray<Located> => {
  const located: Array<Located> = []
  let unread = text
  for (const { pattern, read } of rules) {
    for (const match of unread.matchAll(pattern)) {
      const [matched, ...groups] = match
      const [start, end] = [match.index, match.index + matched.length]
      const around = { text: matched, before: text.slice(0, start), after: text.slice(end) }
      const candidate = read({ ...setting, ...around, groups })
      if (candidate === undefined) continue
      if (candidate !== null) located.push({ candidate, start, end })
      unread = unread.slice(0, start) + "_".repeat(matched.length) + unread.slice(end)
    }
  }
  return located.sort((a, b) => a.start - b.start)
}

/** Splits a message into clauses, and finds everything in them that may be a value. */
export const readMessage = (message: string, setting: Setting): ReadonlyArray<Clause> => {
  const text = tidy(message)
  return clausesOf(text, locate(text, setting))
}
