import { type ChoiceQuestion, itemsOf, textOf } from "decigraph"

/** The most labels that a choice can have. */
export const maxLabels = 255

/** What a trace calls a label. The labels that `among` makes up mean nothing, so those go by their description. */
export const nameOfLabel = (question: ChoiceQuestion, label: string): string =>
  itemsOf(question) === undefined ? label : textOf(question.criteria[label]) || label

/** The text of a caller's value that has no `describe`. */
export const describeValue = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value as string)

/** The first item for each key, in order. */
export const distinctBy = <A>(items: ReadonlyArray<A>, keyOf: (item: A) => unknown): ReadonlyArray<A> =>
  Array.from(Map.groupBy(items, (item) => keyOf(item)).values(), (same) => same[0]!)
