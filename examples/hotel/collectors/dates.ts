import { addDays, daysBetween } from "../domain/calendar.ts"
import { rangeJoint } from "../reading/dates.ts"
import { longDay } from "../wording.ts"
import { type Collected, type Collector, type Known, ofKind, type Statement } from "./collector.ts"
import { type Around, dayIn, dayOf, type End, isNamed, type Named, type Order, type Stay } from "./days.ts"

const maxNights = 30
const maxDaysAhead = 730

const arrival =
  /\b(?:check(?:ing)?[ -]?in|arriv\w*|start\w*|begin\w*|com(?:e|ing)(?! back| home)|(?:get|fly)\w* in|land\w*)\b|^ ?in $/
const departure =
  /\b(?:check(?:ing)?[ -]?out|leav\w*(?! home)\b|return\w*|(?:head|go|fly|com)\w* (?:back|home)|depart\w*|end(?:s|ing)?|extend\w*|out)\b/
const change = /\b(?:change|move|switch|shift|push|swap)\b/

/** The end of the stay that the words beside a statement name. The nearer word wins. */
const endNamed = ({ after, before }: Statement): End | undefined => {
  if (/\b(?:until|till?|through|thru) (?:to )?$/.test(before) && !arrival.test(before)) return "checkOut"
  // In "3 May to check-out on 6 May", the word after the first day belongs to the second.
  const isLed = arrival.test(before) || departure.test(before) || /^ ?(?:-|to|until|till?|through|thru)\b/.test(after)
  const words = isLed ? before : /^(?: \w+){0,3}[ -]?\w*/.exec(after)![0]
  const [arrives, departs] = [words.search(arrival), words.search(departure)]
  if (arrives !== departs) return arrives > departs ? "checkIn" : "checkOut"
  return /\bfrom $/.test(before) ? "checkIn" : undefined
}

/** Applies "four nights", "one night longer" or "a week later". */
const withSpan = (stay: Stay, statement: Statement & { kind: "span" }): Stay => {
  const { after, before, days, text } = statement
  const words = before + text + after
  const moved = (end: End, by: number): Partial<Stay> => ({ [end]: stay[end] && addDays(stay[end], by) })
  const shift = /\b(?:earlier|early|sooner|forward)\b/.test(words)
    ? -days
    : /\b(?:later|back|postpone|delay)\b|\b(?:shift|move|push)\b.* by /.test(words)
    ? days
    : 0
  const end = endNamed(statement)
  if (shift !== 0) {
    if (end === "checkOut" && stay.checkOut === null) return { ...stay, nights: days }
    return {
      ...stay,
      ...end !== "checkOut" && moved("checkIn", shift),
      ...end !== "checkIn" && moved("checkOut", shift)
    }
  }
  const isRelative = !/\bto $/.test(before)
  const growth = /\b(?:less|fewer|shorter|shorten|cut|drop|off)\b/.test(words) ?
    -days
    : /\b(?:longer|more|extra|additional|another|add|extend)\b/.test(words)
    ? days
    : 0
  if (growth === 0 || !isRelative) return { ...stay, checkOut: null, nights: days }
  return { ...stay, ...end === "checkIn" ? moved("checkIn", -growth) : moved("checkOut", growth) }
}

/** For a day with no word to say which end it is: the end that is missing, or else the one that it is nearer. */
const likelyEnd = (named: Named, around: Around, rest: ReadonlyArray<Statement>, last: End | undefined): End => {
  const { checkIn, checkOut } = around.stay
  const ends = ["checkIn", "checkOut"] as const
  const rejected = rest.filter(isNamed).filter(({ isWanted }) => !isWanted)
  const replaced = ends.find((end) => rejected.some((old) => dayOf(old, end, around) === around.stay[end]))
  if (replaced !== undefined) return replaced
  if (checkIn === null || ofKind(rest, "span", "sameLength").length > 0) return "checkIn"
  if (checkOut === null || last === "checkIn") return "checkOut"
  if (last === undefined && rest.some((other) => other !== named && isNamed(other) && other.isWanted)) return "checkIn"
  const [toIn, toOut] = ends.map((end) =>
    Math.abs(daysBetween(dayOf(named, end, around) ?? checkIn, around.stay[end]!))
  )
  return toIn! <= toOut! ? "checkIn" : "checkOut"
}

const check = ({ checkIn, checkOut, nights }: Stay, today: string): Collected => {
  const first = checkIn ?? checkOut ?? today
  if (first < today) return { refusal: `${longDay(first)} is in the past.` }
  if (daysBetween(today, first) > maxDaysAhead) {
    return { refusal: "I can book up to two years ahead." }
  }
  const length = checkIn !== null && checkOut !== null ? daysBetween(checkIn, checkOut) : nights ?? 1
  if (length < 1) return { refusal: "Check-out has to be after check-in." }
  if (length > maxNights) return { refusal: `I can book up to ${maxNights} nights, and that is ${length}.` }
  return { values: { checkIn, checkOut }, nights: checkIn !== null && checkOut !== null ? null : nights }
}

