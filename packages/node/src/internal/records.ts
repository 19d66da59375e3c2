import { CsvError, type Options, parse as parseStream } from "csv-parse"
import { parse } from "csv-parse/sync"
import { faultOfSize, foldName, isJsonObject, type Json, type JsonObject } from "decigraph"
import { pipeline } from "node:stream"
import { InputError } from "../InputError.ts"
import { cellsOf, dialect, type Parsed } from "./cells.ts"
import { findHeader, type Header, headerSearchLines, type Known, looksLikeRow } from "./header.ts"
import { parseJson } from "./json.ts"
import { type FileName, nameOf, pathOf, readText, streamText } from "./text.ts"

/** A row of a file by its column names, or why it cannot be read. The rows after it can still be. */
export type FileRecord =
  | { readonly line: number; readonly columns: JsonObject; readonly fault?: undefined }
  | { readonly line: number; readonly columns?: JsonObject; readonly fault: string }

const maxRowCharacters = 16_000_000
const tooLong = `the row is over ${maxRowCharacters} characters long`

/** An error that names a file's line. */
export const atLine = (file: FileName, line: number, fault: string): InputError =>
  new InputError({ message: `${nameOf(file)}, line ${line}: ${fault}.` })

const knownFrom = (names: ReadonlyArray<string>): Known => {
  const spellings = Map.groupBy(new Set(names), foldName)
  return new Map([...spellings].flatMap(([key, [name, other]]) => other === undefined ? [[key, name!]] : []))
}

const repeated = (names: ReadonlyArray<string>): string | undefined => {
  const seen = new Set<string>()
  return names.find((name) => name !== "" && seen.size === seen.add(name).size)
}

/** Some systems save an accent as a character of its own. An id must stay as it is, to be found again. */
const column = (name: string, value: Json): readonly [string, Json] => [
  name,
  typeof value === "string" && name !== "id" ? value.normalize() : value
]

