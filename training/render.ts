// Prints the training examples as JSON Lines, in the order of training, with the product's own prompts.
import type { Json, JsonObject } from "decigraph"
import * as Arr from "effect/Array"
import { isEscape } from "../packages/embedded/src/readout/matcher.ts"
import * as Prompts from "../packages/embedded/src/readout/prompts.ts"
import { chance, pick, shuffled } from "./draw.ts"
import { type Family, type Label, readFamilies, type Row, type Task } from "./rows.ts"
import { drawWordings } from "./wordings.ts"

interface Example extends Prompts.Prompt {
  /** What the loss is reported under. */
  readonly kind: string
  /** The index of the right answer; null where every answer should be as likely. */
  readonly answer: number | null
}

const families = readFamilies()

/**
 * How often a file's labels are trained on, each time in newly drawn wordings. The reader learns most from plain cases,
 * and rows have several nouls for each choice or score.
 */
const passes: { readonly [kind: string]: { readonly noul: number; readonly other: number } } = {
  fields: { noul: 0.7, other: 1.2 },
  grounding: { noul: 0.6, other: 0.3 },
  guidance: { noul: 0.3, other: 0.4 },
  judgement: { noul: 0.85, other: 1 },
  mentions: { noul: 0.6, other: 1 },
  opinions: { noul: 1, other: 2 },
  reading: { noul: 0.8, other: 0.5 },
  routing: { noul: 0.25, other: 1 },
  rules: { noul: 1.5, other: 1.5 },
  scores: { noul: 0.3, other: 0.9 },
  sorting: { noul: 1, other: 1.6 },
  starter: { noul: 0.8, other: 0.8 },
  support: { noul: 2.3, other: 1 }
}

/** Makes something `times` times over, where a fraction is the chance of once more. */
const repeated = <A>(times: number, make: () => A): ReadonlyArray<A> =>
  Array.from({ length: Math.floor(times) + Number(chance(times % 1)) }, make)

const otherThan = (family: Family): Family => pick(families.filter(({ kind }) => kind !== family.kind))

const sideFields = families.filter(({ kind }) => kind === "fields")
  .flatMap(({ rows }) => rows.flatMap(([facts]) => Object.keys(facts).length > 3 ? Object.entries(facts) : []))
  .filter(([, value]) => JSON.stringify(value).length < 60)

const contexts = families.flatMap(({ context }) => context ?? [])

const bareLabels = families.flatMap(({ kind, questions }) =>
  questions.flatMap((task) => kind === "routing" && task.type === "choice" ? Object.keys(task.labels) : [])
).filter((label) => label.includes("_") && !isEscape(label))

/** Now and then, facts get fields that are beside the point, or a lone field is given as plain text. */
const drawFacts = (facts: JsonObject, task: Task): Json => {
  const [fields, asked] = [Object.entries(facts), JSON.stringify(task).toLowerCase()]
  if (fields.length === 1 && !asked.includes("`") && chance(0.08)) return fields[0]![1]
  if (fields.length > 3 || !chance(0.2)) return facts
  const added = Arr.makeBy(pick([1, 2, 3]), () => pick(sideFields))
    .filter(([name]) => !Object.hasOwn(facts, name) && !name.split("_").some((word) => asked.includes(word)))
  const at = pick([...added.keys(), added.length])
  return Object.fromEntries([...added.slice(0, at), ...fields, ...added.slice(at)])
}

/** Now and then, guidance that changes no answer: the family's own, or the start of another's, which costs fewer tokens. */
const drawContext = ({ context }: Family): string | undefined => {
  if (context !== undefined && chance(0.15)) return context
  return chance(0.1) ? pick(contexts).split(/(?<=\.)\s/, pick([1, 2, 3])).join(" ") : undefined
}

const promptOf = ({ question, ...rest }: Prompts.Asked): Prompts.Prompt =>
  question.type === "noul"
    ? Prompts.noulPrompt({ ...rest, question })
    : question.type === "score"
    ? Prompts.scorePrompt({ ...rest, question })
    : Prompts.choicePrompt({ ...rest, question }, Prompts.labelTexts(question))

/** A row's label under each policy: both where they differ, so that only the guidance can explain it. */
const labelsUnder = (task: Task, cell: Row[number]): ReadonlyArray<{ label: Label; policy?: string }> => {
  if (!Array.isArray(cell)) return [{ label: cell as Label }]
  const both = task.policies!.map((policy, at) => ({ label: cell[at] as Label, policy }))
  return cell[0] === cell[1] ? [pick(both)] : both
}

/** One question on neighbouring rows. They are trained on together, so that what differs between them stands out. */
const groupOf = (family: Family, column: number, rows: ReadonlyArray<Row>): ReadonlyArray<Example> => {
  const task = family.questions[column]!
  const cases = rows.flatMap((row) => labelsUnder(task, row[column + 1]!).map((under) => ({ ...under, facts: row[0] })))
    .filter(({ label }) => label !== null)
  const strangers = Arr.makeBy(pick([2, 3, 4]), () => pick(bareLabels))
  const wordings = drawWordings(task, cases.map(({ label }) => label), strangers).slice(0, task.policies ? 1 : 2)
  const context = drawContext(family)
  return cases.flatMap(({ facts, label, policy }) => {
    const guidance = policy ?? context
    const drawn = drawFacts(facts, task)
    return wordings.map(({ indexOf, question }) => ({
      kind: `${policy === undefined ? family.kind : "policy"} ${task.type}`,
      ...promptOf({ facts: drawn, question, guidance }),
      answer: label === "?" ? null : indexOf(label)
    }))
  })
}

/** A question that has no way out, on the facts of another topic. */
const unanswerable = (family: Family, task: Task): ReadonlyArray<Example> => {
  const isClosed = task.type === "choice" && Object.keys(task.labels).length > 2 &&
    !Object.entries(task.labels).some(([label, description]) =>
      isEscape(label) || /else|other|no/i.test(`${label} ${description}`)
    )
  if (!isClosed && !(task.type === "score" && chance(0.3))) return []
  const [facts] = pick(otherThan(family).rows)
  return drawWordings(task, [], []).map(({ question }) => ({
    kind: "unanswerable",
    ...promptOf({ facts, question }),
    answer: null
  }))
}

const groups = families.flatMap((family) =>
  family.questions.flatMap((task, column) => [
    ...Arr.chunksOf(family.rows, 2).flatMap((rows) =>
      repeated(passes[family.kind]![task.type === "noul" ? "noul" : "other"], () => groupOf(family, column, rows))
    ),
    unanswerable(family, task)
  ])
)

for (const example of shuffled(groups).flat()) console.log(JSON.stringify(example))
