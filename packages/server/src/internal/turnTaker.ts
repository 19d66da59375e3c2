import {
  type App,
  type AppServices,
  type Entry,
  type Journal,
  type Json,
  RunError,
  streamTurn,
  type Turn as DecodedTurn
} from "decigraph"
import { messageOf, runnerOf, turnEncoder } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Problem } from "../api/Problem.ts"
import type { Decide, Send, Signal, Start, Turn } from "../api/turns.ts"
import { asJson, problemOf, refuse } from "./replies.ts"

/** What is asked of a run, as JSON, so that it can go to another node. `recover` resumes any but a failed run. */
export type Call =
  & { readonly run: string; readonly id?: string | undefined }
  & (
    | { readonly type: "start" } & typeof Start.Type
    | { readonly type: "send" } & typeof Send.Type
    | { readonly type: "decide" } & typeof Decide.Type
    | { readonly type: "signal" } & typeof Signal.Type
    | { readonly type: "resume" | "recover" | "get" }
  )

/** Carries out a call, here or in the cluster. `onEntry` hears each entry once it is committed. */
export type TurnTaker = (call: Call, onEntry?: (entry: Entry) => void) => Effect.Effect<Turn, Problem>

/** Takes an app's turns in this process. */
export const makeTurnTaker = Effect.fnUntraced(function*(
  app: App
): Effect.fn.Return<TurnTaker, unknown, AppServices | Journal | Scope.Scope> {
  const runner = yield* runnerOf(app)
  const { nodes, start } = app.graph.definition
  const encodeTurn = turnEncoder(app)
  const decodeInput = Schema.decodeUnknownEffect(Schema.toCodecJson(nodes[start]!.input ?? Schema.Never))

  const inputOf = (json: Json | undefined): Effect.Effect<unknown, RunError> =>
    json === undefined ? Effect.succeed(app.input) : Effect.mapError(
      decodeInput(json),
      ({ message }) => new RunError({ reason: "InvalidInput", message: `The start input is not valid: ${message}` })
    )

  const carryOut = (call: Call): Effect.Effect<DecodedTurn, unknown> => {
    switch (call.type) {
      case "start":
        return Effect.flatMap(inputOf(call.input), (input) => runner.start({ ...call, input }))
      case "send":
        return runner.send(call.run, call.message, call)
      case "decide":
        return runner.decide(call.run, call)
      case "signal":
        return runner.signal(call.run, call)
      case "resume":
        return runner.resume(call.run)
      case "recover":
        return Effect.flatMap(
          runner.get(call.run),
          (turn) => turn.status === "failed" ? Effect.succeed(turn) : runner.resume(call.run)
        )
      case "get":
        return runner.get(call.run)
    }
  }

  const watched = (call: Call, onEntry: (entry: Entry) => void): Effect.Effect<DecodedTurn, unknown> =>
    streamTurn(carryOut(call)).pipe(
      Stream.tap((event) => Effect.sync(() => event.type === "turn" || onEntry(event))),
      Stream.filter((event) => event.type === "turn"),
      Stream.runCollect,
      Effect.map(([last]) => last!.turn)
    )

  return (call, onEntry) =>
    Effect.mapBoth(onEntry ? watched(call, onEntry) : carryOut(call), {
      onSuccess: (turn): Turn => asJson(encodeTurn(turn)),
      onFailure: (error): Problem =>
        error instanceof RunError
          ? problemOf(error)
          : { reason: "NodeFailed", run: call.run, message: `A node failed. ${messageOf(error)}` }
    })
})

/** The refusal of a route that needs an app, on a server that has none. */
export const noApp: Effect.Effect<never, Problem> = refuse(
  "NotFound",
  "This server has no graph. Start it with one: decigraph serve APP."
)
