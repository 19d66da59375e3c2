import { topProbability } from "../../Answer.ts"
import type { Decision } from "../Decision.ts"

/** How often something happened, with a 95% interval that allows for the cases of one run being alike. */
export interface Rate {
  readonly count: number
  readonly of: number
  readonly share: number
  readonly interval: readonly [low: number, high: number]
}

/** The sums over one group of decisions. A figure that no call reported is null, never zero. */
export interface Totals {
  readonly key: string
  readonly calls: number
  readonly unsure: number
  readonly fallbacks: number
  readonly failed: number
  /** The mean, over all answers, of the top label's probability. */
  readonly meanProbability: number | null
  readonly attempts: number | null
  readonly ms: number
  readonly inputTokens: number | null
  readonly outputTokens: number | null
  /** Whether every call reported its tokens. If not, the two sums are lower bounds. */
  readonly tokensComplete: boolean
  /** In US dollars. */
  readonly cost: number | null
  /** Whether every call reported its cost. If not, `cost` is a lower bound. */
  readonly costComplete: boolean
  /** These two are given for the variants of trials. A rate with no cases is null. */
  readonly runs?: number
  readonly rates?: {
    readonly unsure: Rate | null
    readonly fallbacks: Rate | null
    /** Among the labelled answers that were not unsure. */
    readonly wrong: Rate | null
    /** How often a shadow's transition was not the one taken. */
    readonly disagrees: Rate | null
  }
}

/** Totals on their way: the mean is still a sum and a count. */
export interface Tally extends Omit<Totals, "meanProbability"> {
  readonly answers: number
  readonly probability: number
}

/** The tally of no decisions. */
export const emptyTally = (key: string): Tally => ({
  key,
  calls: 0,
  unsure: 0,
  fallbacks: 0,
  failed: 0,
  answers: 0,
  probability: 0,
  attempts: null,
  ms: 0,
  inputTokens: null,
  outputTokens: null,
  tokensComplete: true,
  cost: null,
  costComplete: true
})

const addKnown = (sum: number | null, value: number | undefined): number | null =>
  value === undefined ? sum : (sum ?? 0) + value

/** A tally with one more decision. */
export const addDecision = (tally: Tally, decision: Decision): Tally => {
  const { cost, inputTokens, outputTokens } = decision.usage
  const answers = Object.values(decision.answers ?? {})
  return {
    key: tally.key,
    calls: tally.calls + 1,
    unsure: tally.unsure + Number(decision.unsure),
    fallbacks: tally.fallbacks + Number(decision.fellBack),
    failed: tally.failed + Number(decision.failed),
    answers: tally.answers + answers.length,
    probability: answers.reduce((sum, answer) => sum + topProbability(answer), tally.probability),
    attempts: addKnown(tally.attempts, decision.attempts),
    ms: tally.ms + decision.ms,
    inputTokens: addKnown(tally.inputTokens, inputTokens),
    outputTokens: addKnown(tally.outputTokens, outputTokens),
    tokensComplete: tally.tokensComplete && inputTokens !== undefined && outputTokens !== undefined,
    cost: addKnown(tally.cost, cost),
    costComplete: tally.costComplete && cost !== undefined
  }
}

/** Finishes a tally. */
export const totalsOf = ({ answers, probability, ...sums }: Tally): Totals => ({
  ...sums,
  ms: Math.round(sums.ms * 100) / 100,
  meanProbability: answers === 0 ? null : probability / answers
})
