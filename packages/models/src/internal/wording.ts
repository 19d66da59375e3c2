import { type Description, type Question, textOf } from "decigraph"

const defaultInstructions = {
  choice: "Which option fits the facts best?",
  score: "Which level fits the facts best?",
  noul: "Is this true of the facts?"
}

/** A question's instructions as text. One that has only criteria still needs something to ask. */
export const instructionsOf = ({ instructions, type }: Question): string =>
  textOf(instructions) || defaultInstructions[type]

/** The sentence that narrows a question to its `about`, as paths in backticks; empty when it has none. */
export const focusOf = ({ about }: Question): string =>
  about === undefined ? "" : `Judge only by ${about.map((key) => `\`${key}\``).join(", ")}.`

/** A noul's criteria as lines of text. */
export const sidesOf = (question: Question): ReadonlyArray<string> =>
  question.type !== "noul" ? [] : [["Yes", textOf(question.criteria?.true)], ["No", textOf(question.criteria?.false)]]
    .flatMap(([side, text]) => text ? [`${side} means: ${text}`] : [])

/** Joins the parts that are not empty. */
export const joined = (separator: string, ...parts: ReadonlyArray<string | undefined>): string =>
  parts.filter(Boolean).join(separator)

/** Instructions for an API that has no field for guidance or `about`. Structured ones stay structured. */
export const guidedInstructionsOf = (question: Question, guidance: string | undefined): Description => {
  const { instructions } = question
  const focus = focusOf(question)
  if (typeof instructions !== "object" || instructions === null) {
    return joined("\n\n", guidance, instructionsOf(question), focus)
  }
  return guidance || focus ? { guidance: joined("\n\n", guidance, focus), question: instructions } : instructions
}
