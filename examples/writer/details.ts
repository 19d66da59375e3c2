// A small judge takes "the water is off on Tuesday" to state "the water is off on Tuesday from 9 to noon". Numbers and
// dates are the details that matter most, and code can compare them exactly.

const numbers = "two three four five six seven eight nine ten eleven twelve".split(" ")
const days = "monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow".split(" ")
const months = "January February March April May June July August September October November December".split(" ")

/** "One" is left out, since it is seldom a count. A month needs its capital, which "may" and "march" lack. */
const detailOf = (word: string): string | undefined => {
  const lower = word.toLowerCase()
  if (/^\d/.test(word)) return word.replace(/[.:]00$|,/g, "")
  if (numbers.includes(lower)) return `${numbers.indexOf(lower) + 2}`
  if (lower === "noon" || lower === "midday") return "12"
  return months.includes(word) ? word : days.find((day) => lower === day || lower === `${day}s`)
}

const detailsOf = (text: string): ReadonlySet<string> =>
  new Set(text.match(/\d+(?:[.,:]\d+)*|\p{L}+/gu)?.flatMap((word) => detailOf(word) ?? []))

/** Whether two texts have the same numbers, days and months: none was dropped, and none made up. */
export const hasSameDetails = (text: string, source: string): boolean =>
  detailsOf(text).symmetricDifference(detailsOf(source)).size === 0
