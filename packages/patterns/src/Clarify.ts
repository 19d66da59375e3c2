import type { AnswerTo, ChoiceQuestion, Evaluator, FactKey } from "decigraph"
import * as Effect from "effect/Effect"
import { faultOfSettings, takeTurn } from "./internal/clarifying.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"

/** The labels of a choice, as its answer spells them. */
export type LabelOf<Q extends ChoiceQuestion> = `${Extract<keyof Q["criteria"], string | number>}`

/** A question put to the person, and their reply. */
export interface Exchange {
  readonly asked: string
  readonly reply: string
}

/** What `clarify` and `clarifyGraph` both take. */
export interface ClarifySettings<Q extends ChoiceQuestion> extends CommonOptions {
  readonly question: Q
  /** The top label's probability from which the answer is final. */
  readonly atLeast: number
  /** The most questions to put to the person. */
  readonly maxTurns: number
  /** How many of the strongest labels to ask the person about. Default: 2. */
  readonly keep?: number | undefined
  /** Words the question, given those labels, the strongest first. Default: `Do you mean "A" or "B"?`. */
  readonly word?:
    | ((labels: NoInfer<readonly [LabelOf<Q>, LabelOf<Q>, ...Array<LabelOf<Q>>]>) => string)
    | undefined
}

/** A choice, its facts, and a way to reach the person. */
export interface ClarifyOptions<F, Q extends ChoiceQuestion, R> extends ClarifySettings<Q> {
  /** The exchanges join them as the field `clarification`. Facts that are not an object move to `message`. */
  readonly facts: F
  /** Puts a question to the person, and gives their reply. */
  readonly ask: (question: string) => Effect.Effect<string, unknown, R>
}

/** The last answer, and what the person was asked. Only a budget of 0 leaves no answer. */
export type Clarified<Answer> =
  & Account
  & { readonly exchanges: ReadonlyArray<Exchange> }
  & (
    | { readonly reason: "sure" | "unsure"; readonly answer: Answer }
    | { readonly reason: "budget"; readonly answer: Answer | undefined }
  )

/**
 * Asks a choice, and while the answer is unsure, asks the person about the strongest labels and evaluates again. Each
 * evaluation has every label, so "neither" is a useful reply. It makes at most `maxTurns + 1` evaluations. In a graph
 * use `clarifyGraph`, whose waits are stored.
 */
export const clarify: <F, const Q extends ChoiceQuestion<ChoiceQuestion["criteria"], FactKey<F>>, R = never>(
  options: ClarifyOptions<F, Q, R>
) => Effect.Effect<Clarified<AnswerTo<Q>>, PatternError, Evaluator | R> = Effect.fnUntraced(
  function*<F, Q extends ChoiceQuestion, R>(options: ClarifyOptions<F, Q, R>) {
    const settings = options as ClarifySettings<ChoiceQuestion>
    const tally = new Tally("clarify", options)
    yield* tally.refuse(faultOfSettings(settings))
    let exchanges: ReadonlyArray<Exchange> = []
    while (true) {
      const next = yield* takeTurn(tally, settings, options.facts, exchanges)
      if ("result" in next) return next.result as Clarified<AnswerTo<Q>>
      const reply = yield* tally.callback("Asking the person", options.ask(next.ask))
      exchanges = [...exchanges, { asked: next.ask, reply }]
    }
  }
)
