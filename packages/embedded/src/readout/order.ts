import { isJsonObject, type Json } from "decigraph"
import { type Asked, described } from "./prompts.ts"
import { wordsOf } from "./text.ts"

const spaced = (text: string): string => ` ${text.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, " ")} `

/**
 * The facts, turned so that they end on the last field that the question names. The reader takes what stands just
 * before the question for its subject, even when that is an unrelated note.
 */
export const endingOnSubject = ({ facts, question }: Asked): Json => {
  if (!isJsonObject(facts)) return facts
  const fields = Object.entries(facts).filter(([name]) => question.about?.includes(name) ?? true)
  const asked = spaced(described(question.instructions))
  const end = fields.findLastIndex(([name]) => asked.includes(spaced(wordsOf(name)))) + 1
  return Object.fromEntries([...fields.slice(end), ...fields.slice(0, end)])
}
