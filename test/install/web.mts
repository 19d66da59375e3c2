// What a page or an edge function would hold: a graph on a remote model.
import { Graph, Journal, noul, Runner } from "decigraph"
import { layerRemoteEvaluator } from "decigraph/models"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

export * as Patterns from "decigraph/patterns"

const Alarm = Graph.define("alarm", {
  state: Schema.Struct({}),
  initial: {},
  output: Schema.Unknown,
  start: "judge",
  nodes: { judge: { to: [] } }
})

export const judge = (baseUrl: string, guidance: string, message: string): Promise<unknown> => {
  const graph = Alarm.build({
    judge: Alarm.decision("judge", {
      questions: { urgent: noul("Is it urgent?") },
      guidance,
      facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
      handle: ({ answers, finish }) => finish(answers.urgent.noul),
      fallback: ({ error, finish }) => finish(error.message)
    })
  })
  return Runner.make(graph).pipe(
    Effect.flatMap((runner) => runner.start({ message })),
    Effect.map(({ output }) => output),
    Effect.provide([layerRemoteEvaluator("systemone:test", { baseUrl }), Journal.layerMemory]),
    Effect.runPromise
  )
}
