import { foldName, isJsonObject, type Json, type Question } from "decigraph"
import { type InputError, readLearned, type Settings } from "decigraph/node"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import type { Unit } from "./subject.ts"

const fieldsReadBy = ({ about }: Question, facts: Json): ReadonlyArray<string> =>
  (isJsonObject(facts) ? Object.keys(facts) : ["text"]).filter((field) => about?.includes(field) ?? true).sort()

const keyIn = (fields: ReadonlyArray<string>, facts: Json): string =>
  Learned.keyOf(Learned.seenOf(facts, fields), fields)

/** The same for two cases that differ, in what a question reads, only by case and spacing. */
export const caseKey = (question: Question, facts: Json): string => keyIn(fieldsReadBy(question, facts), facts)

/** Whether something was fitted on a case, so that the model's answer to it says nothing of new cases. */
type IsFitted = (name: string, facts: Json) => boolean

/** A head sees only the fields that its examples have, so a case is one of them if it agrees in those. */
const amongExamples = ({ examples = [], questions }: Unit): IsFitted => {
  const columns = new Set(examples.flatMap((row) => Object.keys(row).map(foldName)))
  const keysByFields = new Map<string, ReadonlySet<string>>()
  return (name, facts) => {
    const fields = fieldsReadBy(questions[name]!, facts).filter((field) => columns.has(foldName(field)))
    if (fields.length === 0) return false
    const shape = JSON.stringify(fields)
    if (!keysByFields.has(shape)) keysByFields.set(shape, new Set(examples.map((row) => keyIn(fields, row))))
    return keysByFields.get(shape)!.has(keyIn(fields, facts))
  }
}

/** Knows the cases in a node's examples, and in the learned file of the settings. */
export const fittedCases = Effect.fnUntraced(function*(
  unit: Unit,
  { learned }: Settings
): Effect.fn.Return<IsFitted, InputError> {
  const file = learned === undefined ? undefined : yield* readLearned(learned)
  const isExample = amongExamples(unit)
  return (name, facts) => isExample(name, facts) || (file !== undefined && Learned.wasFittedOn(file, name, facts))
})
