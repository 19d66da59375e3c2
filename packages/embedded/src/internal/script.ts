import { isJsonObject, itemsOf, type Json, type Question } from "decigraph"

/** A field with fewer foreign letters than this, such as a name, is tolerated beside readable ones. */
const strayLetters = 8

const textIn = (value: Json): string =>
  typeof value === "string"
    ? value
    : typeof value === "object" && value !== null
    ? Object.values(value).map(textIn).join(" ")
    : ""

const isMostlyForeign = (text: string, atLeast: number): boolean => {
  const foreign = text.match(/[\p{L}--\p{Script=Latin}--\p{Script=Common}]/gv)?.length ?? 0
  return foreign >= atLeast && foreign > (text.match(/\p{Script=Latin}/gu)?.length ?? 0)
}

/** Whether the facts that a question is about, or a text field among them, are mostly not in the Latin script. */
export const isInForeignScript = (facts: Json, { about }: Question): boolean => {
  const fields = isJsonObject(facts) ? (about ?? Object.keys(facts)).map((key) => facts[key] ?? null) : [facts]
  return isMostlyForeign(textIn(fields), 1) ||
    fields.some((field) => typeof field === "string" && isMostlyForeign(field, strayLetters))
}

/** Whether a question's own words are mostly not in the Latin script. The labels that `among` makes up do not count. */
export const isAskedInForeignScript = (question: Question): boolean => {
  const labels = question.type === "choice" && itemsOf(question) === undefined ? Object.keys(question.criteria) : []
  return isMostlyForeign(textIn([question.instructions, labels, question.criteria] as Json), strayLetters)
}
