import { evaluate, Graph, noul } from "decigraph"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { expect, it } from "vitest"
import { serve } from "./support.ts"

const Words = Graph.define("words", {
  state: Schema.Struct({}),
  initial: {},
  start: "read",
  nodes: { read: { to: ["read"] } }
})

const words = Words.build({
  read: Words.pattern("read", {
    thresholds: { isKind: 0.8 },
    run: ({ message }) =>
      Effect.forEach(message.split(" "), (facts) => evaluate({ facts, questions: { isKind: noul("Is it kind?") } })),
    handle: ({ ask }) => ask("read", "More?"),
    fallback: ({ ask }) => ask("read", "Again?")
  })
})

it("counts a pattern's visit as unsure once if any of its calls was", async () => {
  const model = scripted(({ facts }) => ({ isKind: facts === "hm" ? 0.6 : 0.9 }))
  await using server = await serve({ app: words, model })
  for (const message of ["thanks hm hm", "thanks"]) await server.post("/v1/runs", { message })
  expect((await server.get("/v1/graph/traffic")).body.nodes).toMatchObject([{ visits: 2, unsure: 1 }])
})
