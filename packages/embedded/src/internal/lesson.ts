import {
  EvaluatorError,
  type EvaluatorRequest,
  fieldOf,
  isJsonObject,
  itemsOf,
  type Json,
  type JsonObject,
  labelIndex,
  labelsOf,
  pickFields,
  type Question
} from "decigraph"
import * as Effect from "effect/Effect"

/** A row that teaches one question. */
export interface LabelledRow {
  /** How an error names it. */
  readonly name: string
  readonly facts: JsonObject
  readonly label: number
}

/** What a request's examples teach about one of its questions. */
export interface Lesson {
  readonly question: Question
  readonly rows: ReadonlyArray<LabelledRow>
  /** The request's facts, cut down to the fields that the rows have, so that a head sees what it was fitted on. */
  readonly facts: JsonObject
}

/** The cost of fitting grows with the cube of the rows. */
const maxRows = 1000

const isBlank = (cell: Json | undefined): boolean =>
  cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "")

/** Gathers the examples of one question; undefined when no row labels it. */
export const lessonFor = Effect.fnUntraced(
  function*(request: EvaluatorRequest, name: string): Effect.fn.Return<Lesson | undefined, EvaluatorError> {
    const { examples = [] } = request
    const question = request.questions[name]!
    const invalid = (message: string): EvaluatorError =>
      new EvaluatorError({ reason: "InvalidRequest", part: "examples", message })
    const malformed = examples.findIndex((row) => !isJsonObject(row))
    if (malformed >= 0) return yield* invalid(`Example row ${malformed + 1} is not an object of columns.`)
    const labelled = [...examples.entries()].filter(([, row]) => !isBlank(fieldOf(row, name)))
    if (labelled.length === 0) return undefined
    if (labelled.length > maxRows) {
      return yield* invalid(
        `Question "${name}" has ${labelled.length} examples, and the limit is ${maxRows}. Fit more with \`decigraph learn\`.`
      )
    }
    if (itemsOf(question) !== undefined) {
      return yield* invalid(`Question "${name}" takes its labels from state, so examples cannot teach it.`)
    }

    const facts = isJsonObject(request.facts) ? request.facts : { text: request.facts }
    const wanted = Object.keys(facts).filter((field) => field !== name && (question.about?.includes(field) ?? true))
    const fields = wanted.filter((field) => labelled.some(([, row]) => fieldOf(row, field) !== undefined))
    const rows = new Map<string, LabelledRow>()
    for (const [index, row] of labelled) {
      const rowName = `Example row ${index + 1}${isBlank(row.id) ? "" : ` (id ${JSON.stringify(row.id)})`}`
      const cell = fieldOf(row, name)!
      const label = labelIndex(question, cell)
      if (label === undefined) {
        return yield* invalid(
          `${rowName} has the label ${JSON.stringify(cell)}, which question "${name}" does not have. ` +
            `Its labels are: ${labelsOf(question).join(", ")}.`
        )
      }
      const rowFacts = pickFields(row, fields)
      if (Object.keys(rowFacts).length === 0) {
        return yield* invalid(`${rowName} has none of the facts that question "${name}" reads: ${wanted.join(", ")}.`)
      }
      // A repeated row would vouch for itself in validation.
      rows.set(JSON.stringify([rowFacts, label]), { name: rowName, facts: rowFacts, label })
    }
    return { question, rows: [...rows.values()], facts: pickFields(facts, fields) }
  }
)
