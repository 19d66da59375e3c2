import { expect, it } from "@effect/vitest"
import { choice, evaluate, noul, score } from "decigraph"
import { record, replay, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { join } from "node:path"
import { scratchFolder } from "../../../test/compile.ts"

const questions = {
  team: choice({ a: null, b: null, c: null }),
  urgent: noul("Is it?"),
  tone: score(["Calm", "Cross"])
}
const script = { team: { b: 0.5 }, urgent: 0.9, tone: 1 }
const ask = (facts, layer) => Effect.runPromise(Effect.provide(evaluate({ facts, questions }), layer))

it("scripted answers are derived like real ones", async () => {
  expect((await ask("text", scripted(script).layer)).answers).toMatchObject({
    team: { choice: "b", probabilities: { a: 0.25, b: 0.5, c: 0.25 }, margin: 0.25 },
    urgent: { noul: 0.9 },
    tone: { level: 1, confidence: 1 }
  })
})

it.each([
  [{ ...script, urgent: 1.4 }, "negative"],
  [{ ...script, team: "d" }, "whose labels are a, b, c"],
  [{ team: "a" }, `no answer to question "urgent"`],
  [[], "ran out"]
])("the faulty script %j fails", async (faulty, message) => {
  await expect(ask("text", scripted(faulty).layer)).rejects.toThrow(message)
})

it("a recording replays with no model, and refuses what it never saw", async () => {
  using folder = scratchFolder()
  const file = join(folder.path, "answers.jsonl")
  const live = await ask("text", Layer.provide(record(file), scripted(script).layer))
  expect(await ask("text", replay(file))).toEqual(live)
  await expect(ask("other text", replay(file))).rejects.toThrow("record it again")
})
