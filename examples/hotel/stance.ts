import { choice, type ChoiceAnswer, evaluate, type Evaluator, type EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Statement } from "./collectors/collector.ts"
import { teaching } from "./prompts.ts"
import type { Clause } from "./reading/clauses.ts"
import type { Mention } from "./reading/mention.ts"

// Code finds a date or a pool in a clause. Only the model can say whether the guest is asking for it.

const stance = choice("What does the guest do in this clause?", {
  wants: "Asks for something for this booking",
  waives: "Does not want it, or does not mind",
  aside: "Chats, or asks a question"
})

const asking = { schema: Schema.Struct({ clause: Schema.String }), questions: { stance }, ...teaching("stance") }

/** A clause that holds candidates, with the probability of each stance towards them. */
export interface Weighed extends Clause {
  readonly stance: ChoiceAnswer<keyof typeof stance.criteria>["probabilities"]
}

/** Takes a clause at its word. */
export const asWanted = (clause: Clause): Weighed => ({ ...clause, stance: { wants: 1, waives: 0, aside: 0 } })

/** Asks the model about a clause, unless it is bare. */
export const weigh = (clause: Clause): Effect.Effect<Weighed, EvaluatorError, Evaluator> =>
  clause.isBare ? Effect.succeed(asWanted(clause)) : Effect.map(
    evaluate({ ...asking, facts: { clause: clause.text } }),
    ({ answers }) => ({ ...clause, stance: answers.stance.probabilities })
  )

/** How probable a stance must be to count. */
export interface StanceThresholds {
  readonly aside: number
  /** For the likeliest clause about a field that was asked for, or that the router chose. */
  readonly expectedAside: number
  readonly waives: number
}

/** Turns clauses into statements, and drops the asides. `expected` is what the message is likely to be about. */
export const statementsOf = (
  clauses: ReadonlyArray<Weighed>,
  expected: ReadonlyArray<string | null>,
  thresholds: StanceThresholds
): ReadonlyArray<Statement> =>
  clauses.flatMap(({ mentions, stance }) => {
    const isExpected = ({ field, kind }: Mention): boolean =>
      expected.includes(field) && !["relative", "weekday", "topic"].includes(kind) &&
      !clauses.some((other) => other.stance.aside < stance.aside && other.mentions.some((m) => m.field === field))
    const isAside = stance.aside >= (mentions.some(isExpected) ? thresholds.expectedAside : thresholds.aside)
    if (isAside) return []
    // In "a suite and not a double" or "a suite at any price", the waiver belongs to one mention and not to all.
    const takesWaiver = ({ isNegated, kind }: Mention): boolean => isNegated || kind === "topic" || kind === "bound"
    const isWaiver = stance.waives >= thresholds.waives * (1 - stance.aside)
    const isWaived = (mention: Mention): boolean => isWaiver && (takesWaiver(mention) || !mentions.some(takesWaiver))
    return mentions.map((mention) => ({ ...mention, isWanted: !mention.isNegated && !isWaived(mention) }))
  })
