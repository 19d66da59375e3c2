import { labelsOf, type NoulCriteria, type Question } from "decigraph"
import { chance, pick, shuffled } from "./draw.ts"
import type { ChoiceTask, Label, NoulTask, ScoreTask, Task } from "./rows.ts"

/** A task as a user might have asked it. */
export interface Wording {
  readonly question: Question
  /** Where a row's label is among the question's labels. */
  readonly indexOf: (label: Label) => number
}

const noul = (instructions: string | undefined, isReversed: boolean, criteria?: NoulCriteria): Wording => ({
  question: { type: "noul", instructions: instructions ?? null, criteria: criteria ?? null },
  indexOf: (label) => Number(label !== isReversed)
})

const byCriteria = (task: NoulTask, yes: string, no: string): Wording => {
  const [both, swapped] = [{ true: yes, false: no }, { true: no, false: yes }]
  return pick([
    () => noul(task.vague, false, both),
    () => noul(task.vague, false, both),
    () => noul(task.vague, false, { true: yes }),
    () => noul(pick(task.ask), false, both),
    () => noul(undefined, false, pick([both, both, { true: yes }, { false: no }])),
    () => noul(undefined, true, pick([swapped, swapped, { true: no }]))
  ])()
}

/** Asking both ways on the same facts teaches negation, but done often, the two cancel out and neither is learnt. */
const noulWordings = (task: NoulTask): ReadonlyArray<Wording> => {
  if (task.true && task.false && chance(0.4)) return [byCriteria(task, task.true, task.false)]
  const plain = noul(pick(task.ask), false)
  if (!task.opposite?.length || chance(0.65)) return [plain]
  const opposite = noul(pick(task.opposite), true)
  return chance(0.5) ? [plain, opposite] : [opposite]
}

const choiceWording = (task: ChoiceTask, needed: ReadonlyArray<Label>, strangers: ReadonlyArray<string>): Wording => {
  // A policy names labels, so they all stay as they are.
  const isFree = task.policies === undefined
  const all = Object.entries(task.labels)
  const kept = isFree && all.length > 4 && chance(0.25)
    ? all.filter(([label], at) => at < 2 || needed.includes(label) || chance(0.5))
    : all
  const isBare = isFree && all.every(([label]) => /^\D{4,}$/.test(label)) && chance(0.15)
  const added = isFree && all.every(([, description]) => description === null) && chance(0.2) ? strangers : []
  const listed = shuffled(new Map([...added.map((label) => [label, null] as const), ...kept])).map((
    [label, description]
  ) => [label, isBare ? null : description] as const)
  const isAmong = isFree && chance(0.12)
  const criteria = Object.fromEntries(
    listed.map(([label, description], at) =>
      isAmong && description ? [`item_${at}`, description] : [label, description]
    )
  )
  const question: Question = { type: "choice", instructions: pick(task.ask), criteria }
  const names = Object.keys(criteria)
  return {
    question,
    indexOf: (label) => {
      const at = listed.findIndex(([name]) => name === label)
      return labelsOf(question).indexOf(names.includes(`item_${at}`) ? `item_${at}` : String(label))
    }
  }
}

const scoreWording = (task: ScoreTask): Wording => ({
  question: { type: "score", instructions: pick(task.ask), criteria: task.levels },
  indexOf: Number
})

/** Draws how to ask a task. A choice keeps the `needed` labels, and may gain `strangers` from another topic. */
export const drawWordings = (
  task: Task,
  needed: ReadonlyArray<Label>,
  strangers: ReadonlyArray<string>
): ReadonlyArray<Wording> =>
  task.type === "noul"
    ? noulWordings(task)
    : [task.type === "choice" ? choiceWording(task, needed, strangers) : scoreWording(task)]
