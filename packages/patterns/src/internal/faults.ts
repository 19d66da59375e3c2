import { type ChoiceQuestion, faultOfQuestions } from "decigraph"
import type { CommonOptions } from "../Pattern.ts"

// Each of these says what is wrong with an option as a sentence, or gives undefined when it is sound.

export const faultOfProbability = (name: string, value: number): string | undefined =>
  typeof value === "number" && value >= 0 && value <= 1 ? undefined : `"${name}" must be from 0 to 1, not ${value}.`

export const faultOfCount = (name: string, value: number, least: number): string | undefined =>
  Number.isInteger(value) && value >= least
    ? undefined
    : `"${name}" must be a whole number of ${least} or more, not ${value}.`

export const faultOfOptionalCount = (name: string, value: number | undefined, least: number): string | undefined =>
  value === undefined ? undefined : faultOfCount(name, value, least)

export const faultOfBudget = ({ maxEvaluations }: CommonOptions): string | undefined =>
  faultOfOptionalCount("maxEvaluations", maxEvaluations, 0)

export const faultOfChoice = (question: ChoiceQuestion): string | undefined =>
  faultOfQuestions({ question }) ?? (question.type === "choice" ? undefined : `"question" must be a choice.`)

export const faultOfOneOf = (name: string, value: string, allowed: ReadonlyArray<string>): string | undefined =>
  allowed.includes(value) ? undefined : `"${name}" must be one of ${allowed.join(", ")}, not ${JSON.stringify(value)}.`
