import { type EvaluatorService, hashOf, labelsOf, noUsage, type Question } from "decigraph"
import * as Effect from "effect/Effect"
import { modelDown } from "../Scripted.ts"

/** How far to either side of a threshold an answer is put. */
const nudge = 0.001
const mostCombinations = 200
/** A pattern that loops until it is satisfied may never be, by these answers. */
const mostCalls = 200

interface Probe {
  readonly weights: ReadonlyArray<number>
  readonly text: string
}

const around = (cuts: ReadonlyArray<number>, highest: number): ReadonlyArray<number> =>
  [...new Set(cuts.flatMap((cut) => [cut + nudge, cut - nudge]))].filter((value) => value > 0 && value < highest)

/** Each label with certainty, barely ahead, and on both sides of each threshold. A score's mean goes there too. */
const probesOf = (question: Question, thresholds: ReadonlyArray<number>): ReadonlyArray<Probe> => {
  const labels = labelsOf(question)
  const ofLabels = [1, ...around(thresholds, 1), 1 / labels.length + nudge].flatMap((probability) =>
    labels.map((label, index) => ({
      weights: labels.map((_, other) => other === index ? probability : (1 - probability) / (labels.length - 1)),
      text: `${label} at ${Number(probability.toFixed(3))}`
    }))
  )
  if (question.type !== "score") return ofLabels
  const ofMeans = around(thresholds, labels.length - 1).map((mean) => ({
    weights: labels.map((_, level) => Math.max(0, 1 - Math.abs(level - mean))),
    text: `a mean of ${Number(mean.toFixed(3))}`
  }))
  return [...ofLabels, ...ofMeans]
}

/** One way to answer all that a step asks. */
export interface Round {
  readonly evaluator: EvaluatorService
  /** The answers that it gave, in words. */
  readonly given: () => string
}

const evaluatorOf = (weigh: EvaluatorService["weigh"]): EvaluatorService => ({
  model: "coverage",
  identity: (model = "coverage") => Effect.succeed(model),
  weigh
})

/** Answers a step in round after round. What it will ask is learned from the first, so it works for patterns too. */
export class Prober {
  private readonly thresholds: ReadonlyArray<number>
  /** How many probes each question of the first round has. */
  private readonly sizes: Array<number> = []

  constructor(thresholds: ReadonlyArray<number>) {
    this.thresholds = thresholds
  }

  private round(pick: (question: number, probes: number) => number): Round {
    const given: Array<string> = []
    let calls = 0
    const evaluator = evaluatorOf(({ questions }) => {
      if (++calls > mostCalls) return Effect.fail(modelDown)
      const weights = Object.entries(questions).map(([name, question]) => {
        const probes = probesOf(question, this.thresholds)
        const probe = probes[pick(given.length, probes.length) % probes.length]!
        given.push(`${name}: ${probe.text}`)
        return [name, probe.weights] as const
      })
      return Effect.succeed({ weights: Object.fromEntries(weights), model: "coverage", usage: noUsage })
    })
    return { evaluator, given: () => given.slice(0, 8).join(", ") }
  }

  /** Every combination of probes if they are few. Otherwise each probe once, then a fixed draw of combinations. */
  *rounds(): Generator<Round> {
    const { sizes } = this
    yield this.round((_, probes) => (sizes.push(probes), 0))
    if (sizes.length === 0) return
    yield { evaluator: evaluatorOf(() => Effect.fail(modelDown)), given: () => "a model that is down" }

    const product = (count: number): number => sizes.slice(0, count).reduce((all, size) => all * size, 1)
    if (product(sizes.length) <= mostCombinations) {
      for (let round = 1; round < product(sizes.length); round++) {
        yield this.round((question) => question < sizes.length ? Math.floor(round / product(question)) : round)
      }
      return
    }
    const longest = Math.max(...sizes)
    for (let round = 1; round < longest; round++) yield this.round(() => round)
    for (let round = longest; round < mostCombinations; round++) {
      yield this.round((question) => Number.parseInt(hashOf([round, question]).slice(0, 8), 16))
    }
  }
}
