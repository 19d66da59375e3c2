import { parse } from "csv-parse/sync"

/** The line of a CSV file that names its columns. */
export interface Header {
  /** Counted from 1. */
  readonly line: number
  readonly delimiter: string
  readonly cells: ReadonlyArray<string>
}

interface Candidate extends Header {
  readonly filled: ReadonlyArray<string>
  /** Whether a blank line lies between it and the line above. */
  readonly isSetApart: boolean
}

/** How many lines at the top of a file are searched for its header. */
export const headerSearchLines = 30

const delimiters = [",", ";", "\t", "|"]

/** Makes names comparable that differ only in case or outer spaces. */
export const folded = (name: string): string => name.trim().toLowerCase()

const split = (line: string, delimiter: string): ReadonlyArray<string> =>
  parse(line, { delimiter, relax_quotes: true, ltrim: true, skip_records_with_error: true })[0] ?? [line]

const candidatesOf = (text: string, known: ReadonlyMap<string, string>): ReadonlyArray<Candidate> => {
  const lines = text.split("\n", headerSearchLines)
  // Excel reads a first line such as `sep=;` as the delimiter.
  const declared = /^"?sep=(.)"?\W*$/i.exec(lines[0]!)?.[1]
  const rank = ({ cells }: Pick<Header, "cells">): number =>
    cells.length + 1000 * cells.filter((cell) => known.has(folded(cell))).length
  const candidates: Array<Candidate> = []
  for (const [index, line] of lines.entries()) {
    const { cells, delimiter } = (declared === undefined ? delimiters : [declared])
      .map((delimiter) => ({ delimiter, cells: split(line, delimiter).map((cell) => cell.trim()) }))
      .reduce((best, next) => rank(next) > rank(best) ? next : best)
    const filled = cells.filter((cell) => cell !== "")
    if (filled.length === 0 || (index === 0 && declared !== undefined)) continue
    candidates.push({ line: index + 1, delimiter, cells, filled, isSetApart: candidates.at(-1)?.line !== index })
  }
  return candidates
}

const isOneWord = (cell: string): boolean => /^[\p{L}_][\p{L}\p{N}_.-]*$/u.test(cell)
const looksLikeName = (cell: string): boolean => /^[\p{L}_#][^\s.!]*( [^\s.!]+){0,2}$/u.test(cell) || isOneWord(cell)

/**
 * Finds the header below any title. A line is passed over only on evidence that it is a title, since taking a row
 * for the header would misread the file in silence, whereas taking a title for it ends in a message.
 */
export const findHeader = (text: string, known: ReadonlyMap<string, string>): Header | undefined => {
  const candidates = candidatesOf(text, known)
  const first = candidates[0]
  if (first === undefined) return undefined
  const namesKnownColumn = ({ filled }: Candidate): boolean => filled.some((cell) => known.has(folded(cell)))
  if (namesKnownColumn(first) && first.filled.length > 1) return first

  const isBelowTitle = (header: Candidate, index: number): boolean => {
    if (index === 0) return false
    const above = candidates.slice(0, index)
    const isWider = above.every(({ filled }) => filled.length < header.filled.length)
    const hasNames = header.filled.every(looksLikeName)
    if (namesKnownColumn(header)) return isWider || (header.isSetApart && hasNames)
    // One bare word over lines with commas is more likely a single column of text than a title.
    const isProse = above.every(({ cells, filled }) => cells.length > filled.length || !filled.every(isOneWord))
    const isSingleColumn = header.isSetApart && header.cells.length === 1 && isOneWord(header.filled[0]!)
    return hasNames && (isWider ? header.isSetApart || (isProse && header.filled.every(isOneWord)) : false) ||
      (index === 1 && isProse && isSingleColumn && first.filled.length === 1)
  }
  return candidates.find((header, index) => namesKnownColumn(header) && isBelowTitle(header, index)) ??
    candidates.find(isBelowTitle) ?? first
}
