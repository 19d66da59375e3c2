import * as Schema from "effect/Schema"

const msPerDay = 86_400_000

/** The day, in UTC, of a time in milliseconds. */
export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** Whether text is a day of the calendar, written like `2027-08-03`. */
export const isDay = (text: string): boolean => !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text

/** A day of the calendar. Written like this, days compare as text. */
export const Day = Schema.String.check(Schema.makeFilter((text) => isDay(text) || "Expected a date like 2027-07-15"))

/** The day that is `days` later, or earlier if negative. */
export const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * msPerDay)

/** The nights from one day to another. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / msPerDay
