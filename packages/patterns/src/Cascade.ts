import {
  answerFrom,
  type AnswerTo,
  type ChoiceAnswer,
  type ChoiceQuestion,
  type Description,
  type Evaluator,
  type FactKey,
  isSure,
  labelsOf,
  ranked,
  reportUnsure,
  topProbability
} from "decigraph"
import * as Effect from "effect/Effect"
import { faultOfBudget, faultOfChoice, faultOfOptionalCount, faultOfProbability } from "./internal/faults.ts"
import { nameOfLabel } from "./internal/labels.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"

/** One try at the question. What it leaves out comes from the cascade's options and question. */
export interface Stage<Label extends PropertyKey = string> {
  /** The top label's probability from which this stage's answer is final. */
  readonly atLeast: number
  /** The lead over the second label that it needs as well. */
  readonly margin?: number | undefined
  /** How many of the stage before's strongest labels to ask about. Default: all of them. */
  readonly keep?: number | undefined
  readonly model?: string | undefined
  readonly instructions?: Description | undefined
  /** Other descriptions for some labels, such as longer ones than a broad question has room for. */
  readonly criteria?: { readonly [L in Label]?: Description } | undefined
  readonly guidance?: string | undefined
}

/** A choice, and the stages to put it to. */
export interface CascadeOptions<F, Q extends ChoiceQuestion> extends CommonOptions {
  readonly facts: F
  readonly question: Q
  /** The cheapest first. */
  readonly stages: ReadonlyArray<Stage<NoInfer<keyof Q["criteria"]>>>
}

/**
 * The last answer that a cascade got, and the index of the stage that gave it. It answers the whole question: a label
 * that was dropped on the way has a probability of 0. Only a budget of 0 leaves no answer.
 */
export type Cascaded<Answer> =
  & Account
  & (
    | { readonly reason: "sure" | "unsure"; readonly answer: Answer; readonly stage: number }
    | { readonly reason: "budget"; readonly answer: Answer | undefined; readonly stage: number | undefined }
  )

const faultOfStage = ({ criteria }: ChoiceQuestion, stage: Stage, index: number): string | undefined => {
  const name = `stages[${index}]`
  const stranger = Object.keys(stage.criteria ?? {}).find((label) => !Object.hasOwn(criteria, label))
  if (stranger !== undefined) return `"${name}.criteria" has the label "${stranger}", which the question lacks.`
  if (index === 0 && stage.keep !== undefined) return `The first stage asks about every label, so it takes no "keep".`
  return faultOfProbability(`${name}.atLeast`, stage.atLeast) ??
    faultOfProbability(`${name}.margin`, stage.margin ?? 0) ?? faultOfOptionalCount(`${name}.keep`, stage.keep, 2)
}

const narrowed = (question: ChoiceQuestion, labels: ReadonlyArray<string>, stage: Stage): ChoiceQuestion => {
  const { about, instructions } = question
  const described = new Map([...Object.entries(question.criteria), ...Object.entries(stage.criteria ?? {})])
  return {
    type: "choice",
    instructions: stage.instructions ?? instructions ?? null,
    criteria: Object.fromEntries(labels.map((label) => [label, described.get(label) ?? null])),
    ...(about && { about })
  }
}

/**
 * Puts a choice to each stage in turn until one is sure. A later stage may ask about only the strongest labels, in
 * other words, or on another model. It makes at most one evaluation for each stage.
 */
export const cascade: <F, const Q extends ChoiceQuestion<ChoiceQuestion["criteria"], FactKey<F>>>(
  options: CascadeOptions<F, Q>
) => Effect.Effect<Cascaded<AnswerTo<Q>>, PatternError, Evaluator> = Effect.fnUntraced(
  function*<F, Q extends ChoiceQuestion>(options: CascadeOptions<F, Q>) {
    const { facts, question } = options
    const stages = options.stages as ReadonlyArray<Stage>
    const tally = new Tally("cascade", options)
    yield* tally.refuse(
      faultOfChoice(question) ?? faultOfBudget(options) ??
        (stages.length === 0 ? `"stages" is empty: give at least one.` : undefined) ??
        stages.map((stage, index) => faultOfStage(question, stage, index)).find(Boolean)
    )

    const labels = labelsOf(question)
    const widened = ({ probabilities }: ChoiceAnswer): AnswerTo<Q> =>
      answerFrom(question, labels.map((label) => Object.hasOwn(probabilities, label) ? probabilities[label]! : 0))
    let last: ChoiceAnswer | undefined
    let parent: number | undefined
    for (const [index, stage] of stages.entries()) {
      if (tally.left === 0) {
        return tally.stop({ reason: "budget", answer: last && widened(last), stage: last && index - 1 })
      }
      // The labels keep their order, so that a model's liking for the first does not echo the stage before.
      const strongest = new Set(last === undefined ? labels : ranked(last).slice(0, stage.keep))
      const { answers: { choice }, model } = yield* tally.ask({
        facts,
        questions: { choice: narrowed(question, labels.filter((label) => strongest.has(label)), stage) },
        guidance: stage.guidance,
        model: stage.model
      })
      const isFinal = isSure(choice, stage.atLeast) && choice.margin >= (stage.margin ?? 0) - 1e-12
      parent = tally.note({
        parent,
        subject: `${nameOfLabel(question, choice.choice)}, of ${strongest.size} labels`,
        outcome: isFinal ? "accepted" : "unsure",
        probability: topProbability(choice),
        model
      })
      if (isFinal) return tally.stop({ reason: "sure", answer: widened(choice), stage: index })
      yield* reportUnsure
      last = choice
    }
    return tally.stop({ reason: "unsure", answer: widened(last!), stage: stages.length - 1 })
  }
)
