import { type Json, type JsonObject, labelIndex, labelsOf, type Question, type QuestionMap } from "decigraph"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { InputError } from "./InputError.ts"
import { pulled } from "./internal/pulled.ts"
import { atLine, type FileRecord, streamRecords } from "./internal/records.ts"
import { type FileName, unreadable } from "./internal/text.ts"
import { clipped } from "./Terminal.ts"

/** A row of a file, split into its facts and its labels. */
export interface Row {
  /** Its `id` column; without one, its place among the rows, from 1. */
  readonly id: string | number
  /** Every column but `id` and those named like a question. */
  readonly facts: JsonObject
  /** For each question that the row labels, an index into `labelsOf`. A blank or null cell is no label. */
  readonly labels: ReadonlyMap<string, number>
}

/** A row that cannot be read. */
export interface BadRow {
  readonly id: string | number
  readonly error: InputError
}

const isBlank = (cell: Json | undefined): boolean =>
  cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "")

const allowed = (question: Question): string =>
  question.type === "noul"
    ? "true or false"
    : question.type === "score"
    ? `a level from 0 to ${question.criteria.length - 1}`
    : `one of ${clipped(labelsOf(question).join(", "), 200)}`

const rowsOf = (
  file: FileName,
  questions: QuestionMap,
  isLabelled: boolean
): Stream.Stream<Row | BadRow, InputError> => {
  const named = Object.entries(questions)
  const expected = ["id", ...named.flatMap(([name, { about = [] }]) => [name, ...about])]

  const rowOf = (record: FileRecord, index: number): Row | BadRow => {
    const given = record.columns?.id
    const id = isBlank(given)
      ? index + 1
      : typeof given === "number" || typeof given === "string"
      ? given
      : JSON.stringify(given)
    const bad = (fault: string): BadRow => ({ id, error: atLine(file, record.line, fault) })
    if (record.fault !== undefined) return bad(record.fault)
    const { columns } = record
    const facts = Object.entries(columns).filter(([name]) => name !== "id" && !Object.hasOwn(questions, name))
    if (facts.length === 0) {
      return bad("the row has no facts. It needs a column that is not named id or like a question")
    }
    const labels = new Map<string, number>()
    for (const [name, question] of isLabelled ? named : []) {
      if (!Object.hasOwn(columns, name) || isBlank(columns[name])) continue
      const label = labelIndex(question, columns[name]!)
      if (label === undefined) {
        return bad(
          `${clipped(JSON.stringify(columns[name]), 80)} is not a label of "${name}". Use ${allowed(question)}`
        )
      }
      labels.set(name, label)
    }
    return { id, facts: Object.fromEntries(facts), labels }
  }

  return pulled(() => streamRecords(file, expected), (cause) => unreadable(file, cause)).pipe(
    Stream.flattenIterable,
    Stream.map(rowOf)
  )
}

/**
 * Streams labelled rows from JSON Lines or CSV, in flat memory. `-` is standard input. It fails at the first row that
 * is malformed or has an unknown label.
 */
export const readRows = (file: FileName, questions: QuestionMap): Stream.Stream<Row, InputError> =>
  Stream.mapArrayEffect(rowsOf(file, questions, true), (rows) => {
    const bad = rows.find((row) => "error" in row)
    return bad === undefined ? Effect.succeed(rows as readonly [Row, ...Array<Row>]) : Effect.fail(bad.error)
  })

/** Streams rows to be answered. Their labels are left out unread, and a malformed row does not stop the rest. */
export const readFacts = (file: FileName, questions: QuestionMap): Stream.Stream<Row | BadRow, InputError> =>
  rowsOf(file, questions, false)
