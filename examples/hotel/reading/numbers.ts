const small = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ")
const ordinals = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/)

const values = new Map([
  ...small.map((word, index) => [word, index] as const),
  ...tens.map((word, index) => [word, 20 + index * 10] as const),
  ...ordinals.map((word, index) => [word, index + 1] as const),
  ["thirtieth", 30]
])

const digit = small.slice(1, 10).join("|")
const belowHundred = `(?:(?:${tens.join("|")})(?:[ -](?:${digit}))?|${small.join("|")})\\b`
const scaled = (scale: string, rest: string): string =>
  `(?:(?:a|\\d+|${belowHundred})[ -])?${scale}\\b(?:(?: and)? (?:${rest})(?! hundred))?`
const hundreds = scaled("hundred", belowHundred)
const spokenPrice = `(?:${digit})[ -](?=${tens.join("|")})${belowHundred}`

const cardinal = new RegExp(
  `\\b(?:${scaled("(?:thousand|grand)", `${hundreds}|${belowHundred}`)}|${hundreds}|${spokenPrice}|${belowHundred})`,
  "g"
)
const ordinal = new RegExp(`(?<!\\b(?:a|one) )\\b(?:(?:twenty|thirty)[ -])?(?:${ordinals.join("|")}|thirtieth)\\b`, "g")

const valueOf = (words: string): number =>
  words.split(/[ -]/).reduce((total, word) => {
    if (word === "hundred") return total - total % 1000 + (total % 1000 || 1) * 100
    if (word === "thousand" || word === "grand") return (total || 1) * 1000
    const value = values.get(word) ?? (Number(word) || 0)
    // "two fifty" is 250.
    return total > 0 && total < 10 && value >= 20 ? total * 100 + value : total + value
  }, 0)

const suffixOf = (value: number): string =>
  value > 10 && value < 20 ? "th" : ["th", "st", "nd", "rd"][value % 10] ?? "th"

/** Writes the numbers of lower-case text in digits. "One" stays, as it is mostly a pronoun: "the 1st one". */
export const inDigits = (text: string): string =>
  text
    .replace(ordinal, (words) => `${valueOf(words)}${suffixOf(valueOf(words))}`)
    .replace(/\ba couple(?: of)?\b(?= (?:more|extra|hundred|night|day|week|k|mile))/g, "2")
    .replace(cardinal, (words) => words === "one" || words === "grand" ? words : String(valueOf(words)))
    .replace(/\b(\d+|one) and a half(?= k| mile)/g, (_, whole: string) => `${countOf(whole)}.5`)
    .replace(/\b(?:a|one) (mile|km|kilomet\w+) and a half/g, "1.5 $1")
    .replace(/\bone(?= (?:and|to) [2-9]00\b)/g, "1")
    .replace(/(?<=\d)[, ](?=000\b)|(?<=\b\d{1,2})[,.](?=\d{3}\b)/g, "")

/** The value of a count as it is left by `inDigits`. */
export const countOf = (text: string): number =>
  text.startsWith("half") ? 0.5 : /^\d/.test(text) ? Number(text.replace(",", ".")) : 1
