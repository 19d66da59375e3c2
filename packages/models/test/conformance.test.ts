import { Evaluator, labelsOf, Wrap } from "decigraph"
import { Embedded } from "decigraph/embedded"
import {
  chatPrefixes,
  fromDecisionModel,
  layerRemoteEvaluator,
  layerRemoteGenerator,
  remotePrefixes,
  toDecisionModel
} from "decigraph/models"
import { modelDown, scripted, scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { evaluatorConformance, generatorConformance } from "./conformance.ts"
import { serve } from "./mockServer.ts"
import { toyProvider, toyWeights, toyWriting } from "./toyProvider.ts"

const onMock = <A, E>(make: (options: { baseUrl: string; apiKey: string }) => Layer.Layer<A, E>): Layer.Layer<A, E> =>
  Layer.unwrap(Effect.map(serve(toyProvider), ({ baseUrl }) => make({ baseUrl, apiKey: "test-key" })))

for (const model of [...remotePrefixes.map((prefix) => `${prefix}:toy`), "openai:gpt-6-luna"]) {
  evaluatorConformance(model, onMock((options) => layerRemoteEvaluator(model, options)))
}
for (const model of chatPrefixes.map((prefix) => `${prefix}:toy`)) {
  generatorConformance(model, onMock((options) => layerRemoteGenerator(model, options)))
}

const toy = scripted(({ facts, questions }) =>
  Object.fromEntries(
    Object.entries(questions).map(([name, question]) => {
      const weights = toyWeights(facts, question)
      return [name, Object.fromEntries(labelsOf(question).map((label, index) => [label, weights[index]!]))]
    })
  )
)
evaluatorConformance("a script", toy.layer)
generatorConformance(
  "a script",
  scriptedGenerator(({ jsonSchema }) => jsonSchema ? toyWriting.value : toyWriting.text).layer
)

evaluatorConformance(
  "a round trip through Effect's DecisionModel",
  Layer.effect(Evaluator, Effect.map(toDecisionModel, (model) => fromDecisionModel(model, "effect")))
    .pipe(Layer.provide(toy.layer))
)

evaluatorConformance(
  "every wrapper at once",
  Wrap.layer(
    Wrap.timeout("1 minute"),
    Wrap.retry({ delay: 0 }),
    Wrap.fallback(toy),
    Wrap.limit({ concurrency: 2, perSecond: 1000 }),
    Wrap.cache(),
    Wrap.budget({ calls: 100, tokens: 1e6, time: "1 minute" })
  ).pipe(Layer.provide(scripted(modelDown).layer))
)

evaluatorConformance("the embedded model", Embedded.layer())
