const whole = new Intl.NumberFormat("en")
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })

/** `1,234`. */
export const count = (value: number): string => whole.format(value)

/** `1 run`, `2 runs`. */
export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`

/** A share as a percentage. One that is above zero never shows as zero. */
export const percent = (share: number): string => share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`

/** A part of a whole as a percentage, or a dash when there is no whole. */
export const rate = (part: number, all: number): string => all === 0 ? "–" : percent(part / all)

/** Two decimals. An answer just under its threshold is rounded down, so that it does not seem to reach it. */
export const probability = (value: number, threshold = 0): string => {
  const nearest = value.toFixed(2)
  return value < threshold - 1e-9 && Number(nearest) >= threshold ? (Number(nearest) - 0.01).toFixed(2) : nearest
}

/** A time in the reader's own zone. */
export const time = (at: number): string => dateAndTime.format(at)

/** Text as it is, and any other value as JSON. */
export const asText = (value: unknown): string => typeof value === "string" ? value : JSON.stringify(value) ?? ""
