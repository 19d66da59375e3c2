import { amountRules, otherNumberRules, priceRules } from "./amounts.ts"
import { type Clause, clausesOf, type Located } from "./clauses.ts"
import { dateRules, partialDateRules } from "./dates.ts"
import { featureRules, lengthRules, placeRules } from "./features.ts"
import type { Setting } from "./mention.ts"
import { describedRules, pickRules } from "./picks.ts"
import { tidy } from "./tidy.ts"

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

const read = (text: string, setting: Setting): ReadonlyArray<Clause> => {
  const located: Array<Located> = []
  let unread = text
  for (const rule of rules) {
    // `matchAll` copies its pattern, which costs more than the search that most rules fail.
    if (unread.search(rule.pattern) < 0) continue
    for (const match of unread.matchAll(rule.pattern)) {
      const [matched, ...groups] = match
      const [start, end] = [match.index, match.index + matched.length]
      const around = { text: matched, before: text.slice(0, start), after: text.slice(end) }
      const candidate = rule.read({ ...setting, ...around, groups })
      if (candidate === undefined) continue
      if (candidate !== null) located.push({ candidate, start, end })
      unread = unread.slice(0, start) + "_".repeat(matched.length) + unread.slice(end)
    }
  }
  return clausesOf(text, located.sort((a, b) => a.start - b.start), unread)
}

/** Splits a message into clauses, and finds everything in them that may be a value. */
export const readMessage = (message: string, setting: Setting): ReadonlyArray<Clause> => {
  const [carefulText, boldText] = [tidy(message), tidy(message, "bold")]
  const careful = read(carefulText, setting)
  if (boldText === carefulText) return careful
  const bold = read(boldText, setting)
  // A real word is taken for a typo only if that makes the whole message a plain answer to the question.
  const isPlain = (clauses: ReadonlyArray<Clause>): boolean =>
    clauses.every(({ isBare }) => isBare) &&
    clauses.some(({ mentions }) => mentions.some(({ field }) => field === setting.asking))
  // Nor may it add a value that was not asked for: "a restaurant on site" is no suite.
  const unasked = (clauses: ReadonlyArray<Clause>): number =>
    clauses.flatMap(({ mentions }) => mentions).filter(({ field }) => field !== setting.asking).length
  return isPlain(bold) && !isPlain(careful) && unasked(bold) <= unasked(careful) ? bold : careful
}
