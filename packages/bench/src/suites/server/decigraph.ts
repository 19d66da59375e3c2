import { choice, Evaluator, Generator, Graph, match, noUsage } from "decigraph"
import { layerEvaluator } from "decigraph/node"
import { Server } from "decigraph/server"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { type Setup, weightsFor } from "./work.ts"

const Desk = Graph.define("desk", {
  state: Schema.Struct({ turns: Schema.Int, bookings: Schema.Int }),
  initial: { turns: 0, bookings: 0 },
  start: "route",
  nodes: { route: { to: ["route", "book"] }, book: { result: Schema.Int, to: ["route"] } }
})

const route = Desk.decision("route", {
  questions: { intent: choice("What do they want?", { book: "To book", browse: "To look around" }) },
  facts: { schema: Schema.String, select: ({ message }) => message },
  thresholds: { intent: 0.8 },
  handle: ({ answers, ask, go, state, thresholds }) =>
    match(answers.intent, {
      atLeast: thresholds.intent,
      cases: { book: () => go("book"), browse: () => ask("route", "Which one?") },
      unsure: () => ask("route", "Pardon?")
    }).set({ turns: state.turns + 1 }),
  fallback: ({ ask }) => ask("route", "Sorry.")
})

const book = Desk.action("book", {
  run: ({ state }) => Effect.succeed(state.bookings + 1),
  handle: ({ ask, result }) => ask("route", "Booked.").set({ bookings: result })
})

// The script of decigraph/testing keeps every request, which would count as a leak.
const script = Evaluator.backend({
  model: "script",
  weigh: ({ facts }) =>
    Effect.succeed({ weights: { intent: weightsFor(facts as string) }, model: "script", usage: noUsage })
})

/** Our server with its defaults, and a key to check. Gives its URL. */
export const listen = Effect.fnUntraced(function*(setup: Setup): Effect.fn.Return<string, unknown, Scope.Scope> {
  const evaluator = setup.hasRealModel ? layerEvaluator() : Evaluator.layer(script)
  const services = Layer.mergeAll(evaluator, Generator.layer(Generator.none), Store.layer(setup.file, setup))
  const listening = Server.listen({ app: Desk.build({ route, book }), port: 0, key: "bench" })
  return (yield* Effect.provideContext(listening, yield* Layer.build(services))).url
})
