import { foldName } from "decigraph"
import { firstRow } from "./cells.ts"

/** The row of a CSV file that names its columns. */
export interface Header {
  /** Where it starts, counted from 1. */
  readonly line: number
  /** More than 1 if a name is wrapped. */
  readonly lineCount: number
  readonly delimiter: string
  readonly cells: ReadonlyArray<string>
}

interface Candidate extends Header {
  readonly text: string
  readonly filled: ReadonlyArray<string>
  /** Whether it names a column that is expected. */
  readonly isFamiliar: boolean
  /** Whether a blank line lies between it and the row above. */
  readonly isSetApart: boolean
}

/** The columns that are expected, by their folded names. Another spelling of one is read as the expected one. */
export type Known = ReadonlyMap<string, string>

/** How many lines at the top of a file are searched for its header. */
export const headerSearchLines = 30

const delimiters = [",", ";", "\t", "|"]

/** No file that is read holds this, so each line is one cell. */
const noDelimiter = "\0"

const candidatesOf = (text: string, known: Known): ReadonlyArray<Candidate> => {
  const lines = text.split("\n", headerSearchLines)
  // Excel reads a first line such as `sep=;` as the delimiter.
  const declared = /^"?sep=(.)"?\W*$/i.exec(lines[0]!)?.[1]
  // `text` is the column for facts that are plain text.
  const familiar = (cells: ReadonlyArray<string>): number =>
    cells.map(foldName).filter((name) => name === "text" || known.has(name)).length
  const rank = ({ cells }: Pick<Header, "cells">): number => cells.length + 1000 * familiar(cells)
  const candidates: Array<Candidate> = []
  let isSetApart = false
  for (let index = declared === undefined ? 0 : 1; index < lines.length;) {
    const row = (declared === undefined ? delimiters : [declared])
      .map((delimiter) => ({ delimiter, ...firstRow(lines.slice(index), delimiter) }))
      .reduce((best, next) => rank(next) > rank(best) ? next : best)
    const filled = row.cells.filter((cell) => cell !== "")
    if (filled.length > 0) {
      const isFamiliar = familiar(filled) > 0
      candidates.push({ ...row, line: index + 1, text: lines[index]!, filled, isFamiliar, isSetApart })
    }
    isSetApart = filled.length === 0
    index += row.lineCount
  }
  return candidates
}

const isOneWord = (cell: string): boolean => /^[\p{L}_][\p{L}\p{M}\p{N}_.-]*$/u.test(cell)
const looksLikeName = (cell: string): boolean => /^[\p{L}_#][^\s.!]*(\s[^\s.!]+){0,2}$/u.test(cell) || isOneWord(cell)
const isSingle = ({ cells }: Header): boolean => cells.length === 1

/** People put a space after a comma, and spreadsheets do not. */
const isProse = ({ delimiter, text }: Candidate): boolean => delimiter === "," && /^[^"]*, /.test(text)
const isComment = ({ text }: Candidate): boolean => /^("?# .*:|```)/.test(text)
const isNote = (line: Candidate): boolean => isComment(line) || isProse(line) || /:|\d{4}/.test(line.text)

/**
 * Whether the lines above a row are a title. That takes evidence, since passing over the real header would lose rows
 * in silence.
 */
const isBelowTitle = (header: Candidate, index: number, candidates: ReadonlyArray<Candidate>): boolean => {
  const { filled, isSetApart } = header
  const above = candidates.slice(0, index)
  if (index === 0 || isComment(header) || /^\d+$/.test(filled[0]!)) return false
  const isWider = above.every((line) => line.filled.length < filled.length)
  const hasNames = filled.every(looksLikeName)
  const isSecondOfOneColumn = index === 1 && isSingle(above[0]!) && isSingle(header)
  const fitsNext = candidates[index + 1]?.cells.length === header.cells.length
  if (header.isFamiliar) {
    if (above[0]!.isFamiliar && isProse(header)) return false
    return (isWider && (fitsNext || !isProse(header))) ||
      (hasNames && (isSetApart || isSecondOfOneColumn || above.every(isNote)))
  }

  if (!hasNames || !fitsNext || above[0]!.isFamiliar) return false
  if (above.every(isComment)) return true
  if (isWider) {
    return isSetApart || (!isProse(header) && above.every((line) => line.filled.length === 1 || isNote(line)))
  }
  return isSetApart && filled.every(isOneWord) &&
    (above.every(isNote) || (isSecondOfOneColumn && !isOneWord(above[0]!.text)))
}

/** Finds the header below any title. */
export const findHeader = (text: string, known: Known): Header | undefined => {
  const candidates = candidatesOf(text, known)
  const [first] = candidates
  if (first === undefined || (first.isFamiliar && first.filled.length > 1)) return first
  const belowTitle = candidates.filter(isBelowTitle)
  const header = belowTitle.find(({ isFamiliar }) => isFamiliar) ?? belowTitle[0] ?? first
  // A single column is often saved with no quotes around its commas.
  const rows = candidates.slice(candidates.indexOf(header) + 1)
  const isOneColumn = isSingle(header) && (header.isFamiliar || rows.filter(isSingle).length > rows.length / 2)
  return isOneColumn ? { ...header, delimiter: noDelimiter } : header
}

/** Whether what stands in the header's place is more likely the first row of a file that has none. */
export const looksLikeRow = ({ cells }: Header, known: Known): boolean =>
  /\s.+\s.+[.!]$/.test(cells[0]!.slice(-200)) && !cells.some((cell) => known.has(foldName(cell)))
