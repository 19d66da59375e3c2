import { labelsOf, type Question } from "decigraph"
import * as Num from "effect/Number"
import * as Schema from "effect/Schema"
import { cutoffsOf } from "../certify/cutoffs.ts"
import { chiSquareTail } from "../certify/statistics.ts"

/** How a model answered some cases, with none of their facts. */
export const Profile = Schema.Struct({
  /** Top probabilities that cut the cases into bands, the highest first. */
  edges: Schema.Array(Schema.Finite),
  /** How many cases are at or above each edge and under the one before, and last those under every edge. */
  bands: Schema.Array(Schema.Int),
  /** How many cases had each label on top, in the order of `labelsOf`. */
  answers: Schema.Array(Schema.Int)
})

/** How a model answered some cases. */
export type Profile = typeof Profile.Type

type Answered = ReadonlyArray<ReadonlyArray<number>>

/** With fewer recent cases than this, nothing is said of drift. */
export const fewestForDrift = 30

const bandCount = 10
/** Each of the two tests may raise a false alarm this often. */
const falseAlarms = 0.005
/** Enough cases make any change significant, so this share of them must also have moved. */
const leastMoved = 0.1
const leastExpected = 5

const countInto = (edges: ReadonlyArray<number>, labels: number, answered: Answered): Profile => {
  const bands = Array.from({ length: edges.length + 1 }, () => 0)
  const answers = Array.from({ length: labels }, () => 0)
  for (const probabilities of answered) {
    const top = Math.max(...probabilities)
    bands[edges.filter((edge) => top < edge).length]!++
    answers[probabilities.indexOf(top)]!++
  }
  return { edges, bands, answers }
}

/** Sums up the probabilities that a question got, in bands of about equal size. */
export const profileOf = (question: Question, answered: Answered): Profile => {
  const cutoffs = cutoffsOf(answered.map((row) => ({ value: Math.max(...row), isWrong: false, isRepeat: false })))
  const bandOf = (acted = 0): number => Math.floor(bandCount * acted / answered.length)
  const edges = cutoffs.filter(({ acted }, index) => bandOf(acted) > bandOf(cutoffs[index - 1]?.acted))
  return countInto(edges.map(({ threshold }) => threshold), labelsOf(question).length, answered)
}

type Cell = readonly [before: number, now: number]

/** Pearson's test that two rows of counts have one source. Neighbours are pooled until a cell is large enough. */
const hasMoved = (cells: ReadonlyArray<Cell>): boolean => {
  const [before, now] = [Num.sumAll(cells.map(([count]) => count)), Num.sumAll(cells.map(([, count]) => count))]
  const leastSize = leastExpected * (before + now) / Math.min(before, now)
  const pooled: Array<Cell> = []
  const poolWithLast = ([a, b]: Cell): void => {
    const [c, d] = pooled.pop()!
    pooled.push([a + c, b + d])
  }
  const isLastSmall = (): boolean => pooled.length > 0 && Num.sumAll(pooled.at(-1)!) < leastSize
  for (const cell of cells) {
    if (isLastSmall()) poolWithLast(cell)
    else pooled.push(cell)
  }
  if (pooled.length > 2 && isLastSmall()) poolWithLast(pooled.pop()!)
  const filled = pooled.filter(([a, b]) => a + b > 0)
  const moved = Num.sumAll(filled.map(([a, b]) => Math.abs(a / before - b / now))) / 2
  const statistic = Num.sumAll(filled.map(([a, b]) => before * now * (a / before - b / now) ** 2 / (a + b)))
  return moved >= leastMoved && chiSquareTail(statistic, filled.length - 1) < falseAlarms
}

const shares = (counts: ReadonlyArray<number>): ReadonlyArray<number> => {
  const total = Num.sumAll(counts)
  return counts.map((count) => count / total)
}

const runningSums = (counts: ReadonlyArray<number>): ReadonlyArray<number> =>
  counts.map((_, index) => Num.sumAll(counts.slice(0, index + 1)))

/** Names the share that has changed most. */
const largestChange = (names: ReadonlyArray<string>, [before, now]: Answered): string => {
  const changes = names.map((_, index) => Math.abs(now![index]! - before![index]!))
  const index = changes.indexOf(Math.max(...changes))
  const percent = (share: number): string => `${Math.round(100 * share)}%`
  return `${names[index]} went from ${percent(before![index]!)} of cases to ${percent(now![index]!)}`
}

/**
 * How recent answers differ from a profile, in a phrase for each way; none if they could be from the same traffic. It
 * sees only answers, so a change that leaves the model as sure, of the same labels, goes unnoticed.
 */
export const driftFrom = (question: Question, before: Profile, recent: Answered): ReadonlyArray<string> => {
  if (recent.length < fewestForDrift) return []
  const now = countInto(before.edges, before.answers.length, recent)
  const cellsOf = (key: "answers" | "bands") => before[key].map((count, index): Cell => [count, now[key][index]!])
  const drifts: Array<string> = []
  if (hasMoved(cellsOf("bands"))) {
    const names = before.edges.map((edge) => `a top probability of ${edge} or more`)
    drifts.push(largestChange(names, [before, now].map(({ bands }) => runningSums(shares(bands)))))
  }
  // Labels have no order, so the rare ones are pooled with each other.
  if (hasMoved(cellsOf("answers").sort((a, b) => Num.sumAll(b) - Num.sumAll(a)))) {
    const names = labelsOf(question).map((label) => `the answer "${label}"`)
    drifts.push(largestChange(names, [before, now].map(({ answers }) => shares(answers))))
  }
  return drifts
}
