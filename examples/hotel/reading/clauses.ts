import { rangeJoint } from "./dates.ts"
import type { Candidate, Mention } from "./mention.ts"

interface Range {
  readonly start: number
  readonly end: number
}

/** A candidate, and where it is in the message. */
export interface Located extends Range {
  readonly candidate: Candidate
}

/** A part of a message that says one thing. */
export interface Clause {
  readonly text: string
  readonly mentions: ReadonlyArray<Mention>
  /** Whether it is values and nothing else, like "under 300, please". Then there is nothing to interpret. */
  readonly isBare: boolean
  readonly isQuestion: boolean
  /** Numbers that no rule could account for. */
  readonly strays: ReadonlyArray<string>
}

/** "So" joins clauses, except in "so far" or "I'm so glad". */
const so = "(?<!(?:\\bor|\\bbe|\\bis|\\bare|\\bam|'m|'s|'re|\\bit|ever|you) )so(?! (?:far|much|many|that|long)\\b)"
const and = "and(?! (?:up|upwards|above|over|under|below)(?:[,.!]|$| please))"
const but = "(?<!(?:anything|nothing) )but"
const withThing = "with(?! (?:me|us|you|her|him|them|it|that|this)\\b)"
const as = "(?<!\\b(?:as \\w+|such|same) )as(?= (?:i|we|he|she|they|it|there|the|my|our)\\b)"
const reason = "because|since|seeing (?:as|that)|given that"
const conjunction = `${and}|${as}|${but}|${so}|${withThing}|${reason}|though|although|plus|or(?= (?:i|we|else)\\b)`
/** A colon ends a clause, but not a label such as "check out:". */
const colon = "(?<=(?:[a-z']+ ){3}[a-z]+): "
const boundary = new RegExp(
  `[.!?;()]+(?:\\s|$)|\\(|${colon}|,(?! (?:which|where|who)\\b)| - |\\b(?:${conjunction})\\b`,
  "g"
)

/** Words that join, bound or soften values without saying anything of their own. */
const glue = new Set(
  `a an the and or of to from until till til through between for in on at with plus also too as well please thanks then
  instead rather than not no without just only up under below over above less more least most max maximum min minimum
  tops around about roughly approx within near close night nights per room free hotel one check checkin checkout out
  arrive arriving leave leaving depart departing budget included`.split(/\s+/)
)

const negator = "no|not(?: near| in| by)?|without|minus|anything but|instead of|rather than|no need for|" +
  "(?:don't|do not|no longer) (?:need|want)"
const remover = "drop|remove|skip|scrap|scratch|ditch|lose|forget(?: about)?|never ?mind|cancel|(?:leave|take) out"
const negation = new RegExp(`\\b(?:${negator}|${remover})(?: (?:the|an?|any|that|on))? ?$`)

