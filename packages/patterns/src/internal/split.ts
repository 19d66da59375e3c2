/** A stretch of a text or a list, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** Cuts a span in two, or gives undefined when it is a single item or character. */
export type Halve = (span: Span) => readonly [Span, Span] | undefined

export const lengthOf = ({ end, start }: Span): number => end - start

export const halveList: Halve = ({ end, start }) => {
  const middle = Math.ceil((start + end) / 2)
  return end - start < 2 ? undefined : [{ start, end: middle }, { start: middle, end }]
}

/** A span without the white space at its ends. */
export const trimmed = (text: string, { end, start }: Span): Span => {
  const slice = text.slice(start, end).trimStart()
  return { start: end - slice.length, end: end - slice.length + slice.trimEnd().length }
}

/** Where text may be cut, the most natural first. A cut falls at the end of a match. */
const boundaries = [
  /\n[^\S\n]*\n/g, // A paragraph's end.
  /[.!?。！？]["')”’]?\r?\n/g, // A sentence that ends its line.
  /[.!?]["')”’]?\s(?!\p{Ll})|[。！？]/gu, // A sentence, but not "e.g. this".
  /\n/g,
  /\s/g
]

/** The least share of a span that either half gets, which keeps the depth logarithmic. */
const leastShare = 0.1

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" })

const cutOf = (text: string): number | undefined => {
  const middle = text.length / 2
  for (const boundary of boundaries) {
    let nearest = Infinity
    for (const match of text.matchAll(boundary)) {
      const cut = match.index + match[0].length
      if (Math.abs(cut - middle) < Math.abs(nearest - middle)) nearest = cut
      if (cut > middle) break
    }
    if (Math.min(nearest, text.length - nearest) >= text.length * leastShare) return nearest
  }
  const { index, segment } = graphemes.segment(text).containing(Math.floor(middle))!
  return [index, index + segment.length].find((cut) => cut > 0 && cut < text.length)
}

/** Halves trimmed spans of a text at the most natural boundary near their middle, and trims the halves. */
export const halveText = (text: string): Halve => ({ end, start }) => {
  const cut = cutOf(text.slice(start, end))
  return cut === undefined
    ? undefined
    : [trimmed(text, { start, end: start + cut }), trimmed(text, { start: start + cut, end })]
}
