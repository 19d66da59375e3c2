// A script stands in for the model, so these tests check your code, and need no download.
import { branchCoverage, harness, modelDown, type Script, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import assert from "node:assert/strict"
import { test } from "node:test"
import { triage } from "./triage.mts"

/** Plays a conversation, and gives how each turn ended: with an output, or still waiting. */
const outcomes = async (script: Script, messages: ReadonlyArray<string>): Promise<ReadonlyArray<string>> => {
  const conversation = Effect.flatMap(harness(triage), (run) => run.play(messages))
  const turns = await Effect.runPromise(Effect.provide(conversation, scripted(script).layer))
  return turns.map(({ output, status }) => output ?? status)
}

await test("a sure answer goes to its team", async () => {
  assert.deepEqual(await outcomes({ team: "billing" }, ["I was charged twice"]), ["billing"])
})

await test("an unsure answer asks once more, then goes to a person", async () => {
  assert.deepEqual(await outcomes({ team: { tech: 0.5 } }, ["It is wrong", "All of it"]), ["waiting", "person"])
})

await test("a person takes over when the model is down", async () => {
  assert.deepEqual(await outcomes(modelDown, ["I was charged twice"]), ["person"])
})

await test("every edge can be taken, and no handler throws", async () => {
  const { neverTaken, throws } = await Effect.runPromise(branchCoverage(triage))
  assert.deepEqual({ neverTaken, throws }, { neverTaken: [], throws: [] })
})
