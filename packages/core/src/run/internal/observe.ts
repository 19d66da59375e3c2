import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Schedule from "effect/Schedule"
import { answersFrom, prepareRequest } from "../../Evaluate.ts"
import { Evaluator, type EvaluatorRequest, type EvaluatorService } from "../../Evaluator.ts"
import { EvaluatorError } from "../../EvaluatorError.ts"
import { hashOfRequest } from "../../Fingerprint.ts"
import type { NodeDefinition } from "../../graph/Node.ts"
import { DoubtLog } from "../Doubt.ts"
import type { Outcome } from "../Entry.ts"
import type { Observation, Position } from "../Step.ts"
import { encode } from "./codecs.ts"
import { messageOf } from "./session.ts"

// The impure half of each kind of node. A mistake by the graph's author is a defect here, and never reaches a fallback.

type NodeOf<Kind> = Extract<NodeDefinition, { readonly kind: Kind }>

/** Asks a decision's questions. */
export const observeDecision = Effect.fnUntraced(function*(
  node: NodeOf<"decision">,
  { view }: Position,
  evaluator: EvaluatorService
): Effect.fn.Return<Observation> {
  const request = yield* Effect.orDie(prepareRequest({
    facts: node.facts.select(view),
    schema: node.facts.schema,
    questions: typeof node.questions === "function" ? node.questions(view) : node.questions,
    guidance: node.guidance,
    variables: node.variables?.(view),
    examples: node.examples,
    model: node.model
  }))
  return yield* Effect.match(evaluator.weigh(request), {
    onSuccess: ({ weights }) => ({ answers: answersFrom(request.questions, weights) }),
    onFailure: (error) => ({ error })
  })
})

/** Tells the recorded time of day, but still measures and sleeps in real time, so that timeouts work. */
const stoppedAt = (now: number, clock: Clock.Clock): Clock.Clock => {
  const nanos = BigInt(Math.round(now)) * 1_000_000n
  return {
    currentTimeMillisUnsafe: () => now,
    currentTimeMillis: Effect.succeed(now),
    currentTimeNanosUnsafe: () => nanos,
    currentTimeNanos: Effect.succeed(nanos),
    monotonicTimeNanosUnsafe: () => clock.monotonicTimeNanosUnsafe(),
    monotonicTimeNanos: clock.monotonicTimeNanos,
    sleep: (duration) => clock.sleep(duration)
  }
}

/** Whether an error, or the one that it wraps, is a mistake in the guidance or the examples. */
const isMistake = (error: unknown): boolean =>
  [error, (Object(error) as Error).cause].some((found) => found instanceof EvaluatorError && found.part !== undefined)

/** Runs a pattern so that, given the same answers, it does the same again. */
export const observePattern = (
  node: NodeOf<"pattern">,
  { view }: Position,
  evaluator: EvaluatorService,
  clock: Clock.Clock
): Effect.Effect<Observation> =>
  Effect.suspend(() => {
    let latest: EvaluatorRequest | undefined
    let doubted: ReadonlyArray<string> | undefined
    const doubt = (): void => {
      // The hash is the one that the recorder gives the call.
      if (latest) doubted = [...doubted ?? [], hashOfRequest({ ...latest, model: latest.model ?? node.model })]
    }
    return node.run({ ...view, thresholds: node.thresholds ?? {} }).pipe(
      Effect.provideService(Evaluator, { ...evaluator, weigh: (request) => evaluator.weigh(latest = request) }),
      Effect.provideService(DoubtLog, doubt),
      Effect.provideService(Clock.Clock, stoppedAt(view.now, clock)),
      Random.withSeed(view.seed),
      Effect.map((result) => ({ result, doubted })),
      Effect.catch((error) => isMistake(error) ? Effect.die(error) : Effect.succeed({ error, doubted }))
    )
  })

const backoff = Schedule.exponential("100 millis")

const tagOf = (error: unknown): string => {
  const { _tag, name } = Object(error) as { readonly _tag?: unknown; readonly name?: unknown }
  return [_tag, name].find((text) => typeof text === "string") ?? "Error"
}

/** What an action's function threw, or its Promise rejected with. No type declares it. */
class Thrown {
  readonly value: unknown
  constructor(value: unknown) {
    this.value = value
  }
}

const tryAction = (node: NodeOf<"action">, view: Position["view"], key: string): Effect.Effect<unknown, unknown> =>
  Effect.suspend(() => {
    const controller = new AbortController()
    const thrown = (value: unknown): Thrown => new Thrown(value)
    return Effect.try({ try: () => node.run(Object.assign({ key, signal: controller.signal }, view)), catch: thrown })
      .pipe(
        Effect.flatMap((given) =>
          Effect.isEffect(given) ? given : Effect.tryPromise({ try: async () => given, catch: thrown })
        ),
        Effect.onInterrupt(() => Effect.sync(() => controller.abort()))
      )
  })

/** Runs an action, with its timeout and retries. It fails only if it has no failure edge. */
export const observeAction = (
  node: NodeOf<"action">,
  { shape, view }: Position,
  key: string
): Effect.Effect<{ readonly outcome: Outcome }, unknown> => {
  let run = tryAction(node, view, key)
  if (node.timeout !== undefined) run = Effect.timeout(run, node.timeout)
  if (node.retries) run = Effect.retry(run, { times: node.retries, schedule: backoff })
  return Effect.matchEffect(run, {
    onSuccess: (result) => Effect.sync(() => ({ outcome: { value: encode("The result", shape.result, result) } })),
    onFailure: (failure) => {
      const error = failure instanceof Thrown ? failure.value : failure
      if (node.onFailure === undefined) return failure instanceof Thrown ? Effect.die(error) : Effect.fail(error)
      return Effect.succeed({ outcome: { failure: { tag: tagOf(error), message: messageOf(error) } } })
    }
  })
}
