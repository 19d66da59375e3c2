import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Evaluator, type EvaluatorService } from "../../Evaluator.ts"
import type { Graph } from "../../graph/Graph.ts"
import { CurrentStep, type StepPlace } from "../CurrentStep.ts"
import type { Outcome } from "../Entry.ts"
import { GenerationLog } from "../Generation.ts"
import { RunError } from "../RunError.ts"
import { pathOf, type Snapshot, stepKey } from "../Snapshot.ts"
import { type Observation, type Position, positionOf, step } from "../Step.ts"
import { Allowance } from "./Allowance.ts"
import { observeAction, observeDecision, observePattern } from "./observe.ts"
import { CommitFailed, Recorder } from "./recorder.ts"
import { messageOf, type Session } from "./session.ts"
import { runShadow } from "./shadow.ts"

/** What stays the same from turn to turn. */
export interface Engine {
  readonly graph: Graph
  /** What the graph's nodes need. */
  readonly services: Context.Context<never>
  readonly maxSteps: number
}

/** Whether a run has a turn to finish before it can take an input. */
export const isMidTurn = ({ status }: Snapshot): boolean => status === "running" || status === "failed"

const placeOf = (snapshot: Snapshot): StepPlace => {
  const { createdAt, graph, run } = snapshot
  return { graph, run, node: pathOf(snapshot), key: `${stepKey(snapshot)}@${createdAt}` }
}

const stepLimitAdvice = "Look for a loop with no way out, or raise maxSteps."

/** Whether a recorded failure was the limit on a turn's steps, and so no fault of the node that it names. */
export const isStepLimit = (message: string): boolean => message.endsWith(stepLimitAdvice)

/**
 * Takes a run to its next wait or its end. All that came before a node is committed before that node observes
 * anything, so a crash costs at most the one observation in flight.
 */
export const drive = Effect.fnUntraced(function*(
  { graph, maxSteps, services }: Engine,
  session: Session,
  decodedState: unknown
): Effect.fn.Return<unknown, unknown> {
  const clock = yield* Clock.Clock
  const recorder = new Recorder(session, clock)
  const evaluator = Context.getOrUndefined(services as Context.Context<Evaluator>, Evaluator)
  const recording = (kind: "decision" | "pattern", model?: string): EvaluatorService => {
    if (evaluator === undefined) throw new Error("It needs an Evaluator, and none was provided.")
    return recorder.wrap(evaluator, kind, model)
  }
  const observe = (position: Position): Effect.Effect<Observation, unknown> => {
    const { node } = position
    if (node.kind === "action") return observeAction(node, position, stepKey(session.snapshot))
    if (node.kind === "decision") {
      // A shadow comes between the answer and its step, so the answer is committed at once, as a pattern's is.
      return observeDecision(node, position, recording(node.trial?.share === "shadow" ? "pattern" : "decision"))
    }
    if (node.kind === "pattern") return observePattern(node, position, recording(node.kind, node.model), clock)
    return Effect.undefined
  }

  const allowance = new Allowance()
  let state = decodedState
  // An action's outcome, from when it returns until its step is recorded.
  let unrecorded: Outcome | undefined
  let isCommitting = false

  const steps = Effect.gen(function*() {
    for (let taken = 0; isMidTurn(session.snapshot); taken++) {
      const { snapshot } = session
      const node = pathOf(snapshot)
      if (taken >= maxSteps) {
        const message = `The turn took ${maxSteps} steps without a wait, and stopped at "${node}". ${stepLimitAdvice}`
        return yield* new RunError({ reason: "TooManySteps", run: snapshot.run, node, message })
      }
      const position = positionOf(graph, snapshot, state)
      const { kind } = position.node
      let observation: Observation = snapshot.outcome && { outcome: snapshot.outcome }
      if (observation === undefined && kind !== "step" && kind !== "subgraph") {
        isCommitting = true
        yield* session.commit
        isCommitting = false
        observation = yield* observe(position)
        unrecorded = observation && "outcome" in observation ? observation.outcome : undefined
      }
      const { state: next, ...stepped } = step(position, observation)
      allowance.spend(snapshot, stepped.move)
      const { trial } = position
      const shadow = trial && (yield* runShadow(position, { observation, move: stepped.move }, evaluator!))
      const at = clock.currentTimeMillisUnsafe()
      const outcome = unrecorded
      session.add({ type: "step", at, node, step: snapshot.step, kind, outcome, trial, shadow, ...stepped })
      state = next
      unrecorded = undefined
    }
  })

  const logged = services.pipe(
    Context.add(GenerationLog, recorder.generated),
    Context.add(CurrentStep, () => placeOf(session.snapshot))
  )
  const forActions = evaluator ? Context.add(logged, Evaluator, recorder.wrap(evaluator, "action")) : logged
  const exit = yield* Effect.exit(Effect.provideContext(steps, forActions))
  if (Exit.isSuccess(exit)) return yield* Effect.as(session.commit, state)

  const { cause } = exit
  const thrown = Cause.squash(cause)
  if (thrown instanceof CommitFailed) return yield* thrown.error
  if (isCommitting || Cause.hasInterruptsOnly(cause)) return yield* Effect.failCause(cause)

  const { run, step: failedStep } = session.snapshot
  const node = pathOf(session.snapshot)
  const message = messageOf(thrown)
  session.add({
    type: "failed",
    at: clock.currentTimeMillisUnsafe(),
    node,
    step: failedStep,
    message,
    outcome: unrecorded
  })
  yield* session.commit
  if (Cause.hasFails(cause)) return yield* Effect.failCause(cause)
  return yield* new RunError({
    reason: "NodeFailed",
    run,
    node,
    cause: thrown,
    message: `Node "${node}" failed. ${message}`
  })
})