/** Takes the statements in order, so that a correction later in the message wins. */
const collectIn = (order: Order, statements: ReadonlyArray<Statement>, known: Known): Collected => {
  const { criteria: saved, today } = known
  const wanted = statements.filter(({ isWanted }) => isWanted)
  const month = ofKind(wanted, "month").at(-1)?.written
  let stay: Stay = { checkIn: saved.checkIn, checkOut: saved.checkOut, nights: known.nights }
  const given = new Map<End, Named>()
  let last: End | undefined
  let skipped: End | undefined

  for (const [index, statement] of wanted.entries()) {
    // With both days given, "that's six nights" only repeats them.
    if (statement.kind === "span" && given.size < 2) stay = withSpan(stay, statement)
    if (!isNamed(statement)) continue
    const next = wanted[index + 1]
    const until = next !== undefined && isNamed(next) && rangeJoint.test(statement.after) ? next : undefined
    const around = { stay, today, order, month, until, isNewStay: given.has("checkIn") }
    const closesRange = last === "checkIn" && rangeJoint.test(statement.before)
    // In "move check-out from the 9th to the 10th", the first day is the old one.
    if (until !== undefined && skipped === undefined && change.test(statement.before)) {
      const named = endNamed({ ...statement, before: statement.before.replace(/from $/, ""), after: "" })
      skipped = named ?? (dayOf(statement, "checkOut", around) === saved.checkOut ? "checkOut" : undefined)
      if (skipped !== undefined) continue
    }
    const end = skipped ?? (closesRange ? "checkOut" : until ? "checkIn" : endNamed(statement)) ??
      likelyEnd(statement, around, statements, last)
    const day = dayOf(statement, end, around)
    // "The nights of the 3rd and 4th" end on the 5th.
    const isLastNight = closesRange && /\bnights of $/.test(given.get("checkIn")!.before)
    if (day === undefined) return { refusal: `There is no such date as “${statement.text}”.` }
    stay = {
      ...stay,
      [end]: addDays(day, Number(isLastNight)),
      ...statement.text.endsWith("weekend") && { checkOut: null, nights: 2 }
    }
    given.set(end, statement)
    last = end
    skipped = undefined
  }

  const { checkIn, checkOut } = stay
  const savedNights = saved.checkIn && saved.checkOut ? daysBetween(saved.checkIn, saved.checkOut) : null
  // A new arrival keeps the length of the stay if it is asked to, or if the old departure no longer makes sense.
  const isMoved = checkIn !== null && checkOut !== null && !given.has("checkOut") && given.has("checkIn") &&
    (checkOut <= checkIn || daysBetween(checkIn, checkOut) > maxNights || ofKind(wanted, "sameLength").length > 0)
  const nights = isMoved ? savedNights : checkOut === null ? stay.nights : null
  if (nights !== null && nights > maxNights) return check({ checkIn: null, checkOut: null, nights }, today)
  if (nights !== null && checkIn !== null) return check({ ...stay, checkOut: addDays(checkIn, nights) }, today)
  if (checkIn === null && checkOut !== null && stay.nights !== null) {
    return check({ ...stay, checkIn: addDays(checkOut, -stay.nights) }, today)
  }
  return check(stay, today)
}

/** "The same, but in September" keeps the day of the month and the length of the stay. */
const collectMonth: Collector = (statements, { criteria: { checkIn, checkOut }, today }) => {
  const month = ofKind(statements, "month").findLast(({ isWanted }) => isWanted)
  if (month === undefined || checkIn === null || checkOut === null) return undefined
  const moved = dayIn(month.written, Number(checkIn.slice(8)), today)
  if (moved === undefined) return { refusal: "That month has no such date." }
  return check({ checkIn: moved, checkOut: addDays(moved, daysBetween(checkIn, checkOut)), nights: null }, today)
}

/** Sets or changes either end of the stay. "3/8" is read day first, unless month first gives a sounder or sooner stay. */
export const collectDates: Collector = (statements, known) => {
  if (!statements.some((statement) => statement.isWanted && (isNamed(statement) || statement.kind === "span"))) {
    return collectMonth(statements, known)
  }
  const [dayFirst, monthFirst] = [collectIn("dayFirst", statements, known), collectIn("monthFirst", statements, known)]
  if ("refusal" in monthFirst) return dayFirst
  return "refusal" in dayFirst || monthFirst.values.checkIn! < dayFirst.values.checkIn! ? monthFirst : dayFirst
}
