import type { Page } from "./Page.ts"

const number = "\\d+(?:[.,]\\d+)?k?"
const euro = "€|euros?\\b|eur\\b"
const foreign = "[$£¥]|(?:dollars?|usd|bucks|pounds?|quid|gbp|chf|francs|yen)\\b"
const currency = `(?:${euro}|${foreign})`
const cue = "(?:(?:with |on )?(?:a |our |my |the )?(?:total )?budget(?: is| of|'s| to)?:?|spend|max(?:imum)?|" +
  "about|around|roughly|under|up to|at most|(?:no|not) more than|less than|below)"
const each = "each|pp|(?:per|a) (?:person|head|travell?er)"
const amount = new RegExp(
  `(?<cue>\\b${cue} )*(?<before>${currency} ?)?(?:${number} ?(?:-|to) ?€?)?` +
    `(?<![\\d/.:-]\\d*?(?<!\\d{3}-))(?<value>${number})(?![\\d/:]|-\\d|st|nd|rd|th)(?<after> ?${currency}(?!\\d))?` +
    `(?: ?(?<each>${each})\\b| ?(?<rate>(?:per |a |/)(?:night|day)))?` +
    "(?<tail>(?: (?:in total|total|all in|max|tops|at most|budget|to spend))+)?",
  "g"
)

/** A number with no currency that is below this is more likely a day or a count. */
const leastPlainAmount = 100

const valueOf = (text: string): number =>
  /^\d+\.\d{3}$/.test(text)
    ? Number(text.replace(".", ""))
    : Number.parseFloat(text.replace(",", ".")) * (text.endsWith("k") ? 1000 : 1)

/** Reads a limit in euros. When it was asked for, a plain number will do. */
export const readBudget = (page: Page, isAsked: boolean): void => {
  const unlimited =
    /\bno (?:budget|spending|price|upper) (?:limit|cap)|\bno limit|\bunlimited(?: budget)?|(?:money|price|cost)(?: is|'s)? no object/g
  if (page.take(unlimited).length > 0) page.found.budget = "unlimited"

  for (const { 0: text, groups = {} } of page.rest.matchAll(amount)) {
    const euros = valueOf(groups.value!)
    const unit = groups.before ?? groups.after
    const isYear = /^20[2-9]\d$/.test(text) && page.rest.trim() !== text
    const isCued = (groups.cue ?? groups.each ?? groups.tail) !== undefined || (isAsked && !isYear)
    if (unit === undefined && !(isCued && euros >= leastPlainAmount)) continue
    page.rest = page.rest.replace(text, " ")
    if (unit?.match(foreign)) page.refuse("budget", "The fixture suppliers price in euros, and I do not convert.")
    else if (groups.rate !== undefined) page.refuse("budget", "I need a budget for the whole trip, not a daily one.")
    else page.found.budget = { euros, isEach: groups.each !== undefined }
  }
}
