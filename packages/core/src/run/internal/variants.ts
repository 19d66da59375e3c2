import { probabilitiesOf } from "../../Answer.ts"
import { wilsonInterval } from "../../Interval.ts"
import { labelsOf } from "../../Question.ts"
import type { Decision } from "../Decision.ts"
import { addDecision, emptyTally, type Rate, type Tally, type Totals, totalsOf } from "./totals.ts"

/** Gathers a share from cases that come run by run. */
class RateTally {
  private readonly runs = new Map<string, [count: number, of: number]>()

  add(run: string, isHit: boolean): void {
    const [count, of] = this.runs.get(run) ?? [0, 0]
    this.runs.set(run, [count + Number(isHit), of + 1])
  }

  /** The cases of one run are alike, so they count for as many independent ones as the spread between runs says. */
  rate(): Rate | null {
    const runs = [...this.runs.values()]
    if (runs.length === 0) return null
    const [count, of] = runs.reduce((sum, run) => [sum[0] + run[0], sum[1] + run[1]])
    const share = count / of
    const squares = runs.reduce((sum, run) => sum + (run[0] - share * run[1]) ** 2, 0)
    const independent = squares < 1e-9 ? runs.length : Math.min(of, share * (1 - share) * of ** 2 / squares)
    return { count, of, share, interval: wilsonInterval(share, independent) }
  }
}

interface Arm {
  tally: Tally
  readonly runs: Set<string>
  readonly rates: Record<keyof NonNullable<Totals["rates"]>, RateTally>
}

/** For each labelled answer that was acted on, whether it was wrong. */
const mistakesOf = ({ answers = {}, gates = {}, labels, questions = {} }: Decision): ReadonlyArray<boolean> =>
  [...new Map(labels.map(({ label, question }) => [question, label]))]
    .filter(([name]) => Object.hasOwn(answers, name) && gates[name] !== "unsure")
    .map(([name, label]) => {
      const probabilities = probabilitiesOf(answers[name]!)
      return labelsOf(questions[name]!)[probabilities.indexOf(Math.max(...probabilities))] !== label
    })

/** Sums the decisions of trials, for each variant of each. */
export class VariantTotals {
  private readonly arms = new Map<string, Arm>()

  add(decision: Decision): void {
    const { fellBack, node, run, shadow, trial, unsure } = decision
    if (trial === undefined) return
    const key = `${node} ${trial.name} ${trial.variant}`
    const arm = this.arms.get(key) ?? {
      tally: emptyTally(key),
      runs: new Set(),
      rates: { unsure: new RateTally(), fallbacks: new RateTally(), wrong: new RateTally(), disagrees: new RateTally() }
    }
    this.arms.set(key, arm)
    arm.tally = addDecision(arm.tally, decision)
    arm.runs.add(run)
    arm.rates.unsure.add(run, unsure)
    arm.rates.fallbacks.add(run, fellBack)
    for (const isWrong of mistakesOf(decision)) arm.rates.wrong.add(run, isWrong)
    if (trial.agrees !== undefined) arm.rates.disagrees.add(run, !trial.agrees)
    if (shadow !== undefined) this.add(shadow)
  }

  groups(): Array<Totals> {
    return Array.from(this.arms.values(), ({ rates: { disagrees, fallbacks, unsure, wrong }, runs, tally }) => ({
      ...totalsOf(tally),
      runs: runs.size,
      rates: { unsure: unsure.rate(), fallbacks: fallbacks.rate(), wrong: wrong.rate(), disagrees: disagrees.rate() }
    }))
  }
}
