import type { QuestionMap } from "decigraph"
import { type InputError, readLearned, type Settings } from "decigraph/node"
import * as Effect from "effect/Effect"
import { refuse } from "./options.ts"

/** Refuses a learned file that is stale for the questions, or would answer none of them. */
export const checkLearned = Effect.fnUntraced(
  function*({ learned }: Settings, questions: QuestionMap): Effect.fn.Return<void, InputError> {
    if (learned === undefined) return
    const { Learned } = yield* Effect.promise(() => import("decigraph/tuning"))
    const fault = Learned.faultFor(yield* readLearned(learned), questions)
    if (fault !== undefined) return yield* refuse(`${learned}: ${fault}`)
  }
)
