import { faultOfSize, grouped } from "./internal/size.ts"
import { foldName, isJsonObject, type Json, type JsonObject } from "./Json.ts"

/** Instructions or a description: usually text, but structured JSON is allowed. */
export type Description = string | JsonObject | ReadonlyArray<Json>

/** A choice's labels, each with a description, or null where the label says enough. */
export interface ChoiceCriteria {
  readonly [label: string]: Description | null
}

/** What makes a noul true, and what makes it false. One side is enough. */
export interface NoulCriteria {
  readonly true?: Description | null
  readonly false?: Description | null
}

/** Narrows a question to some of the facts. */
export interface About<Key extends string> {
  /** The keys of the facts that the question concerns. Default: all of them. */
  readonly about?: ReadonlyArray<Key>
}

/** Asks for one of 2 to 255 labels. */
export interface ChoiceQuestion<C = ChoiceCriteria, Key extends string = string> extends About<Key> {
  readonly type: "choice"
  readonly instructions?: Description | null
  readonly criteria: C
}

/** Asks for the probability of yes. It needs instructions, criteria or both. */
export interface NoulQuestion<Key extends string = string> extends About<Key> {
  readonly type: "noul"
  readonly instructions?: Description | null
  readonly criteria?: NoulCriteria | null
}

/** Asks for one of 2 to 10 ordered levels, listed lowest first. */
export interface ScoreQuestion<L = ReadonlyArray<Description>, Key extends string = string> extends About<Key> {
  readonly type: "score"
  readonly instructions?: Description | null
  readonly criteria: L
}

/** Any question about facts that have the keys `Key`. */
export type Question<Key extends string = string> =
  | ChoiceQuestion<ChoiceCriteria, Key>
  | NoulQuestion<Key>
  | ScoreQuestion<ReadonlyArray<Description>, Key>

/** Named questions, answered independently against the same facts. */
export interface QuestionMap<Key extends string = string> {
  readonly [name: string]: Question<Key>
}

/** The key under which a question made by `among` keeps its items. JSON leaves it out. */
export const Items: unique symbol = Symbol.for("~decigraph/Items")

/** A choice among values that are known only at run time, plus the fixed labels `Fixed`. */
export interface AmongQuestion<Item, Fixed extends string = never, Key extends string = string>
  extends ChoiceQuestion<{ readonly [Label in Fixed | `item_${number}`]: Description | null }, Key>
{
  readonly [Items]: ReadonlyArray<Item>
}

/** Lets a builder be called without its leading instructions. */
const withOptionalInstructions = (args: ReadonlyArray<unknown>): [{ instructions?: string }, ...Array<unknown>] =>
  typeof args[0] === "string" ? [{ instructions: args[0] }, ...args.slice(1)] : [{}, ...args]

const listing = (type: "choice" | "score") => (...args: ReadonlyArray<unknown>): never => {
  const [instructions, criteria, options] = withOptionalInstructions(args)
  return { type, ...instructions, criteria, ...(options as About<string>) } as never
}

/** Builds a choice. Give it an escape label such as `other`, or the model must pick a wrong one. */
export const choice: {
  <const C extends ChoiceCriteria, const Key extends string = never>(
    instructions: string,
    criteria: C,
    options?: About<Key>
  ): ChoiceQuestion<C, NoInfer<Key>>
  <const C extends ChoiceCriteria, const Key extends string = never>(
    criteria: C,
    options?: About<Key>
  ): ChoiceQuestion<C, NoInfer<Key>>
} = listing("choice")

/** Builds a score from its levels, lowest first. */
export const score: {
  <const L extends ReadonlyArray<Description>, const Key extends string = never>(
    instructions: string,
    levels: L,
    options?: About<Key>
  ): ScoreQuestion<L, NoInfer<Key>>
  <const L extends ReadonlyArray<Description>, const Key extends string = never>(
    levels: L,
    options?: About<Key>
  ): ScoreQuestion<L, NoInfer<Key>>
} = listing("score")

/** Builds a noul from a yes/no question, from `true` and `false` criteria, or from both. */
export const noul: {
  <const Key extends string = never>(
    instructions: string,
    options?: NoulCriteria & About<Key>
  ): NoulQuestion<NoInfer<Key>>
  <const Key extends string = never>(options: NoulCriteria & About<Key>): NoulQuestion<NoInfer<Key>>
} = (...args: ReadonlyArray<unknown>): never => {
  const [instructions, options = {}] = withOptionalInstructions(args)
  const { about, ...criteria } = options as NoulCriteria & About<string>
  return {
    type: "noul",
    ...instructions,
    ...(Object.keys(criteria).length > 0 && { criteria }),
    ...(about && { about })
  } as never
}

/**
 * Builds a choice among values from state. They get the labels `item_0`, `item_1`, ..., and the answer holds the
 * chosen `item`. `fixed` adds labels that are always there, such as an escape.
 */
export const among = <Item, const Fixed extends ChoiceCriteria = {}, const Key extends string = never>(
  instructions: string,
  items: ReadonlyArray<Item>,
  describe: (item: Item) => Description,
  fixed?: Fixed,
  options?: About<Key>
): AmongQuestion<Item, NoInfer<`${Extract<keyof Fixed, string | number>}`>, NoInfer<Key>> => {
  const described = Object.fromEntries(items.map((item, index) => [`item_${index}`, describe(item)]))
  const clash = Object.keys(fixed ?? {}).find((label) => Object.hasOwn(described, label))
  if (clash !== undefined) throw new Error(`among: the fixed label "${clash}" is taken by an item. Rename it.`)
  return { type: "choice", instructions, criteria: { ...described, ...fixed } as never, ...options, [Items]: items }
}

