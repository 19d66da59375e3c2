import type { ChoiceQuestion, Description, Json, NoulQuestion, Question, ScoreQuestion } from "decigraph"
import { fieldsOf, linesOf, proseOf, sentence, wordsOf } from "./text.ts"

/** One question on one set of facts. */
export interface Asked<Q extends Question = Question> {
  readonly facts: Json
  readonly question: Q
  readonly guidance?: string | undefined
}

/** What the reader is given, and the answers whose weights are read. */
export interface Prompt {
  readonly text: string
  readonly answers: ReadonlyArray<string>
}

const letters = "ABCDEFGHIJKLMNOP".split("")

/** Instructions or a description as prose, with names in backticks spelt as they are in the facts' lines. */
export const described = (description: Description | null | undefined): string =>
  description === undefined || description === null || (typeof description === "string" && description.trim() === "")
    ? ""
    : proseOf(description).replace(/`([^`\n]+)`/g, (_, name: string) => wordsOf(name))

/** Guidance without the Markdown marks, which cost tokens and tell the reader nothing. */
const guidanceText = (guidance: string): string =>
  described(guidance).replace(/^[ \t]*#+ (.*)$/gm, "\n$1\n").split(/\n\s*\n|^[ \t]*[-*] /m)
    .map((block) => block.replaceAll("**", "").trim())
    .map((block) => block.endsWith(":") ? block : sentence(block))
    .filter((block) => block !== "").join(" ")

/** The evidence comes first and the question last, which the reader does best with. */
const framed = ({ facts, guidance = "", question }: Asked, ...ending: ReadonlyArray<string>): string =>
  [guidance.trim() && `Guidance: ${guidanceText(guidance)}`, linesOf(fieldsOf(facts, question)), ...ending]
    .filter((part) => part !== "").join("\n")

const questionLine = ({ instructions }: Question, fallback: string): string =>
  `Question: ${sentence(described(instructions) || fallback)}`

/** What each label of a choice means. The labels that `among` makes up mean nothing, so only their descriptions count. */
export const labelTexts = ({ criteria }: ChoiceQuestion): ReadonlyArray<string> =>
  Object.entries(criteria).map(([label, description]) => {
    const meaning = described(description)
    if (meaning === "") return wordsOf(label)
    return /^item_\d+$/.test(label) ? meaning : `${wordsOf(label)}: ${meaning}`
  })

/** A noul. The answers are in the order of its labels: false, then true. */
export const noulPrompt = (asked: Asked<NoulQuestion>): Prompt => {
  const { criteria } = asked.question
  const side = (answer: string, criterion: string): string => criterion && `${answer} if: ${sentence(criterion)}`
  const ending = [side("Yes", described(criteria?.true)), side("No", described(criteria?.false))]
  return { text: framed(asked, questionLine(asked.question, "Is it so?"), ...ending), answers: ["no", "yes"] }
}

/** A score, answered by the number of a level. */
export const scorePrompt = (asked: Asked<ScoreQuestion>): Prompt => {
  const { criteria } = asked.question
  const levels = criteria.map((level, index) => `${index + 1}) ${described(level)}`)
  return {
    text: framed(asked, questionLine(asked.question, "Rate it."), ...levels),
    answers: criteria.map((_, index) => String(index + 1))
  }
}

/** A choice among at most 16 label texts, answered by a letter. */
export const choicePrompt = (asked: Asked<ChoiceQuestion>, listed: ReadonlyArray<string>): Prompt => {
  const options = listed.map((text, index) => `${letters[index]}) ${text}`).join("\n")
  return {
    text: framed(asked, questionLine(asked.question, "Which fits best?"), `Options:\n${options}`),
    answers: letters.slice(0, listed.length)
  }
}

/**
 * A noul for a reader with no adapter, which says no to any question that has criteria after it. It is asked about
 * one criterion instead, and the answers are swapped when that is the false one.
 */
export const untrainedNoulPrompt = (asked: Asked<NoulQuestion>): Prompt => {
  const { criteria, instructions } = asked.question
  const [whenTrue, whenFalse, question] = [
    described(criteria?.true),
    described(criteria?.false),
    described(instructions)
  ]
  const isSwapped = whenTrue === "" && question === ""
  const criterion = isSwapped ? whenFalse : whenTrue
  const ending = criterion === "" ? question : `is it true that ${criterion.replace(/\.$/, "")}?`
  return {
    text: framed(asked, `Based on the text above, ${ending}`, "OPTIONS:\n- no\n- yes"),
    answers: isSwapped ? ["yes", "no"] : ["no", "yes"]
  }
}

/** A choice for a reader with no adapter, which cannot use letters. It is answered by a label's whole text. */
export const untrainedChoicePrompt = (asked: Asked<ChoiceQuestion>, listed: ReadonlyArray<string>): Prompt => ({
  text: framed(
    asked,
    questionLine(asked.question, "Which fits best?"),
    "OPTIONS:",
    ...listed.map((text) => `- ${text}`)
  ),
  answers: listed
})
