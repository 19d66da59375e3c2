import { EvaluatorError, Graph, Ledger } from "decigraph"
import { cascade, clarifyGraph, descend } from "decigraph/patterns"
import { harness, modelDown, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { expect, it } from "vitest"
import { failure, runOn, team, tooLong } from "./support.ts"

const Job = Graph.define("job", { state: Schema.Struct({}), initial: {}, start: "work", nodes: { work: { to: [] } } })
const jobOf = (pattern, model?) =>
  Job.build({
    work: Job.pattern("work", {
      run: () => pattern,
      model,
      handle: ({ finish }) => finish(),
      fallback: ({ finish }) => finish()
    })
  })

const unsureCalls = async (script, graph, input?) => {
  const played = Effect.flatMap(harness(graph, { input }), (run) => Effect.andThen(run.start, run.inspect))
  const { entries } = await runOn(scripted(script), played)
  return Ledger.decisionsOf("test", entries).map(({ unsure }) => unsure)
}

const stages = [{ atLeast: 0.5, margin: 0.2 }, { model: "large", atLeast: 0.8 }]
const cascading = cascade({ facts: "A ticket", question: team, stages })

it("counts as unsure just the calls that left a pattern so, with no threshold on the node", async () => {
  const close = { choice: { sales: 0.5, tech: 0.4 } }
  expect(await unsureCalls([close, { choice: "tech" }], jobOf(cascading, "small"))).toEqual([true, false])
  expect(await unsureCalls([close, modelDown], jobOf(cascading))).toEqual([true, false])

  const children = (node) => [`${node}a`, `${node}b`]
  const descent = descend({ facts: "x", question: "Where?", root: "", children, atLeast: 0.8, maxDepth: 3 })
  expect(await unsureCalls([{ node: "item_0" }, { node: { item_0: 0.6 } }], jobOf(descent))).toEqual([false, true])

  expect(await unsureCalls(close, clarifyGraph({ question: team, atLeast: 0.8, maxTurns: 1 }), "Hm")).toEqual([true])
})

it("knows the cost of a failed call only if it was reported, or no model read the request", async () => {
  const paid = new EvaluatorError({ reason: "InvalidReply", message: "Garbled.", usage: { cost: 2 } })
  const usageAfter = async (error) => (await failure(error, cascading)).usage
  expect(await usageAfter(modelDown)).toEqual({ evaluations: 1, reads: 0 })
  expect(await usageAfter(paid)).toEqual({ evaluations: 1, reads: 0, cost: 2 })
  expect(await usageAfter(tooLong)).toMatchObject({ cost: 0, inputTokens: 0 })
})
