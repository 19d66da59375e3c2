import {
  hashOf,
  isJsonObject,
  itemsOf,
  type Json,
  type JsonObject,
  labelsOf,
  pickFields,
  type Question
} from "decigraph"
import * as Effect from "effect/Effect"
import { LearnError } from "./LearnError.ts"

/** A row to learn from, such as `readRows` gives. */
export interface Row {
  /** How messages name it. Default: its place among the rows, from 1. */
  readonly id?: string | number | undefined
  readonly facts: Json
  /** For each question that the row labels, an index into `labelsOf`. */
  readonly labels: ReadonlyMap<string, number>
  /** Variables for the guidance. */
  readonly variables?: object | undefined
}

/** A row as one question learns from it. */
export interface Lesson {
  readonly id: string
  readonly row: Row
  /** The part of its facts that the head sees. */
  readonly seen: JsonObject
  readonly key: string
  readonly label: number
}

/** All that the rows teach about one question. */
export interface Course {
  readonly fields: ReadonlyArray<string>
  /** No two are alike, since a repeated row would vouch for itself in validation. They are in the order of their keys. */
  readonly lessons: ReadonlyArray<Lesson>
  readonly conflicts: ReadonlyArray<ReadonlyArray<string>>
}

const mostRows = 50_000

const byNumber = new Intl.Collator("en", { numeric: true }).compare

const fieldsOf = (facts: Json): JsonObject => isJsonObject(facts) ? facts : { text: facts }

/** Facts cut down to some fields, in their order. One lone field stands for another, whatever its name. */
export const seenOf = (facts: Json, fields: ReadonlyArray<string>): JsonObject => {
  const given = fieldsOf(facts)
  const values = Object.values(given)
  return fields.length === 1 && values.length === 1
    ? { [fields[0]!]: values[0]! }
    : pickFields(given, fields)
}

/** The characters in a key. With 48 bits, a false match among 50,000 rows comes once in five billion. */
export const keyWidth = 12

const folded = (value: Json): Json =>
  typeof value !== "object" || value === null
    ? String(value).normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim()
    : isJsonObject(value)
    ? Object.entries(value).map(([name, item]) => [name, folded(item)])
    : value.map(folded)

/** A short hash of what a head sees of a row, without regard to case and spacing. */
export const keyOf = (seen: JsonObject, fields: ReadonlyArray<string>): string =>
  hashOf(fields.map((field) => Object.hasOwn(seen, field) ? folded(seen[field]!) : null)).slice(0, keyWidth)

/** Some items in an order that does not depend on the one that they came in. */
const inFixedOrder = <Item>(items: Iterable<Item>, contentOf: (item: Item) => unknown): Array<Item> =>
  Array.from(items, (item) => ({ item, text: JSON.stringify(contentOf(item)) }))
    .sort((a, b) => a.text < b.text ? -1 : 1).map(({ item }) => item)

/** Gathers and checks the rows of one question. */
export const courseOf = Effect.fnUntraced(
  function*(name: string, question: Question, rows: ReadonlyArray<Row>): Effect.fn.Return<Course, LearnError> {
    const refuse = (message: string): LearnError => new LearnError({ reason: "BadRows", message })
    if (itemsOf(question) !== undefined) {
      return yield* refuse(`Question "${name}" takes its labels from state, so they cannot be learned.`)
    }
    const labels = labelsOf(question)
    const labelled = [...rows.entries()].filter(([, row]) => row.labels.has(name))
    if (labelled.length > mostRows) {
      return yield* refuse(
        `Question "${name}" has ${labelled.length} rows, and the limit is ${mostRows}. Use a sample.`
      )
    }
    const layouts = inFixedOrder(labelled.map(([, { facts }]) => Object.keys(fieldsOf(facts))), (names) => names)
    const fields = [...new Set(layouts.sort((a, b) => b.length - a.length).flat())]
      .filter((field) => question.about?.includes(field) ?? true)
    const all: Array<Lesson> = []
    for (const [index, row] of labelled) {
      const id = String(row.id ?? index + 1)
      const label = row.labels.get(name)!
      if (!Number.isInteger(label) || labels[label] === undefined) {
        return yield* refuse(
          `Row ${id} has the label ${label} for question "${name}", which takes an index from 0 to ${
            labels.length - 1
          }.`
        )
      }
      if (!Object.keys(fieldsOf(row.facts)).some((field) => fields.includes(field))) {
        return yield* refuse(`Row ${id} has none of the facts that question "${name}" is about.`)
      }
      const seen = seenOf(row.facts, fields)
      all.push({ id, row, seen, key: keyOf(seen, fields), label })
    }

    const { agreed = [], disputed = [] } = Object.groupBy(
      Map.groupBy(inFixedOrder(all, ({ key, row }) => [key, row.facts, row.variables]), ({ key }) => key).values(),
      (alike) => alike.every(({ label }) => label === alike[0]!.label) ? "agreed" : "disputed"
    )
    const lessons = agreed.map(([first]) => first!)
    const conflicts = disputed.map((alike) => alike.map(({ id }) => id).sort(byNumber))
    const taught = new Set(lessons.map(({ label }) => labels[label]!))
    if (taught.size >= 2) return { fields, lessons, conflicts }
    return yield* refuse(
      conflicts.length > 0
        ? `Rows ${conflicts[0]!.slice(0, 10).join(", ")} are duplicates with different labels for question ` +
          `"${name}". Without such rows, fewer than two classes are left to learn.`
        : `The rows have a single class for question "${name}": "${[...taught][0]}". Learning needs at least two.`
    )
  }
)
