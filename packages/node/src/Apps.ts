import {
  type App,
  type AppServices,
  type Codec,
  type Graph,
  type Journal,
  type Json,
  Runner,
  type Turn
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { stat } from "node:fs/promises"
import { pathToFileURL } from "node:url"
import { InputError } from "./InputError.ts"
import { unreadable } from "./internal/text.ts"
import { messageOf } from "./Main.ts"

const isGraph = (value: unknown): value is Graph.Graph => (value as Graph.Graph | undefined)?.nodes instanceof Map

/** An app as it is, or a graph as an app that needs nothing more. */
export const appOf = (app: App | Graph.Graph): App => isGraph(app) ? { graph: app } : app

/** Imports a module whose default export is an app or a graph. */
export const loadApp = Effect.fnUntraced(function*(file: string): Effect.fn.Return<App, InputError> {
  const found = yield* Effect.tryPromise({ try: () => stat(file), catch: (cause) => unreadable(file, cause) })
  if (found.isDirectory()) return yield* unreadable(file, { code: "EISDIR" })
  const { default: exported } = yield* Effect.tryPromise({
    try: (): Promise<{ readonly default?: App | Graph.Graph }> => import(pathToFileURL(file).href),
    catch: (cause) => new InputError({ message: `${file} could not be loaded: ${messageOf(cause)}` })
  })
  if (isGraph(exported) || isGraph(exported?.graph)) return appOf(exported)
  return yield* new InputError({
    message: `${file} has no app. Its default export must be defineApp({ graph }), or a graph that build() made.`
  })
})

/** Makes an app's runner. The app's own services last as long as the scope. */
export const runnerOf = Effect.fnUntraced(function*<O, State, E>(
  app: App<Graph.Graph<never, O, State, E>>
): Effect.fn.Return<Runner.Runner<unknown, Turn<State, O>, E>, unknown, AppServices | Journal | Scope.Scope> {
  // `defineApp` has checked that the layer and the input fit the graph.
  const graph = app.graph as Graph.Graph<unknown, O, State, E, AppServices>
  return yield* Effect.provide(Runner.make(graph, app), yield* Layer.build(app.layer ?? Layer.empty))
})

const encoderOf = (schema: Codec): (value: unknown) => Json => Schema.encodeUnknownSync(Schema.toCodecJson(schema))

/** Gives an app's turns their state and output as JSON. Decoded, they may hold a `Set` or a `bigint`. */
export const turnEncoder = ({ graph: { definition } }: App): (turn: Turn) => Turn<Json, Json> => {
  const encodeState = encoderOf(definition.state)
  const encodeOutput = definition.output && encoderOf(definition.output)
  return (turn) => ({
    ...turn,
    state: encodeState(turn.state),
    output: turn.status === "finished" ? encodeOutput?.(turn.output) : undefined
  })
}
