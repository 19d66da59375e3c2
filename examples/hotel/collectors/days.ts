import * as chrono from "chrono-node/en"
import { addDays, daysBetween, isDay } from "../domain/calendar.ts"
import type { Statement } from "./collector.ts"

/** One end of a stay. */
export type End = "checkIn" | "checkOut"

/** How to read "3/8". */
export type Order = "dayFirst" | "monthFirst"

/** As much of a stay as is known. */
export type Stay = { readonly [E in End]: string | null } & { readonly nights: number | null }

/** A statement that names a day, in full or in part. */
export type Named = Statement & { readonly kind: "date" | "relative" | "weekday" | "dayOfMonth" }

/** Whether a statement names a day. */
export const isNamed = (statement: Statement): statement is Named =>
  ["date", "relative", "weekday", "dayOfMonth"].includes(statement.kind)

/** What fills in the parts that a statement leaves out. */
export interface Around {
  readonly today: string
  readonly order: Order
  readonly stay: Stay
  /** Whether the check-in comes from this same message. */
  readonly isNewStay: boolean
  /** A month that the message names by itself. */
  readonly month: string | undefined
  /** A month that an earlier message named by itself. */
  readonly savedMonth: string | null
  /** The other end, if the statement opens a range. */
  readonly until: Named | undefined
}

/** A date with no year that was this many days ago or fewer is a slip, and not a date next year. */
const recentDays = 60

/** The first day from `from` on that fits the text, or `undefined` if the calendar has none. */
const parse = (written: string, from: string, order: Order): string | undefined => {
  const parser = order === "dayFirst" && /^\d\d?[/.]/.test(written) ? chrono.GB : chrono.casual
  const [result] = parser.parse(written, new Date(`${from}T12:00`), { forwardDate: true })
  // Of "february 30", only the month is understood.
  if (result === undefined || (/\d/.test(written) && !result.start.isCertain("day"))) return undefined
  const day = (["year", "month", "day"] as const).map((part) => String(result.start.get(part)).padStart(2, "0")).join(
    "-"
  )
  return isDay(day) ? day : undefined
}

/** A day of the anchor's month, or of one so many months later. */
const inMonthOf = (anchor: string, day: number, months: number): string | undefined => {
  const written = addDays(`${anchor.slice(0, 8)}15`, months * 30).slice(0, 8) + String(day).padStart(2, "0")
  return isDay(written) ? written : undefined
}

/** A day of the month that is named. */
export const dayIn = (month: string, day: number, today: string): string | undefined => {
  if (!month.endsWith("month")) return parse(`${month} ${day}`, addDays(today, -recentDays), "monthFirst")
  return inMonthOf(today, day, month === "this month" ? 0 : month === "earlier month" ? -1 : 1)
}

/** That day of the anchor's month, unless the last or the next month has it within so many days of the anchor. */
const dayNear = (anchor: string, day: number, daysBack: number, daysAhead: number): string | undefined => {
  const [earlier, same, later] = [-1, 0, 1].map((months) => inMonthOf(anchor, day, months))
  if (earlier !== undefined && daysBetween(earlier, anchor) <= daysBack) return earlier
  return later !== undefined && daysBetween(anchor, later) <= daysAhead ? later : same
}

const dayOfMonth = (day: number, end: End, around: Around): string | undefined => {
  const { isNewStay, month, order, stay, today, until } = around
  if (end === "checkOut" && stay.checkIn !== null && (isNewStay || stay.checkOut === null)) {
    return dayNear(stay.checkIn, day, 0, 20)
  }
  if (until?.kind === "date") {
    const closing = parse(until.written, addDays(today, -recentDays), order)
    return closing && dayNear(closing, day, 20, 0)
  }
  if (month !== undefined) return dayIn(month, day, today)
  return stay[end] === null ? dayNear(today, day, 0, 27) : dayNear(stay[end], day, 7, 7)
}

/** The day that a statement means, or `undefined` if there is no such day. */
export const dayOf = (named: Named, end: End, around: Around): string | undefined => {
  const { order, stay, today, until } = around
  if (named.kind === "dayOfMonth") {
    const earlier = stay.checkIn === null ? named.month ?? around.savedMonth ?? undefined : undefined
    return dayOfMonth(named.day, end, { ...around, month: around.month ?? earlier })
  }
  const { written } = named
  if (named.kind === "weekday") {
    const plain = written.replace(/^(?:this|next) /, "")
    if (end === "checkOut" && stay.checkIn !== null) {
      const isRevised = stay.checkOut !== null && !around.isNewStay && daysBetween(stay.checkIn, stay.checkOut) > 3
      return parse(plain, isRevised ? addDays(stay.checkOut!, -3) : addDays(stay.checkIn, 1), order)
    }
    return parse(written, plain === written && stay.checkIn !== null ? addDays(stay.checkIn, -3) : today, order)
  }
  // A year that is given once holds for both ends.
  const closing = until?.kind === "date" && /\d{4}/.test(until.written) ? parse(until.written, today, order) : undefined
  const anchor = closing ?? (end === "checkOut" ? stay.checkIn : null) ?? today
  const start = named.kind === "relative"
    ? parse(written.replace("weekend", "friday").replace(/.*after tomorrow/, "in 2 days"), today, order)
    : parse(written, addDays(anchor, -recentDays), order)
  const day = start && named.weekday ? parse(named.weekday, start, order) : start
  const side = /\b(?:day|night|evening|morning) (before|after) $/.exec(named.before)?.[1]
  const offset = (named.offset ?? 0) + Number(side === "after") - Number(side === "before")
  return day && addDays(day, offset)
}
