import { choice, type ChoiceAnswer, evaluate, type Evaluator, type EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Statement } from "../collectors/collector.ts"
import { type Clause, negative } from "../reading/clauses.ts"
import type { Mention } from "../reading/mention.ts"
import { teaching } from "./teaching.ts"

// Code finds a date or a pool in a clause. Only the model can say whether the guest is asking for it.

const stance = choice("What does the guest do in this clause?", {
  wants: "Asks for something for this booking",
  waives: "Does not want it, or does not mind",
  aside: "Chats, or asks a question"
})

const request = {
  schema: Schema.Struct({ clause: Schema.String, frame: Schema.String }),
  questions: { stance },
  ...teaching("stance")
}

/**
 * A clause with an x for each run of candidates. The examples hold only this, so that "my sister has a x" teaches the
 * same about a pool as about a suite.
 */
export const frameOf = ({ mentions }: Clause): string =>
  (mentions.map(({ before }) => `${before}x`).join("") + mentions.at(-1)!.after)
    .replace(/\bx(?:,? ?(?:and|or|to|-)? ?(?:an? |the )?x\b)+/g, "x").trim()

/** A clause that holds candidates, with the probability of each stance towards them. */
export interface Weighed extends Clause {
  readonly stance: ChoiceAnswer<keyof typeof stance.criteria>["probabilities"]
}

/** Takes a clause at its word. */
export const asWanted = (clause: Clause): Weighed => ({ ...clause, stance: { wants: 1, waives: 0, aside: 0 } })

/** Asks the model about a clause, unless it is bare. */
export const weigh = (clause: Clause): Effect.Effect<Weighed, EvaluatorError, Evaluator> =>
  clause.isBare ? Effect.succeed(asWanted(clause)) : Effect.map(
    evaluate({ ...request, facts: { clause: clause.text, frame: frameOf(clause) } }),
    ({ answers }) => ({ ...clause, stance: answers.stance.probabilities })
  )

/** How probable a stance must be to count. */
export interface StanceThresholds {
  readonly aside: number
  /** For the likeliest clause about a field that was asked for, or that the router chose. */
  readonly expectedAside: number
  readonly waives: number
}

/** What the conversation makes likely. */
export interface Expectation {
  /** What the guest was asked for. */
  readonly asking: string
  /** What the router took the message to hold. */
  readonly routed: string | null
}

/** These turn up in small talk whatever was asked: "how are you today?" */
const vagueKinds: ReadonlyArray<Mention["kind"]> = ["relative", "weekday", "month", "topic"]

/** Two values of one field compete, but a length of stay only completes a date. */
const isRivalOf = (a: Mention) => (b: Mention): boolean =>
  a.field === b.field && (a.kind === "span") === (b.kind === "span")

/** Turns clauses into statements, and drops the asides. */
export const statementsOf = (
  clauses: ReadonlyArray<Weighed>,
  { asking, routed }: Expectation,
  thresholds: StanceThresholds
): ReadonlyArray<Statement> =>
  clauses.flatMap(({ mentions, stance, text }) => {
    const isExpected = (mention: Mention): boolean =>
      [asking, routed].includes(mention.field) && !vagueKinds.includes(mention.kind) &&
      !clauses.some((other) => other.stance.aside < stance.aside && other.mentions.some(isRivalOf(mention)))
    if (stance.aside >= (mentions.some(isExpected) ? thresholds.expectedAside : thresholds.aside)) return []

    const isWaiver = stance.waives >= thresholds.waives * (1 - stance.aside)
    // In "a suite and not a double" or "a suite at any price", the waiver belongs to one mention and not to all.
    const drawsWaiver = ({ isNegated, kind }: Mention): boolean => isNegated || kind === "topic" || kind === "bound"
    // A value in answer to a question is not refused without a negative word.
    const isAnswer = ({ field }: Mention): boolean => field === asking && !negative.test(text) && !/\btoo \w/.test(text)
    const isWaived = (mention: Mention): boolean =>
      isWaiver && (drawsWaiver(mention) || !(mentions.some(drawsWaiver) || isAnswer(mention)))
    return mentions.map((mention) => ({ ...mention, isWanted: !mention.isNegated && !isWaived(mention) }))
  })
