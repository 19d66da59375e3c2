import { choice, type ChoiceAnswer, evaluate, type Evaluator, type EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { above } from "../collectors/budget.ts"
import type { Statement } from "../collectors/collector.ts"
import { type Clause, deniesLack, negative } from "../reading/clauses.ts"
import type { Mention } from "../reading/mention.ts"
import { isField, isOpenEnded } from "../state.ts"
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

/** How probable a stance must be to count. The more the conversation expects a value, the more it takes to drop it. */
export interface StanceThresholds {
  readonly aside: number
  /** For the likeliest clause about a field that was asked for, or that the router chose. */
  readonly expectedAside: number
  /** For a message that the router took for small talk, or for a question about what is saved. */
  readonly chatAside: number
  /** For a value that is mostly small talk where it stands. */
  readonly strayAside: number
  readonly waives: number
  /** For "over 200" to be asked for. It is more often feared: "I'd be in trouble if it were over 200". */
  readonly floor: number
}

/** What the conversation makes likely. */
export interface Expectation {
  /** What the guest was asked for. */
  readonly asking: string | null
  /** What the router took the message to hold. */
  readonly routed: string | null
}

/** These turn up in small talk whatever was asked: "how are you today?" */
const vagueKinds: ReadonlyArray<Mention["kind"]> = ["relative", "weekday", "month", "topic"]

/** Two values of one field compete, but amenities add up, and a length of stay only completes a date. */
const isRivalOf = (a: Mention) => (b: Mention): boolean =>
  a.field === b.field && a.kind !== "amenity" && (a.kind === "span") === (b.kind === "span") &&
  !vagueKinds.includes(b.kind)

/** A value that is the object of the guest's own request: "need a single for a training week". */
const requested =
  /^ ?(?:(?:i|we)(?:'d|'ll|'m|'re| would| will)? )?(?:just |also )?(?:need|want|looking for|book(?: me| us)?)(?: an?)? $/

/** How probable an aside must be for a mention to be dropped. */
const asideLimitOf = (
  mention: Mention,
  rivals: ReadonlyArray<Mention>,
  { asking, routed }: Expectation,
  thresholds: StanceThresholds
): number => {
  const { field, kind } = mention
  if (routed === "other" || routed === "review") return thresholds.chatAside
  // "Anywhere, we will walk into town" sets no distance.
  if (routed === "any" && kind === "place") return thresholds.strayAside
  if (field !== asking && field !== routed) {
    // "A spa for Sunday" does not move the stay, and "the first, as it has a gym" does not change the search.
    const isStray = routed === "pick" || kind === "topic" ||
      (routed !== null && field === "dates" && kind !== "date" && kind !== "span")
    if (isStray) return thresholds.strayAside
    return requested.test(mention.before) && !rivals.some(isRivalOf(mention))
      ? thresholds.expectedAside
      : thresholds.aside
  }
  return !vagueKinds.includes(kind) && !rivals.some(isRivalOf(mention)) ? thresholds.expectedAside : thresholds.aside
}

/** The statements of each clause. An aside has none. */
export const statementsOf = (
  clauses: ReadonlyArray<Weighed>,
  expectation: Expectation,
  thresholds: StanceThresholds
): ReadonlyArray<ReadonlyArray<Statement>> =>
  clauses.map(({ isQuestion, mentions, stance, text }) => {
    const { asking, routed } = expectation
    const likelier = clauses.filter((other) => other.stance.aside < stance.aside).flatMap((other) => other.mentions)
    // "Is there a pool?" is about amenities too, so neither the router nor what was asked can vouch for a question.
    const expected = isQuestion ? { asking: null, routed: isField(routed) ? null : routed } : expectation
    // A clause with no clear stance gives way to a clear one about the room.
    const clearer = Math.max(stance.wants, stance.waives) >= 0.5 ? [] : likelier.filter(({ kind }) => kind === "room")
    const isDropped = (mention: Mention): boolean =>
      stance.aside >= asideLimitOf(mention, likelier, expected, thresholds) || clearer.some(isRivalOf(mention))
    if (mentions.every(isDropped)) {
      // A choice only leads to a question, so the router's word is enough for one that has no rival.
      const isChoice = routed === "pick" && !isQuestion && !likelier.some(({ kind }) => kind === "pick")
      return mentions.filter(({ kind }) => isChoice && kind === "pick")
        .map((mention) => ({ ...mention, isWanted: !mention.isNegated }))
    }

    // When the router hears no preference, "centre or airport" only lists what does not matter.
    const isEither = mentions.length === 2 && mentions.every(({ kind }) => kind === "place") &&
      /^ or (?:the )?$/.test(mentions[0]!.after)
    if (isEither && routed === "any") return mentions.map((mention) => ({ ...mention, isWanted: false }))

    // Grammar can veto a waiver: two negatives make none.
    const isNeed = mentions.some(({ before, kind }) => kind === "amenity" && deniesLack(before))
    const isLikely = stance.waives >= thresholds.waives * (1 - stance.aside)
    const isWaiver = (isLikely || (negative.test(text) && stance.waives > stance.wants)) && !isNeed
    // In "a suite and not a double" or "a suite at any price", the waiver belongs to one mention and not to all.
    const drawsWaiver = ({ isNegated, kind }: Mention): boolean => isNegated || kind === "topic" || kind === "bound"
    // Without a negative word, nobody refuses a length of stay, the only answer, or a day or sum that was asked for.
    const answers = clauses.filter((clause) => clause.mentions.some(({ field }) => field === asking))
    const isAnswer = ({ field, kind }: Mention): boolean =>
      (kind === "span" || (field === asking && (answers.length === 1 || !isOpenEnded(field)))) &&
      !negative.test(text) &&
      !/\b(?:too|without) \w/.test(text)
    const isWaived = (mention: Mention): boolean =>
      mention.kind === "amount" && above.test(mention.before) && !negative.test(text)
        ? stance.wants < thresholds.floor
        : isWaiver && (drawsWaiver(mention) || !(mentions.some(drawsWaiver) || isAnswer(mention)))
    return mentions.map((mention) => ({ ...mention, isWanted: !mention.isNegated && !isWaived(mention) }))
  })
