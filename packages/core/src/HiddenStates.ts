import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { EvaluatorReply, EvaluatorRequest } from "./Evaluator.ts"
import type { EvaluatorError } from "./EvaluatorError.ts"

/** A reply, with the model's last hidden state on each question that it read. */
export interface ReplyWithStates extends EvaluatorReply {
  readonly states: { readonly [question: string]: Float32Array | undefined }
}

/** A model that shows its hidden states. */
export interface HiddenStatesService {
  /** The model's name, as `EvaluatorService.model` has it. */
  readonly model: string
  /** Equal to the identity of the evaluator whose states these are. */
  readonly identity: Effect.Effect<string, EvaluatorError>
  /** Answers as that evaluator does, at the same cost. */
  readonly weigh: (request: EvaluatorRequest) => Effect.Effect<ReplyWithStates, EvaluatorError>
}

/** An optional service, with which learning can also fit a head on the model's hidden state. */
export class HiddenStates extends Context.Service<HiddenStates, HiddenStatesService>()("decigraph/HiddenStates") {}
