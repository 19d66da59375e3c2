import { addDays, daysBetween } from "../domain/calendar.ts"
import { rangeJoint } from "../reading/dates.ts"
import { anyOf } from "../reading/mention.ts"
import { longDay } from "../wording.ts"
import { type Collected, type Collector, type Known, ofKind, type Statement } from "./collector.ts"
import { dayIn, dayOf, type End, isNamed, type Named, type Order, type Stay } from "./days.ts"
import { arrival, endNamed, likelyEnd, withSpan } from "./ends.ts"

const maxNights = 30
const maxDaysAhead = 730

const quoting = /\b(?:said|told you|wrote|typed|gave you) $/
const change = anyOf("change|move|switch|shift|push|swap")

const check = ({ checkIn, checkOut, nights }: Stay, today: string): Collected => {
  const first = checkIn ?? checkOut ?? today
  if (first < today) return { refusal: `${longDay(first)} is in the past.` }
  if (daysBetween(today, first) > maxDaysAhead) {
    return { refusal: "I can book up to two years ahead." }
  }
  const length = checkIn !== null && checkOut !== null ? daysBetween(checkIn, checkOut) : nights ?? 1
  if (length < 1) return { refusal: "Check-out has to be after check-in." }
  if (length > maxNights) return { refusal: `I can book up to ${maxNights} nights, and that is ${length}.` }
  return {
    values: { checkIn, checkOut },
    nights: checkIn !== null && checkOut !== null ? null : nights,
    ...checkIn !== null && { month: null }
  }
}

/** Works out a missing end from the number of nights. */
const completed = (stay: Stay): Stay => {
  const { checkIn, checkOut, nights } = stay
  if (nights === null) return stay
  if (checkOut === null) return { ...stay, checkOut: checkIn && addDays(checkIn, nights) }
  return { ...stay, checkIn: checkIn ?? addDays(checkOut, -nights) }
}

const isSameStay = (a: Stay, b: Stay): boolean =>
  a.checkIn === b.checkIn && a.checkOut === b.checkOut && a.nights === b.nights

/** A new arrival keeps the length of the stay if it is asked to, or if the old departure no longer makes sense. */
const withLengthKept = (stay: Stay, wanted: ReadonlyArray<Statement>, { criteria: saved }: Known): Stay => {
  if (stay.checkIn === null || stay.checkOut === null || saved.checkIn === null || saved.checkOut === null) return stay
  const nights = daysBetween(stay.checkIn, stay.checkOut)
  const isKept = nights < 1 || nights > maxNights || ofKind(wanted, "sameLength").length > 0
  return isKept ? { ...stay, checkOut: null, nights: daysBetween(saved.checkIn, saved.checkOut) } : stay
}

/** "Tonight" and "Friday night" are one night, unless more is said. */
const namesItsNight = ({ after, before, text }: Statement): boolean =>
  (text === "tonight" || /^ night\b/.test(after)) && !arrival.test(before) && !before.endsWith("from ")

/** Takes the statements in order, so that a correction later in the message wins. */
const collectIn = (order: Order, statements: ReadonlyArray<Statement>, known: Known): Collected => {
  const { criteria: saved, today } = known
  const wanted = statements.filter(({ isWanted }) => isWanted)
  const month = ofKind(wanted, "month").at(-1)?.written
  const initial: Stay = { checkIn: saved.checkIn, checkOut: saved.checkOut, nights: known.nights }
  let stay = initial
  const given = new Map<End, Named>()
  let last: End | undefined
  let skipped: End | undefined

  for (const [index, statement] of wanted.entries()) {
    // A span may only repeat what has been said: both days, or the same change, as in "until the 10th, one more night".
    if (statement.kind === "span" && given.size < 2 && !isSameStay(withSpan(initial, statement), stay)) {
      stay = withSpan(stay, statement)
    }
    if (!isNamed(statement)) continue
    const next = wanted[index + 1]
    const until = next !== undefined && isNamed(next) && rangeJoint.test(statement.after) ? next : undefined
    const around = { stay, today, order, month, savedMonth: known.month, until, isNewStay: given.has("checkIn") }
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
    if (day === undefined) {
      // The 28th of "28 to 31 November" fails only because it takes its month from a date that does not exist.
      const isUntilAtFault = until?.kind === "date" && statement.kind === "dayOfMonth" &&
        dayOf(until, "checkOut", { ...around, until: undefined }) === undefined
      return { refusal: `There is no such date as “${(isUntilAtFault ? until : statement).text}”.` }
    }
    stay = {
      ...stay,
      [end]: addDays(day, Number(isLastNight)),
      ...statement.text.includes("weekend") && { checkOut: null, nights: 2 },
      ...namesItsNight(statement) && stay.checkOut === null && { nights: stay.nights ?? 1 }
    }
    given.set(end, statement)
    last = end
    skipped = undefined
  }

  const isArrivalOnly = given.has("checkIn") && !given.has("checkOut")
  return check(completed(isArrivalOnly ? withLengthKept(stay, wanted, known) : stay), today)
}

/** A month by itself waits for its days. "The same, but in September" keeps the day and the length of the stay. */
const collectMonth: Collector = (statements, { criteria: { checkIn, checkOut }, today }) => {
  const month = ofKind(statements, "month").findLast(({ isWanted }) => isWanted)
  if (month === undefined) return undefined
  if (checkIn === null) return { values: {}, month: month.written }
  if (checkOut === null) return undefined
  const moved = dayIn(
    month.written,
    Number(checkIn.slice(8)),
    /^(?:later|earlier) /.test(month.written) ? checkIn : today
  )
  if (moved === undefined) return { refusal: "That month has no such date." }
  return check({ checkIn: moved, checkOut: addDays(moved, daysBetween(checkIn, checkOut)), nights: null }, today)
}

/** In "I said the 9th, but it is the 10th", the first day is the one to replace. */
const withOldDaysMarked = (statements: ReadonlyArray<Statement>): ReadonlyArray<Statement> =>
  statements.map((statement, index) => {
    const isCorrected = !rangeJoint.test(statement.after) && statements.slice(index + 1).some(isNamed)
    const isOld = quoting.test(statement.before) || /^ should (?:be|have been|read|say)\b/.test(statement.after)
    return isCorrected && isOld ? { ...statement, isWanted: false } : statement
  })

/** Sets or changes either end of the stay. "3/8" is read in the order that gives the sooner valid stay. */
export const collectDates: Collector = (said, known) => {
  const statements = withOldDaysMarked(said)
  if (!statements.some((statement) => statement.isWanted && (isNamed(statement) || statement.kind === "span"))) {
    return collectMonth(statements, known)
  }
  const [dayFirst, monthFirst] = [collectIn("dayFirst", statements, known), collectIn("monthFirst", statements, known)]
  const isMonthFirst = "values" in monthFirst &&
    ("refusal" in dayFirst || monthFirst.values.checkIn! < dayFirst.values.checkIn!)
  const stay = isMonthFirst ? monthFirst : dayFirst
  // "3 to 6 August, sorry, September" corrects itself.
  const { before, kind } = statements.at(-1)!
  const isCorrected = kind === "month" && /^ ?(?:i meant? )?$/.test(before) && ofKind(statements, "date").length > 0
  if (!isCorrected || "refusal" in stay) return stay
  return collectMonth(statements, { ...known, criteria: { ...known.criteria, ...stay.values } }) ?? stay
}