const isJsonLines = (file: FileName, head: string): boolean => {
  if (/^\s*\[\s*[{\]]/.test(head)) {
    throw new InputError({
      message: `${nameOf(file)} is one JSON list. Save it as JSON Lines: an object on each line.`
    })
  }
  return /^\s*\{/.test(head) || /\.(jsonl|ndjson|json)$/i.test(pathOf(file))
}

const jsonRecord = (text: string, line: number, known: Known): FileRecord | undefined => {
  const trimmed = text.trim()
  if (trimmed === "") return undefined
  if (text.length > maxRowCharacters) return { line, fault: tooLong }
  let value: Json
  try {
    value = parseJson(trimmed)
  } catch (cause) {
    return { line, fault: `this is not a whole JSON object (${(cause as Error).message})` }
  }
  if (!isJsonObject(value)) return { line, fault: "a row must be a JSON object" }
  const tooDeep = faultOfSize("row", value, Infinity)
  if (tooDeep !== undefined) {
    return { line, fault: tooDeep, ...typeof value.id !== "object" && { columns: { id: value.id ?? null } } }
  }
  const keys = Object.keys(value)
  const names = keys.map((key) => known.get(foldName(key)) ?? key)
  const twice = names.some((name, index) => name !== keys[index]) ? repeated(names) : undefined
  if (twice !== undefined) return { line, fault: `two fields are named "${twice}"` }
  return { line, columns: Object.fromEntries(keys.map((key, index) => column(names[index]!, value[key]!))) }
}

/** A blank row, or what is left of Markdown: a table's rule, or a closing fence. */
const isLayout = (cells: ReadonlyArray<string>): boolean =>
  cells.every((cell) => cell === "" || (cells.length === 1 ? cell === "```" : /^:?-{3,}:?$/.test(cell)))

const csvRecord = (
  header: Header,
  names: ReadonlyArray<string>,
  cells: ReadonlyArray<string>,
  line: number
): FileRecord | undefined => {
  // Files that were joined end to end repeat their header.
  if (isLayout(cells) || cells.every((cell, index) => cell === header.cells[index])) return undefined
  const width = names.findLastIndex((name) => name !== "") + 1
  if (cells.length < width || cells.slice(names.length).some((cell) => cell !== "")) {
    const fault = `the row has ${cells.length} cells, but the header on line ${header.line} has ${width}. ` +
      `Put quotes around text that holds ${JSON.stringify(header.delimiter)} or a line break, and remove any notes`
    // The first cell is in its place whatever follows, and is often the row's id.
    return { line, fault, columns: { [names[0]!]: cells[0]! } }
  }
  // Data frames are saved with their row numbers in a first column that has no name.
  const stray = cells.findIndex((cell, index) => cell !== "" && names[index] === "" && (index > 0 || /\D/.test(cell)))
  if (stray >= 0) return { line, fault: `column ${stray + 1} has a value, but no name on line ${header.line}` }
  return { line, columns: Object.fromEntries(names.flatMap((name, i) => name === "" ? [] : [column(name, cells[i]!)])) }
}

interface CsvReader {
  /** How much of the text lies above the first row. */
  readonly offset: number
  readonly options: Options
  readonly explain: (cause: unknown) => unknown
}

const csvReader = (file: FileName, head: string, known: Known): CsvReader | undefined => {
  const header = findHeader(head, known)
  if (header === undefined) return undefined
  if (looksLikeRow(header, known)) {
    throw atLine(file, header.line, "this looks like a row. Put a line above it that names the columns, such as: text")
  }
  const names = header.cells.map((cell) => known.get(foldName(cell)) ?? cell)
  const twice = repeated(names)
  if (twice !== undefined) throw atLine(file, header.line, `two columns are named "${twice}"`)
  const linesAbove = header.line + header.lineCount - 1
  let nextLine = linesAbove + 1
  const unclosed = "a quote is opened and not closed. Inside quoted text, write a quote twice"
  const onRecord = (parsed: Parsed, { lines }: { lines: number }): FileRecord | undefined => {
    const line = nextLine
    nextLine = linesAbove + lines + 1
    const cells = cellsOf(parsed)
    return cells === undefined ? { line, fault: unclosed } : csvRecord(header, names, cells, line)
  }
  return {
    offset: head.split("\n", linesAbove).join("\n").length + 1,
    options: {
      ...dialect(header.delimiter),
      max_record_size: maxRowCharacters,
      on_record: onRecord as unknown as NonNullable<Options["on_record"]>
    },
    explain: (cause) => {
      if (!(cause instanceof CsvError)) return cause
      const isTooLong = cause.code === "CSV_MAX_RECORD_SIZE"
      return atLine(file, nextLine, isTooLong ? tooLong : unclosed)
    }
  }
}

/** Reads a whole JSON Lines or CSV file. `expected` are column names that help to find the header. */
export const readRecords = (file: FileName, expected: ReadonlyArray<string>): ReadonlyArray<FileRecord> => {
  const text = readText(file)
  const known = knownFrom(expected)
  if (isJsonLines(file, text)) {
    return text.split("\n").flatMap((line, index) => jsonRecord(line, index + 1, known) ?? [])
  }
  const reader = csvReader(file, text, known)
  try {
    return reader === undefined ? [] : parse(text.slice(reader.offset), reader.options) as unknown as Array<FileRecord>
  } catch (cause) {
    throw reader!.explain(cause)
  }
}

async function* jsonBatches(
  file: FileName,
  pieces: AsyncIterable<string>,
  known: Known
): AsyncGenerator<ReadonlyArray<FileRecord>> {
  let line = 0
  let unfinished = ""
  const recordsOf = (lines: Array<string>) => lines.flatMap((text) => jsonRecord(text, ++line, known) ?? [])
  for await (const piece of pieces) {
    const lines = piece.split("\n")
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop()!
    yield recordsOf(lines)
    if (unfinished.length > maxRowCharacters) throw atLine(file, line + 1, tooLong)
  }
  yield recordsOf([unfinished])
}

/** The same records as `readRecords`, in batches, with only a batch in memory. */
export async function* streamRecords(
  file: FileName,
  expected: ReadonlyArray<string>
): AsyncGenerator<ReadonlyArray<FileRecord>> {
  const known = knownFrom(expected)
  const pieces = streamText(file)
  let head = ""
  const from = async function*(offset: number): AsyncGenerator<string> {
    yield head.slice(offset)
    yield* pieces
  }
  try {
    let lineEnds = 0
    let firstCharacter: string | undefined
    while (firstCharacter !== "{" && lineEnds < headerSearchLines && head.length <= maxRowCharacters) {
      const { done, value } = await pieces.next()
      if (done === true) break
      head += value
      lineEnds += value.split("\n").length - 1
      firstCharacter ??= value.trimStart()[0]
    }
    if (isJsonLines(file, head)) return yield* jsonBatches(file, from(0), known)
    // A line that has no end yet is left to the parser, which stops at the limit.
    const whole = head.length > maxRowCharacters ? head.slice(0, head.lastIndexOf("\n") + 1) : head
    if (whole !== head && whole.trim() === "") throw atLine(file, lineEnds + 1, tooLong)
    const reader = csvReader(file, whole, known)
    if (reader === undefined) return
    // A failure at either end reaches the loop below, through the parser.
    const parser = pipeline(from(reader.offset), parseStream(reader.options), () => {})
    try {
      for await (const record of parser) {
        yield [record, ...Array.from({ length: parser.readableLength }, () => parser.read() as FileRecord)]
      }
    } catch (cause) {
      throw reader.explain(cause)
    }
  } finally {
    await pieces.return(undefined)
  }
}
