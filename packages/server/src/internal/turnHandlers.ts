import type { Entry } from "decigraph"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { Caller } from "../api/Access.ts"
import { Api } from "../api/Api.ts"
import type { Problem } from "../api/Problem.ts"
import { Decide, Send, Signal, Start, type Turn, type TurnEvent } from "../api/turns.ts"
import { bodyReader } from "./body.ts"
import { asJson, problemFor, refuse } from "./replies.ts"
import { saidIn } from "./runDetail.ts"
import type { Site } from "./Site.ts"
import type { Call } from "./turnTaker.ts"

/** With no `run`, a start's `id` names its run, so it must be one that no other caller would pick or guess. */
const shortestStartId = 16

const eventsOf = (entry: Entry, isOperator: boolean): Array<TurnEvent> => [
  ...isOperator ? [asJson(entry)] : [],
  ...saidIn(entry).map((text) => ({ type: "said" as const, text }))
]

/** The handlers of the routes that take a turn. */
export const turnHandlers = ({ keys, limits, takeTurn, workload }: Site) => {
  const readStart = bodyReader(Start, limits)
  const readSend = bodyReader(Send, limits)
  const readDecide = bodyReader(Decide, limits)
  const readSignal = bodyReader(Signal, limits)

  const startCall = Effect.gen(function*() {
    const { isOperator } = yield* Caller
    const body = yield* readStart
    const { id, input, run } = body
    if (!isOperator && (run !== undefined || input !== undefined)) {
      return yield* refuse("Forbidden", `The chat key may not choose a run's "run" or "input".`)
    }
    if (run === undefined && id !== undefined && id.length < shortestStartId) {
      return yield* refuse("BadRequest", `A start with no "run" needs an "id" of its own, such as a UUID, or none.`)
    }
    const named = id === undefined ? crypto.randomUUID() : keys.sign(`start ${isOperator}`, id).slice(0, 32)
    return { ...body, type: "start", run: run ?? named } satisfies Call
  })
  const sendCall = (run: string) => Effect.map(readSend, (body): Call => ({ ...body, type: "send", run }))

  const turnOf = (call: Call, onEntry?: (entry: Entry) => void): Effect.Effect<Turn, Problem> =>
    Effect.map(
      takeTurn(call, onEntry),
      (turn) => call.type === "start" && keys.isRequired ? { ...turn, token: keys.tokenOf(turn.run) } : turn
    )

  const take = (call: Call): Effect.Effect<Turn, Problem> => workload.take(call.run, turnOf(call))

  const stream = Effect.fnUntraced(function*(call: Call): Effect.fn.Return<Stream.Stream<TurnEvent>, Problem, Caller> {
    const { isOperator } = yield* Caller
    const events = yield* Queue.unbounded<TurnEvent, Cause.Done>()
    yield* workload.fork(
      call.run,
      turnOf(call, (entry) => void Queue.offerAllUnsafe(events, eventsOf(entry, isOperator))).pipe(
        Effect.matchEffect({
          onSuccess: (turn) => Queue.offer(events, { type: "turn", turn }),
          onFailure: (problem) => Queue.offer(events, { type: "error", error: problemFor(isOperator, problem) })
        }),
        Queue.into(events)
      )
    )
    return Stream.fromQueue(events)
  })

  return HttpApiBuilder.group(Api, "turns", (handlers) =>
    handlers
      .handleRaw("start", () => Effect.flatMap(startCall, take))
      .handleRaw("startStream", () => Effect.flatMap(startCall, stream))
      .handleRaw("send", ({ params }) => Effect.flatMap(sendCall(params.run), take))
      .handleRaw("sendStream", ({ params }) => Effect.flatMap(sendCall(params.run), stream))
      .handleRaw(
        "decide",
        ({ params }) => Effect.flatMap(readDecide, (body) => take({ ...body, ...params, type: "decide" }))
      )
      .handleRaw(
        "signal",
        ({ params }) => Effect.flatMap(readSignal, (body) => take({ ...body, ...params, type: "signal" }))
      )
      .handle("resume", ({ params }) => take({ ...params, type: "resume" }))
      .handle("latest", ({ params }) => takeTurn({ ...params, type: "get" })))
}