/** The items of a question made by `among`. The label `item_N` stands for item N. */
export const itemsOf = (question: Question): ReadonlyArray<unknown> | undefined =>
  (question as Partial<AmongQuestion<unknown>>)[Items]

/** A question's labels, in the order of a back end's weights. A noul has `false`, `true`; a score has its indexes. */
export const labelsOf = (question: Question): ReadonlyArray<string> =>
  question.type === "noul" ? ["false", "true"] : Object.keys(question.criteria)

/** An entry as text for a prompt; empty when it is absent. */
export const textOf = (entry: Description | null | undefined): string =>
  typeof entry === "string" ? entry.trim() : entry === null || entry === undefined ? "" : JSON.stringify(entry)

const isDescription = (value: unknown): boolean =>
  value === undefined || typeof value === "string" || typeof value === "object"

const maxQuestions = 1000

const fields = new Set(["type", "instructions", "criteria", "about"])

const faultOfCriteria = ({ criteria, instructions, type }: Question): string | undefined => {
  switch (type) {
    case "choice": {
      if (!isJsonObject(criteria)) return "needs criteria: an object from each label to its description or null"
      const labels = Object.keys(criteria)
      if (labels.length < 2 || labels.length > 255) return `needs 2 to 255 labels, but has ${labels.length}`
      return labels.some((label) => label.trim() === "") ? "has a blank label" : undefined
    }
    case "score": {
      if (!Array.isArray(criteria)) return "needs criteria: a list of levels, lowest first"
      if (criteria.length < 2 || criteria.length > 10) return `needs 2 to 10 levels, but has ${criteria.length}`
      return criteria.some((level) => level === null || level === undefined) ? "has a null level" : undefined
    }
    case "noul": {
      const sides = criteria ?? {}
      if (!isJsonObject(sides) || Object.keys(sides).some((side) => side !== "true" && side !== "false")) {
        return `may have only "true" and "false" as criteria`
      }
      const hasText = [instructions, criteria?.true, criteria?.false].some((entry) =>
        typeof entry === "object" ? entry !== null : textOf(entry) !== ""
      )
      return hasText ? undefined : "needs instructions, or a true or false criterion"
    }
    default:
      return `has the type ${JSON.stringify(type)}; use "choice", "noul" or "score"`
  }
}

const faultOfQuestion = (question: Question): string | undefined => {
  if (!isJsonObject(question as unknown)) return "must be an object with a type"
  const unknownField = Object.keys(question).find((field) => !fields.has(field))
  if (unknownField !== undefined) return `has the unknown field "${unknownField}"`
  const { about, criteria, instructions } = question
  if (about !== undefined && !(Array.isArray(about) && about.length > 0 && about.every((k) => typeof k === "string"))) {
    return `needs "about" to be a list of at least one key of the facts`
  }
  return faultOfCriteria(question) ??
    ([instructions, ...Object.values(criteria ?? {})].every(isDescription)
      ? undefined
      : "has instructions or a description that is not text, an object or a list")
}

/** What is wrong with a question map, as a sentence that names the question; undefined when it is sound. */
export const faultOfQuestions = (questions: unknown): string | undefined => {
  if (!isJsonObject(questions)) return "The questions must be an object from each name to its question."
  const named = Object.entries(questions as unknown as QuestionMap)
  if (named.length === 0) return "The question map is empty: ask at least one question."
  if (named.length > maxQuestions) {
    return `The question map has ${grouped(named.length)} questions, and the limit is ${grouped(maxQuestions)}.`
  }
  for (const [name, question] of named) {
    const fault = faultOfQuestion(question)
    if (fault !== undefined) return `Question "${name}" ${fault}.`
  }
  const sizeFault = faultOfSize("questions", questions)
  return sizeFault && `The question map is too large: ${sizeFault}.`
}

/** Checks a question map where it is written, and keeps its literal types. Throws on a mistake. */
export const defineQuestions = <const Q extends QuestionMap>(questions: Q): Q => {
  const fault = faultOfQuestions(questions)
  if (fault !== undefined) throw new Error(`defineQuestions: ${fault}`)
  return questions
}

const noulWords = new Map(
  [["false", "f", "no", "n", "0"], ["true", "t", "yes", "y", "1"]].flatMap((words, index) =>
    words.map((word) => [word, index] as const)
  )
)

/**
 * Which of a question's labels a row's cell names, as an index into `labelsOf`; undefined for none. Case and outer
 * spaces are ignored where that is unambiguous. A noul also takes yes/no and 1/0, and a score a level's text.
 */
export const labelIndex = (question: Question, cell: Json): number | undefined => {
  if (typeof cell === "object") return undefined
  const text = String(cell).trim()
  // A data frame saves a column of whole numbers with decimals once one of its cells is empty.
  const folded = foldName(text).replace(/^(\d+)[.,]0+$/, "$1")
  if (question.type === "noul") return noulWords.get(folded)
  const labels = labelsOf(question)
  const isNumber = /^\d+$/.test(folded)
  const exact = labels.indexOf(labels.includes(text) || !isNumber ? text : folded)
  if (exact >= 0) return exact
  // A number is always a level's index. With levels "1" to "5", taking 5 as a text would hide that the rest are shifted.
  if (isNumber && question.type === "score") return undefined
  const names = question.type === "score" ? question.criteria.map(textOf) : labels
  const matches = names.flatMap((name, index) => foldName(name) === folded ? [index] : [])
  return matches.length === 1 ? matches[0] : undefined
}
