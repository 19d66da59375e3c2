import * as Cause from "effect/Cause"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { weighChecked } from "../../Evaluate.ts"
import type { EvaluatorService } from "../../Evaluator.ts"
import { altered } from "../../graph/internal/trial.ts"
import type { Move, Shadow } from "../Entry.ts"
import { type Observation, type Position, step } from "../Step.ts"
import { observeDecision } from "./observe.ts"
import { storable } from "./recorder.ts"
import { messageOf } from "./session.ts"

const defaultTimeout = "5 seconds"

/**
 * Tries a node's shadow on what the node has just decided, and gives what to record of it. It runs second, so that it
 * takes no place in a queue from the real call, and whatever goes wrong in it ends up in the record.
 */
export const runShadow = Effect.fnUntraced(function*(
  position: Position,
  real: { readonly observation: Observation; readonly move: Move },
  evaluator: EvaluatorService
): Effect.fn.Return<Shadow | undefined> {
  const { node } = position
  if (node.kind !== "decision" || node.trial?.share !== "shadow") return undefined
  const { examples, guidance, model, timeout = defaultTimeout } = node.trial
  const variant = altered(node, node.trial)
  const asksAgain = (guidance ?? model ?? examples) !== undefined
  let call: Shadow["call"] = asksAgain ? { model: variant.model ?? evaluator.model, usage: {}, ms: 0 } : undefined
  let error: string | undefined

  const weigh: EvaluatorService["weigh"] = (request) =>
    weighChecked(evaluator, request).pipe(
      Effect.tap(({ attempts = 1, usage, weights }) =>
        Effect.sync(() => call = { ...call!, weights, usage: storable(usage), attempts })
      ),
      Effect.tapError(({ attempts, message, usage }) =>
        Effect.sync(() => {
          error = message
          call = { ...call!, usage: storable(usage), attempts }
        })
      )
    )
  const observe = asksAgain
    ? Effect.suspend(() => observeDecision(variant, position, { ...evaluator, weigh })).pipe(
      Effect.timeoutOrElse({ duration: timeout, orElse: () => Effect.die(new Error("The shadow ran out of time.")) })
    )
    : Effect.succeed(real.observation)
  const decide = Effect.map(observe, (observation) => step({ ...position, node: variant }, observation))
  const [took, exit] = yield* Effect.timed(Effect.exit(decide))

  const stepped = Exit.isSuccess(exit) ? exit.value : undefined
  return {
    call: call && { ...call, ms: Math.round(Duration.toMillis(took) * 100) / 100 },
    error: Exit.isSuccess(exit) ? error : messageOf(Cause.squash(exit.cause)),
    thresholds: variant.thresholds,
    fellBack: stepped?.fellBack,
    agrees: JSON.stringify(stepped?.move) === JSON.stringify(real.move)
  }
})
