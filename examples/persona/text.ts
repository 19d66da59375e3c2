const segmenter = new Intl.Segmenter("en", { granularity: "sentence" })

export const sentencesOf = (text: string): ReadonlyArray<string> =>
  Array.from(segmenter.segment(text), ({ segment }) => segment.trim()).filter((sentence) => sentence !== "")

/** The parts of a message that may each state a fact. A list such as "yellow and limp" stays whole. */
export const clausesOf = (text: string): ReadonlyArray<string> =>
  text.split(/(?<=[!?\n])|[.,;:](?:\s|$)|\s(?:and|but)\s(?=(?:i|it|its|my|the|they|there|we)\b)/i)
    .map((clause) => clause.trim().replace(/^(?:and|but)\s+/i, ""))
    .filter((clause) => /\p{L}/u.test(clause))

const wordsOf = (text: string): string => ` ${text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? ""} `

/** Whether a text has one of the phrases, as whole words, whatever their case and punctuation. */
export const hasAny = (text: string, phrases: ReadonlyArray<string>): boolean =>
  phrases.some((phrase) => wordsOf(text).includes(wordsOf(phrase)))
