import { EvaluatorError } from "decigraph"
import * as Effect from "effect/Effect"
import { weighQuestion } from "../readout/index.ts"
import type { Asked } from "../readout/prompts.ts"
import type { Models, Reading } from "./Models.ts"
import { isAskedInForeignScript, isInForeignScript } from "./script.ts"

/** The models' own answer to one question. */
export interface Opinion {
  readonly probabilities: ReadonlyArray<number>
  /** The reader's hidden state on the facts. */
  readonly hidden: Float32Array
  /** How many tokens the reader read. */
  readonly tokens: number
}

const unreadable = (what: string): Effect.Effect<never, EvaluatorError> =>
  Effect.fail(
    new EvaluatorError({
      reason: "UnsupportedText",
      message: `${what} mostly in a script that the embedded model cannot read. It reads English, in Latin letters: ` +
        "translate the text, or use a multilingual model."
    })
  )

/** Refuses facts that the models would see only as unknown tokens. */
export const requireReadable = ({ facts, question }: Asked): Effect.Effect<void, EvaluatorError> =>
  isInForeignScript(facts, question) ? unreadable("The facts are") : Effect.void

/** Refuses such a question. One that examples teach needs no such check, since a head does not read it. */
export const requireReadableQuestion = ({ question }: Asked): Effect.Effect<void, EvaluatorError> =>
  isAskedInForeignScript(question) ? unreadable("The question is") : Effect.void

/** Puts a question to the readout, and keeps what its reads leave behind. */
export const ask = Effect.fnUntraced(
  function*(models: Models, asked: Asked): Effect.fn.Return<Opinion, EvaluatorError> {
    const readings: Array<Reading> = []
    const keeping = (read: Models["read"]): Models["read"] => (prompt, labels) =>
      Effect.tap(read(prompt, labels), (reading) => Effect.sync(() => readings.push(reading)))
    const watched = { ...models, read: keeping(models.read), score: keeping(models.score) }
    const probabilities = yield* weighQuestion(watched, asked)
    return {
      probabilities,
      hidden: readings.at(-1)!.hidden,
      tokens: readings.reduce((sum, { tokens }) => sum + tokens, 0)
    }
  }
)
