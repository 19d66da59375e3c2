import type { Answer, Ledger, Question } from "decigraph"
import { asText } from "./format.ts"

/** One allowed answer to a question. */
export interface Option {
  /** What the API calls it. */
  readonly label: string
  /** What a person calls it. */
  readonly name: string
  readonly description: string
  readonly probability: number
}

const probabilitiesOf = (answer: Answer | undefined): ReadonlyArray<number> =>
  answer?.type === "noul" ? [1 - answer.noul, answer.noul] : Object.values(answer?.probabilities ?? [])

/** A question's options in their own order, but for a noul's, which are yes and then no. */
export const optionsOf = (question: Question, answer?: Answer): ReadonlyArray<Option> => {
  const probabilities = probabilitiesOf(answer)
  const option = (index: number, label: string, name: string, description?: unknown): Option => ({
    label,
    name,
    description: asText(description ?? ""),
    probability: probabilities[index] ?? 0
  })
  if (question.type === "noul") {
    return [option(1, "true", "yes", question.criteria?.true), option(0, "false", "no", question.criteria?.false)]
  }
  // A score's levels and the items of `among` have numbers for labels, which say nothing.
  return Object.entries(question.criteria).map(([label, description], index) =>
    description !== null && (question.type === "score" || /^item_\d+$/.test(label))
      ? option(index, label, asText(description))
      : option(index, label, label, description)
  )
}

/** Whether a decision missed a threshold, fell back or got no answer. */
export const isWeak = ({ failed, fellBack, unsure }: Ledger.Decision): boolean => unsure || fellBack || failed

/** A record's own value. Users name the keys, and `constructor` is a fair name. */
export const own = <A>(record: Readonly<Record<string, A>> | undefined, key: string): A | undefined =>
  record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined

/** Whether a node puts questions to a model. */
export const asksModel = ({ kind }: { readonly kind: string }): boolean => kind === "decision" || kind === "pattern"

/** A page of decisions. It may be short or empty and still have a `next`. */
export interface DecisionPage {
  readonly decisions: ReadonlyArray<Ledger.Decision>
  readonly next?: string
}
