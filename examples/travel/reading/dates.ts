import { casual, type ParsedComponents, type ParsedResult } from "chrono-node"
import { addDays, dayAt, daysBetween } from "../../hotel/domain/calendar.ts"
import { type Brief, limits } from "../trip.ts"
import type { Page } from "./Page.ts"

const length =
  /(?<!\bin |\d)\b(?:for )?(?:(\d+)[ -](night|day|week)s?|a (week|fortnight))\b(?! ago| from (?:now|today))/g
const homeward = /\b(?:back|return(?:ing)?|home|until|till)(?: on| by)?(?: the)? *$/
const homewardDay = /\b(?:back|return(?:ing)?|home|until|till)(?: on)? the (\d\d?)(?:st|nd|rd|th)\b(?! of)/g

const weekdayOfDate =
  /\b(?:mon|tue|wed|thu|fri|sat|sun)(?:s|rs|(?:s|nes|rs|ur)?day)?,? (?=(?:the )?\d|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w* \d)/g
const spelledRange =
  /\b(?:between )?(?:the )?(\d\d?)(?:st|nd|rd|th)? (?:to|until|till|and) (?:the )?(?=\d\d?(?:st|nd|rd|th)?(?: of)? [a-z]{3})/g

/** Rewrites what chrono-node would misread. */
const forChrono = (text: string): string =>
  text
    // Beside a date, a weekday can pull it into another year.
    .replaceAll(weekdayOfDate, "")
    // It reads "3-7 May", but not "the 3rd to the 7th of May".
    .replaceAll(spelledRange, "$1-")
    // It takes 12/5 for December, and this is Europe.
    .replaceAll(/\b(\d\d?)\.(\d\d?)\.(?=\d)/g, "$1/$2/")
    .replaceAll(/(?<![\d/])(\d\d?)\/(\d\d?)\b/g, "$2/$1")
    // A comma and spaces after a month can make it drop the day.
    .replaceAll(/,(?! ?20\d\d\b)/g, ";")
    .replaceAll(/ +/g, " ")

const dayIn = (date: ParsedComponents): string =>
  dayAt(Date.UTC(date.get("year")!, date.get("month")! - 1, date.get("day")!))

/** "In May" and "right now" name no day of travel. */
const namesDay = ({ start, text }: ParsedResult): boolean =>
  (start.isCertain("day") || start.isCertain("weekday")) &&
  !/\b(?:now|night|month|year|hour|minute|min|week$)s?\b|^(?:sun|sat)$/.test(text)

const takeLength = (page: Page): number | undefined => {
  const [, count = "1", unit, soleUnit] = page.take(length).at(-1) ?? []
  const nights = { night: +count, day: Math.max(1, +count - 1), week: 7 * +count, fortnight: 14 }
  return nights[(unit ?? soleUnit) as keyof typeof nights]
}

const parse = (text: string, day: string): ReadonlyArray<ParsedResult> =>
  casual.parse(text, { instant: new Date(`${day}T12:00Z`), timezone: 0 }, { forwardDate: true }).filter(namesDay)

/** Reads the day of departure, and the nights from a length or a day of return. */
export const readDates = (page: Page, brief: Brief, today: string, isAskedNights: boolean): void => {
  let nights = takeLength(page)
  if (isAskedNights) nights ??= page.take(/^\W*(\d+)\W*$/g).map(([, count]) => Number(count))[0]

  const text = page.rest = forChrono(page.rest)
  const dates = parse(text, today)
  const isReturn = ({ end, index }: ParsedResult): boolean =>
    !end && (homeward.test(text.slice(0, index)) || (isAskedNights && nights === undefined && dates.length === 1))
  const outward = dates.find((date) => !isReturn(date) && date.start.isCertain("day")) ??
    dates.find((date) => !isReturn(date))
  const inward = dates.find(isReturn) ?? dates.find((date) => date !== outward && date.start.isCertain("day"))
  for (const date of dates) page.rest = page.rest.replace(date.text, " ")

  const depart = outward ? dayIn(outward.start) : brief.depart
  if (depart !== null && depart < today) return page.refuse("depart", `${depart} is in the past.`)
  if (outward) page.found.depart = depart
  if (depart !== null) {
    // A day of return such as "Sunday" counts from the departure.
    const back = outward?.end ?? (inward && parse(inward.text, depart)[0]?.start)
    const dayOfMonth = page.take(homewardDay)[0]?.[1]?.padStart(2, "0")
    const ahead = Array.from({ length: 31 }, (_, days) => addDays(depart, days + 1))
    const last = back ? dayIn(back) : ahead.find((day) => day.slice(8) === dayOfMonth)
    if (last !== undefined) nights = daysBetween(depart, last)
  }
  if (nights === undefined) return
  if (nights >= 1 && nights <= limits.nights) page.found.nights = nights
  else page.refuse("nights", `A stay is for 1 to ${limits.nights} nights, and ends after it starts.`)
}
