import { isJsonObject, type Json, type Question } from "decigraph"
import { type InputError, type ResolvedSettings } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Unit } from "./subject.ts"

const fieldsOf = (facts: Json): Readonly<Record<string, Json>> => isJsonObject(facts) ? facts : { text: facts }

const readBy = ({ about }: Question, facts: Json): ReadonlyArray<string> =>
  Object.keys(fieldsOf(facts)).filter((field) => about?.includes(field) ?? true).sort()

const keyOf = (facts: Json, fields: ReadonlyArray<string>): string =>
  JSON.stringify(fields.map((field) => {
    const value = fieldsOf(facts)[field] ?? ""
    return (typeof value === "string" ? value : JSON.stringify(value)).toLowerCase().replaceAll(/\s+/g, " ").trim()
  }))

/** The same for two cases that differ, in what a question reads, only by case and spacing. */
export const caseKey = (question: Question, facts: Json): string => {
  const fields = readBy(question, facts)
  return JSON.stringify(fields) + keyOf(facts, fields)
}

/** Whether something was fitted on a case, so that the model's answer to it says nothing of new cases. */
export type IsFitted = (name: string, facts: Json) => boolean

/** A head sees only the fields that its examples have, so a case is one of them if it agrees in those. */
const amongExamples = ({ examples = [], questions }: Unit): IsFitted => {
  const columns = new Set(examples.flatMap((row) => Object.keys(row)))
  const keysByFields = new Map<string, ReadonlySet<string>>()
  return (name, facts) => {
    const fields = readBy(questions[name]!, facts).filter((field) => columns.has(field))
    if (fields.length === 0) return false
    const shape = JSON.stringify(fields)
    if (!keysByFields.has(shape)) keysByFields.set(shape, new Set(examples.map((row) => keyOf(row, fields))))
    return keysByFields.get(shape)!.has(keyOf(facts, fields))
  }
}

/** Knows the cases in a node's examples. */
export const fittedCases = (unit: Unit, _: ResolvedSettings): Effect.Effect<IsFitted, InputError> =>
  Effect.succeed(amongExamples(unit))