/** Any word that negates. */
export const negative = /\b(?:no|not|never|neither|none|nobody|cannot|nothing|\w+n't)\b/

const without = /\bwithout(?: (?:the|an?|any|my|our|some))? $/
/** What becomes of someone who lacks a thing: "I'm useless without", "we would melt without". */
const predicate =
  /(?:'m|'re|'s|'d|'ll|\b(?:am|are|is|be|gets?|would|will)) (?:(?:a|bit|very|so|just|quite|pretty|\w+ly) )*\w+ without\b/
const content = /\b(?:fine|ok|okay|alright|happy|good|better|manage|cope|survive|live|do|go|like|prefer|rather|take)\b/

const lack = /\b(?:before|until|if (?:there|it|they) \w+n't(?: have)?)(?: (?:the|an?|my|our))? $/

/** Whether the words before a value deny that one can lack it: "can't do without", "no use if there isn't". */
export const deniesLack = (before: string): boolean =>
  (without.test(before) || lack.test(before)) && negative.test(before.replace(/^ ?no\b/, "").replace(lack, "")) &&
  !/\b(?:mind|matter|care|problem|bother\w*)\b/.test(before)

/** Two negatives, as in "don't forget" or "I'm useless without", are left to the model. */
const isNegation = (before: string, { kind }: Candidate): boolean => {
  const at = before.search(negation)
  // "No" before a number or a date opens a correction: "no 300 is fine".
  const isCorrection = /\bno (?:the |a )?$/.test(before) &&
    !(before.endsWith("no ") && ["amenity", "topic", "bound", "room", "place"].includes(kind))
  // "Drop a night" shortens the stay.
  const isLowering = /\bdrop\b/.test(before) && kind === "span"
  const isDoubled = negative.test(before.slice(0, at).replace(/^no\b/, "")) ||
    (without.test(before) && predicate.test(before) && !content.test(before))
  return at >= 0 && !isDoubled && !isCorrection && !isLowering
}

/** A refusal that follows its value: "breakfast yes, pool no". */
const trailingNo = /^:? (?:no|nope)$/

const isListJoint = (gap: string): boolean => /^ ?(?:,|,? ?(?:and|or|nor|&))(?: (?:the|an?))? ?$/.test(gap)

const clauseIn = (text: string, all: ReadonlyArray<Located>, { end, start }: Range): Omit<Clause, "strays"> => {
  const located = all.filter((found) => found.start >= start && found.end <= end)
  const gaps = [start, ...located.map((found) => found.end)]
    .map((from, index) => text.slice(from, located[index]?.start ?? end))
  const mentions: Array<Mention> = []
  for (const [index, { candidate, ...found }] of located.entries()) {
    const [before = "", after = ""] = gaps.slice(index)
    const previous = mentions.at(-1)
    const continuesNegation = previous?.isNegated === true && previous.field === candidate.field &&
      (isListJoint(before) || rangeJoint.test(before))
    const isNegated = continuesNegation || isNegation(before, candidate) ||
      (index === located.length - 1 && candidate.kind === "amenity" && trailingNo.test(after))
    mentions.push({ ...candidate, text: text.slice(found.start, found.end), before, after, isNegated })
  }
  const hasOnlyGlue = (gaps.join(" ").match(/[\p{L}']+/gu) ?? []).every((word) => glue.has(word))
  const isValue = ({ isNegated, kind }: Mention): boolean => isNegated || (kind !== "topic" && kind !== "bound")
  const isQuestion = text[end] === "?"
  const isBare = hasOnlyGlue && mentions.some(isValue) && !isQuestion
  return { text: text.slice(start, end).trim(), mentions, isBare, isQuestion }
}

/** A contrast that points back, and so may take back what was said: "we have a dog, but he stays at home". */
const pointsBack = /^[ ,]*(?:but|though|although) (?:(?:it|he|she|they|that)\b|\w+n't\b|not\b)/

/** Whether a boundary only seems to be one, because it lies inside a list or a range: "a pool, a gym and a spa". */
const joins = (text: string, located: ReadonlyArray<Located>, left: Range, right: Range): boolean => {
  const word = text.slice(left.end, right.start).trim()
  const last = located.findLast(({ start }) => start < right.start)
  const [next, third] = located.filter(({ start }) => start >= right.start)
  if (next === undefined || next.end > right.end) {
    return last?.candidate.kind === "amenity" && last.start >= left.start && pointsBack.test(text.slice(left.end))
  }
  if (word === "with") return true
  if (last === undefined || last.candidate.field !== next.candidate.field) return false
  const gap = text.slice(last.end, next.start)
  if (next.candidate.field === "dates") return rangeJoint.test(gap)
  if (!isListJoint(gap)) return false
  if (word === ",") return third?.candidate.field === "amenities" && isListJoint(text.slice(next.end, third.start))
  return [left, right].some((side) => clauseIn(text, located, side).isBare)
}

/** A number, unless it says nothing new: "1 double", "5 nights rather than 3". */
const stray = /(?<!\d|\b(?:than|not|of|of the) )(?!1 )\d+(?:[.,:/-]\d+)*[a-z]*/g

/**
 * Splits tidied text at punctuation and conjunctions, but never inside a candidate. `unread` is the same text with all
 * that a rule took blanked out.
 */
export const clausesOf = (text: string, located: ReadonlyArray<Located>, unread: string): ReadonlyArray<Clause> => {
  const cuts = [...text.matchAll(boundary)]
    .map((cut) => ({ start: cut.index, end: cut.index + cut[0].length }))
    .filter((cut) => !located.some(({ end, start }) => start < cut.end && cut.start < end))
  const pieces = [0, ...cuts.map(({ end }) => end)]
    .map((start, index) => ({ start, end: cuts[index]?.start ?? text.length }))
    .filter(({ end, start }) => /[\p{L}\d]/u.test(text.slice(start, end)))
  const ranges: Array<Range> = []
  for (const piece of pieces) {
    const previous = ranges.at(-1)
    if (previous === undefined || !joins(text, located, previous, piece)) ranges.push(piece)
    else ranges[ranges.length - 1] = { start: previous.start, end: piece.end }
  }
  return ranges.map((range) => {
    const clause = clauseIn(text, located, range)
    const strays = unread.slice(range.start, range.end).match(stray) ?? []
    return { ...clause, strays, isBare: clause.isBare && strays.length === 0 }
  })
}
