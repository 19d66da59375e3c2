import { isJsonObject, type Json, type Question } from "decigraph"

/** An identifier such as `lost_card` or `checkIn` as plain words. Text that has spaces is left as it is. */
export const wordsOf = (name: string): string =>
  /\s/.test(name) ? name : name
    .replace(/(\p{Ll})(\p{Lu})(?=\p{Ll})/gu, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`)
    .replaceAll("_", " ").trim() || name

/** Ends text with a full stop where it has no mark of its own. The tokenizer drops line breaks, so only this parts lines. */
export const sentence = (text: string): string => text === "" || /[.!?]["')”]?$/.test(text) ? text : `${text}.`

/** A value as prose. The reader's vocabulary has no braces, and it reads JSON badly. */
export const proseOf = (value: Json | undefined): string => {
  if (value === undefined || value === null) return "none"
  if (typeof value === "boolean") return value ? "yes" : "no"
  if (typeof value !== "object") return String(value).trim() || "empty"
  const nested = (item: Json): string =>
    typeof item === "object" && item !== null ? `(${proseOf(item)})` : proseOf(item)
  const parts = isJsonObject(value)
    ? Object.entries(value).map(([name, item]) => `${wordsOf(name)}: ${nested(item)}`)
    : value.map(nested)
  return parts.join(isJsonObject(value) ? ", " : "; ") || "none"
}

/** One of the facts, in prose. Facts that are not an object have one field, named `Text`. */
export interface Field {
  readonly name: string
  readonly value: string
}

/** The fields that a question is about, in the order of the facts. */
export const fieldsOf = (facts: Json, { about }: Question): ReadonlyArray<Field> =>
  Object.entries(isJsonObject(facts) ? facts : { text: facts })
    .filter(([key]) => about === undefined || about.includes(key))
    .map(([key, value]) => ({
      name: wordsOf(key).replace(/^./, (first) => first.toUpperCase()),
      value: proseOf(value)
    }))

/** Fields as `Name: value` lines. */
export const linesOf = (fields: ReadonlyArray<Field>): string =>
  fields.map(({ name, value }) => `${name}: ${sentence(value)}`).join("\n")

/** The facts that a question is about, as text to embed. A lone field goes without its name, which would only blur it. */
export const factsText = (facts: Json, question: Question): string => {
  const fields = fieldsOf(facts, question)
  return fields.length === 1 ? fields[0]!.value : linesOf(fields)
}
