import { sumAll } from "effect/Number"
import { itemIndex } from "./internal/items.ts"
import { type AmongQuestion, itemsOf, labelsOf, type Question, type QuestionMap } from "./Question.ts"

/** The answer to a choice. */
export interface ChoiceAnswer<Label extends string = string> {
  readonly type: "choice"
  /** The most probable label. The first listed wins a tie. */
  readonly choice: Label
  /** Every label's probability. They add up to 1. */
  readonly probabilities: { readonly [L in Label]: number }
  /** 0 when all labels are equally likely, 1 when one is certain. */
  readonly confidence: number
  /** The top probability less the second. */
  readonly margin: number
}

/** The answer to a question made by `among`: a choice that also holds the chosen item. */
export type AmongAnswer<Item, Fixed extends string = never> =
  & ChoiceAnswer<Fixed | `item_${number}`>
  & { readonly items: ReadonlyArray<Item> }
  & (
    | { readonly choice: `item_${number}`; readonly item: Item }
    | ([Fixed] extends [never] ? never : { readonly choice: Fixed; readonly item: undefined })
  )

/** The answer to a noul. */
export interface NoulAnswer {
  readonly type: "noul"
  /** The probability of yes. */
  readonly noul: number
}

/** The answer to a score. */
export interface ScoreAnswer<Level extends number = number> {
  readonly type: "score"
  /** The mean level, from 0. */
  readonly score: number
  /** The most probable level. The lowest wins a tie. */
  readonly level: Level
  /** Each level's probability, lowest first. */
  readonly probabilities: ReadonlyArray<number>
  /** 1 when all the mass is on one level; it falls as the mass lies further from that level. */
  readonly confidence: number
}

/** The answer to any question. */
export type Answer = ChoiceAnswer | NoulAnswer | ScoreAnswer

type LevelOf<L> = L extends ReadonlyArray<unknown>
  ? number extends L["length"] ? number : keyof L extends infer K ? K extends `${infer N extends number}` ? N : never
  : never
  : never

/** The type of the answer to one question. */
export type AnswerTo<Q> = Q extends AmongQuestion<infer Item, never>
  ? AmongAnswer<Item, Exclude<keyof Q["criteria"] & string, `item_${number}`>>
  : Q extends { readonly type: "choice"; readonly criteria: infer C }
    ? ChoiceAnswer<string extends keyof C ? string : `${Extract<keyof C, string | number>}`>
  : Q extends { readonly type: "score"; readonly criteria: infer L } ? ScoreAnswer<LevelOf<L>>
  : NoulAnswer

/** The answers to a question map, under the same names. */
export type Answers<Q = QuestionMap> = { readonly [Name in keyof Q]: AnswerTo<Q[Name]> }

/** Derives an answer from sound weights, given in the order of `labelsOf`. They need not add up to 1. */
export const answerFrom = <Q extends Question>(question: Q, weights: ReadonlyArray<number>): AnswerTo<Q> =>
  derive(question, weights) as AnswerTo<Q>

const derive = (question: Question, weights: ReadonlyArray<number>): Answer => {
  const total = sumAll(weights)
  // Weights that already add up to 1 are kept to the digit, so that 0.8 still meets a threshold of 0.8.
  const probabilities = Math.abs(total - 1) < 1e-12 ? [...weights] : weights.map((weight) => weight / total)
  if (question.type === "noul") return { type: "noul", noul: probabilities[1]! }

  const count = probabilities.length
  const highest = Math.max(...probabilities)
  const top = probabilities.indexOf(highest)
  if (question.type === "score") {
    const spread = sumAll(probabilities.map((probability, level) => probability * Math.abs(level - top)))
    const uniformSpread = sumAll(probabilities.map((_, level) => Math.abs(level - (count - 1) / 2))) / count
    return {
      type: "score",
      score: sumAll(probabilities.map((probability, level) => probability * level)),
      level: top,
      probabilities,
      confidence: Math.max(0, 1 - spread / uniformSpread)
    }
  }

  const labels = labelsOf(question)
  const items = itemsOf(question)
  return {
    type: "choice",
    choice: labels[top]!,
    probabilities: Object.fromEntries(labels.map((label, index) => [label, probabilities[index]!])),
    confidence: Math.max(0, (highest - 1 / count) / (1 - 1 / count)),
    margin: highest - Math.max(...probabilities.toSpliced(top, 1)),
    ...(items && { items, item: items[itemIndex(items, labels[top]!) ?? -1] })
  }
}

/** An answer's probabilities, in the order of `labelsOf`. */
export const probabilitiesOf = (answer: Answer): ReadonlyArray<number> =>
  answer.type === "noul" ? [1 - answer.noul, answer.noul] : Object.values(answer.probabilities)

/** The probability of an answer's most probable label: the number that thresholds are compared with. */
export const topProbability = (answer: Answer): number => Math.max(...probabilitiesOf(answer))

/** A choice's labels, the most probable first. */
export const ranked = <Label extends string>(answer: ChoiceAnswer<Label>): readonly [Label, Label, ...Array<Label>] =>
  (Object.keys(answer.probabilities) as [Label, Label])
    .sort((a, b) => answer.probabilities[b] - answer.probabilities[a])

/**
 * Combines dimensions into one number from 0 to 1. A score counts as its mean level over its highest level, and a
 * noul as its probability; a number from 0 to 1 counts as it is. `weight` defaults to 1; a dimension of weight 0 is
 * left out of the minimum and maximum too.
 */
export const combine = (
  dimensions: ReadonlyArray<{ readonly answer: ScoreAnswer | NoulAnswer | number; readonly weight?: number }>,
  by: "mean" | "min" | "max" = "mean"
): number => {
  const weighted = dimensions.map(({ answer, weight = 1 }) => {
    if (!Number.isFinite(weight) || weight < 0) throw new Error(`combine: a weight must be 0 or more, not ${weight}.`)
    if (typeof answer === "number") return { weight, value: answer }
    return { weight, value: answer.type === "noul" ? answer.noul : answer.score / (answer.probabilities.length - 1) }
  }).filter(({ weight }) => weight > 0)
  if (weighted.length === 0) throw new Error("combine: at least one dimension needs a weight above 0.")
  return by === "mean"
    ? sumAll(weighted.map(({ value, weight }) => value * weight)) / sumAll(weighted.map(({ weight }) => weight))
    : Math[by](...weighted.map(({ value }) => value))
}
