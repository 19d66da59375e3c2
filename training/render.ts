// Prints the training examples as JSON Lines, in the order of training, with the product's own prompts.
import type { Json, JsonObject } from "decigraph"
import * as Arr from "effect/Array"
import { isEscape } from "../packages/embedded/src/readout/matcher.ts"
import * as Prompts from "../packages/embedded/src/readout/prompts.ts"
import { chance, pick, shuffled } from "./draw.ts"
import { type Family, type Label, readFamilies, type Row, type Task } from "./rows.ts"
import { supportGroups } from "./support.ts"
import { drawWordings } from "./wordings.ts"

interface Example extends Prompts.Prompt {
  /** What the loss is reported under. */
  readonly kind: string
  /** The index of the right answer; null where every answer should be as likely. */
  readonly answer: number | null
}

/** As many as train.py takes before its `SECOND_STAGE`. */
const firstStageExamples = 8800
const families = readFamilies()

/** The share of a file's nouls that are used. The rest are easy, and would crowd out what the reader gets wrong. */
const noulShare: { readonly [kind: string]: number } = {
  routing: 0.5,
  scores: 0.35,
  guidance: 0.75,
  reading: 0.7,
  fields: 0.7,
  starter: 0.7
}

const otherThan = (family: Family): Family => pick(families.filter(({ kind }) => kind !== family.kind))

const sideFields = families.filter(({ kind }) => kind === "fields")
  .flatMap(({ rows }) => rows.flatMap(([facts]) => Object.keys(facts).length > 3 ? Object.entries(facts) : []))
  .filter(([, value]) => JSON.stringify(value).length < 60)

const bareLabels = families.flatMap(({ kind, questions }) =>
  questions.flatMap((task) => kind === "routing" && task.type === "choice" ? Object.keys(task.labels) : [])
).filter((label) => label.includes("_") && !isEscape(label))

/** Now and then, facts get fields that are beside the point, or a lone field is given as plain text. */
const drawFacts = (facts: JsonObject, task: Task): Json => {
  const [fields, asked] = [Object.entries(facts), JSON.stringify(task).toLowerCase()]
  if (fields.length === 1 && !asked.includes("`") && chance(0.08)) return fields[0]![1]
  if (fields.length > 2 || !chance(0.12)) return facts
  const added = Arr.makeBy(pick([1, 2, 3, 4]), () => pick(sideFields))
    .filter(([name]) => !Object.hasOwn(facts, name) && !name.split("_").some((word) => asked.includes(word)))
  const at = pick([...added.keys(), added.length])
  return Object.fromEntries([...added.slice(0, at), ...fields, ...added.slice(at)])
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
  return cases.flatMap(({ facts, label, policy }) => {
    const guidance = policy ?? (chance(0.2) ? family.context : undefined)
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

const groups = shuffled(families.flatMap((family) =>
  family.questions.flatMap((task, column) => [
    ...Arr.chunksOf(family.rows, 2)
      .filter(() => task.type !== "noul" || chance(noulShare[family.kind] ?? 1))
      .map((rows) => groupOf(family, column, rows)),
    unanswerable(family, task)
  ])
))

const support = (): ReadonlyArray<ReadonlyArray<Example>> =>
  families.flatMap(supportGroups)
    .map((group) => group.map((example) => ({ kind: "support noul", ...example })))

// The second stage goes on with the groups not yet used, and with grounding in a form that is easier to learn.
const firstStage = groups.flat().slice(0, firstStageExamples)
const used = new Set(firstStage)
const rest = groups.filter((group) => group.every((one) => !used.has(one) && !one.kind.startsWith("grounding")))
const secondStage = shuffled([...rest, ...support(), ...support()]).flat()

for (const example of [...firstStage, ...secondStage]) console.log(JSON.stringify(example))
