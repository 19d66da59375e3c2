import type { ProgressUpdate } from "decigraph"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { styleText } from "node:util"

/** Control characters, and the marks that reorder the text around them. Tabs and line feeds are harmless. */
const unsafe = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Text that cannot drive a terminal: each control character is written out, as in JSON. */
export const printable = (text: string): string =>
  text.replaceAll("\r\n", "\n").replaceAll(unsafe, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)

let isBarShown = false

const clearBar = (): void => {
  if (isBarShown) process.stderr.write("\r\u001b[K")
  isBarShown = false
}

const write = (text: string): Effect.Effect<void> =>
  Effect.suspend(() => {
    if (process.stdout.isTTY) clearBar()
    return process.stdout.write(text)
      ? Effect.void
      : Effect.callback((resume) => void process.stdout.once("drain", () => resume(Effect.void)))
  })

/** Prints a line on standard output, and waits if the reader is behind. It is made `printable` first. */
export const print = (text: string, style?: "dim" | "bold"): Effect.Effect<void> =>
  write(`${style === undefined ? printable(text) : styleText(style, printable(text))}\n`)

/** Prints a value as one line of JSON. */
export const printJson = (value: unknown): Effect.Effect<void> => print(JSON.stringify(value))

/** Prints a stream as one line with a JSON list, and holds none of its values. */
export const printJsonList = Effect.fnUntraced(function*<E, R>(
  values: Stream.Stream<unknown, E, R>
): Effect.fn.Return<void, E, R> {
  let count = 0
  yield* Stream.runForEach(values, (value) => write((count++ === 0 ? "[" : ",") + printable(JSON.stringify(value))))
  yield* print(count === 0 ? "[]" : "]")
})

/** Prints a line on standard error, where it stays out of a command's result. */
export const printNote = (text: string): Effect.Effect<void> =>
  Effect.sync(() => {
    clearBar()
    process.stderr.write(`${printable(text)}\n`)
  })

/** Text on one line, cut to a length. */
export const clipped = (text: string, length: number): string => {
  const line = printable(text.slice(0, 2 * length)).replaceAll(/\s+/g, " ")
  return line.length > length || text.length > 2 * length ? `${line.slice(0, length - 1).toWellFormed()}…` : line
}

/** Lines up rows of cells in columns. The first row is usually their names. */
export const table = (rows: ReadonlyArray<ReadonlyArray<string>>): string => {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll(/[\t\n]/g, " ")))
  const widths: Array<number> = []
  for (const row of cells) row.forEach((cell, column) => widths[column] = Math.max(widths[column] ?? 0, cell.length))
  return cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)).join("  ").trimEnd()).join("\n")
}

const amountOf = ({ done, total, unit }: ProgressUpdate): string => {
  const count = (value: number) => Math.round(unit === "bytes" ? value / 1e6 : value).toLocaleString("en-US")
  const amount = total === undefined ? count(done) : `${count(done)} of ${count(total)}`
  return unit === undefined ? amount : `${amount} ${unit === "bytes" ? "MB" : unit}`
}

const barOf = (update: ProgressUpdate): string => {
  const width = 20
  const filled = Math.floor(width * Math.min(1, update.done / (update.total ?? Infinity)))
  const bar = update.total === undefined ? "" : ` ${"█".repeat(filled)}${"░".repeat(width - filled)}`
  const tail = `${bar} ${amountOf(update)}`
  return clipped(update.task, Math.max(10, (process.stderr.columns || 80) - tail.length - 1)) + tail
}

const redrawMs = 100
const logMs = 10_000

/** When each job that is under way was last shown. */
const shownAt = new Map<string, number>()

/** Shows progress on standard error: a bar on a terminal, and elsewhere a line at the start and every ten seconds. */
export const showProgress = (update: ProgressUpdate): void => {
  const { done, task, total, unit } = update
  const { isTTY } = process.stderr
  if (total !== undefined && done >= total) {
    shownAt.delete(task)
    return clearBar()
  }
  const now = performance.now()
  const last = shownAt.get(task)
  if (last !== undefined && now - last < (isTTY ? redrawMs : logMs)) return
  shownAt.set(task, now)
  // Most jobs on rows are short, and their logs are better without a line.
  if (!isTTY && last === undefined && unit === "rows") return
  isBarShown = isTTY
  process.stderr.write(isTTY ? `\r${barOf(update)}\u001b[K` : `${printable(task)}: ${amountOf(update)}\n`)
}
