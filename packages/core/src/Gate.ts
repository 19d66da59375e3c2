import {
  type AmongAnswer,
  type Answer,
  type ChoiceAnswer,
  type NoulAnswer,
  ranked,
  type ScoreAnswer,
  topProbability
} from "./Answer.ts"
import { itemIndex } from "./internal/items.ts"

const checkProbability = (caller: string, name: string, value: number): void => {
  if (!(value >= 0 && value <= 1)) throw new Error(`${caller}: "${name}" must be from 0 to 1, not ${value}.`)
}

/**
 * Turns an answer and thresholds into an outcome. A choice or score is gated on its top probability: `act` from `act`
 * up, `review` from `review` up, and `escalate` below. A noul is `yes` from `yes` up, and `no` from `no` down.
 */
export const gate: {
  (answer: NoulAnswer, thresholds: { readonly yes: number; readonly no: number }): "yes" | "no" | "unsure"
  (
    answer: ChoiceAnswer | ScoreAnswer,
    thresholds: { readonly act: number; readonly review: number }
  ): "act" | "review" | "escalate"
} = (answer: Answer, thresholds: Readonly<Record<string, number>>): never => {
  const [upperName, lowerName] = answer.type === "noul" ? ["yes", "no"] : ["act", "review"]
  const [upper, lower] = [thresholds[upperName]!, thresholds[lowerName]!]
  checkProbability("gate", upperName, upper)
  checkProbability("gate", lowerName, lower)
  if (lower > upper) throw new Error(`gate: "${lowerName}" (${lower}) must not be above "${upperName}" (${upper}).`)
  if (answer.type === "noul") return (answer.noul >= upper ? "yes" : answer.noul <= lower ? "no" : "unsure") as never
  const top = topProbability(answer)
  return (top >= upper ? "act" : top >= lower ? "review" : "escalate") as never
}

/** Whether an answer's top probability reaches a threshold. The slack absorbs the rounding in `1 - noul`. */
export const isSure = (answer: Answer, atLeast: number): boolean => topProbability(answer) >= atLeast - 1e-12

type Cases<A, R> = A extends NoulAnswer ? { readonly yes: () => R; readonly no: () => R }
  : A extends ScoreAnswer<infer Level> ? { readonly [L in Level]: () => R }
  : A extends { readonly items: ReadonlyArray<infer Item>; readonly probabilities: infer P }
    ? { readonly item: (item: Item) => R } & { readonly [L in Exclude<keyof P, `item_${number}`>]: () => R }
  : A extends ChoiceAnswer<infer Label>
    ? string extends Label ? "These labels are only known at run time: use among()" : { readonly [L in Label]: () => R }
  : never

/** What the unsure case is given: a choice's labels or items, the most probable first; otherwise the answer. */
type Doubt<A> = A extends { readonly items: ReadonlyArray<infer Item> } ? ReadonlyArray<Item>
  : A extends ChoiceAnswer<infer Label> ? readonly [Label, Label, ...Array<Label>]
  : A

/**
 * Runs the case for the top label when its probability is `atLeast` the threshold, and `unsure` otherwise. Every
 * label needs a case: `yes` and `no` for a noul, each level's index for a score, and `item` for the items of `among`.
 */
export const match = <A extends { readonly type: Answer["type"] }, R>(
  answer: A,
  options: {
    readonly atLeast: number
    readonly cases: Cases<NoInfer<A>, R>
    readonly unsure: (doubt: Doubt<NoInfer<A>>) => R
  }
): R => {
  checkProbability("match", "atLeast", options.atLeast)
  const given = answer as unknown as Answer | AmongAnswer<unknown, string>
  if (!isSure(given, options.atLeast)) return options.unsure(doubtOf(given) as Doubt<A>)
  const name = caseOf(given)
  const cases = options.cases as Readonly<Record<string, (item?: unknown) => R>>
  if (!Object.hasOwn(cases, name)) throw new Error(`match: there is no case for "${name}".`)
  return cases[name]!("item" in given ? given.item : undefined)
}

const caseOf = (answer: Answer | AmongAnswer<unknown, string>): string => {
  if (answer.type === "noul") return answer.noul > 0.5 ? "yes" : "no"
  if (answer.type === "score") return String(answer.level)
  return "items" in answer && itemIndex(answer.items, answer.choice) !== undefined ? "item" : answer.choice
}

const doubtOf = (answer: Answer | AmongAnswer<unknown, string>): unknown => {
  if (answer.type !== "choice") return answer
  if (!("items" in answer)) return ranked(answer)
  return ranked<string>(answer).flatMap((label) => {
    const index = itemIndex(answer.items, label)
    return index === undefined ? [] : [answer.items[index]]
  })
}
