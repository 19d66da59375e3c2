import type { Options } from "csv-parse"
import { parse } from "csv-parse/sync"

/** A row as the parser gives it under `dialect`. */
export interface Parsed {
  readonly record: ReadonlyArray<string>
  readonly raw: string
}

/** How a header and its rows are split. A quote inside unquoted text, as in `5" screen`, is let through. */
export const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  raw: true
})

const wasQuoted = (cell: string, raw: string): boolean => raw.includes(`"${cell.replaceAll(`"`, `""`)}"`)

/** A row's cells, without outer spaces. Undefined if a quote that was left open has swallowed the rows below. */
export const cellsOf = ({ raw, record }: Parsed): ReadonlyArray<string> | undefined => {
  // The parser leaves the quotes on a cell when spaces follow them.
  const cells = record.map((cell) => {
    const inner = /^"(.*)"\s+$/s.exec(cell)?.[1]
    return inner === undefined || wasQuoted(cell, raw) ? cell : inner
  })
  return cells.some((cell) => cell.includes("\n") && !wasQuoted(cell, raw))
    ? undefined
    : cells.map((cell) => cell.trim())
}

/** The row that starts at the first of these lines. If its quotes are broken, it is that line as one cell. */
export const firstRow = (
  lines: ReadonlyArray<string>,
  delimiter: string
): { readonly cells: ReadonlyArray<string>; readonly lineCount: number } => {
  const text = lines[0]!.includes(`"`) ? lines.join("\n") : lines[0]!
  const options = { ...dialect(delimiter), to: 1, skip_records_with_error: true }
  const [parsed] = parse(text, options) as unknown as ReadonlyArray<Parsed>
  const cells = parsed && cellsOf(parsed)
  return cells === undefined
    ? { cells: [lines[0]!.trim()], lineCount: 1 }
    : { cells, lineCount: parsed!.record.join("").split("\n").length }
}
