import { verifyRepair } from "decigraph/patterns"
import { modelDown } from "decigraph/testing"
import { expect, it } from "vitest"
import { failure, optionsOf, play } from "./support.ts"

const field = <Value>(candidates: ReadonlyArray<Value>) => ({
  question: "Which is it?",
  candidates,
  verify: (value: Value) => `Is it ${String(value)}?`
})
const options = {
  facts: { message: "Two rooms for three nights" },
  fields: { rooms: field([1, 2, 3]), nights: field([2, 3]) },
  atLeast: 0.7,
  maxRounds: 3
}
const firstRound = [{ rooms: "item_2", nights: "item_1" }, { rooms: 0.2, nights: 0.9 }]

it("drops a rejected pick, and asks again about that field alone", async () => {
  const repaired = await play([...firstRound, { rooms: "item_1" }, { rooms: 0.7 }], verifyRepair(options))
  expect(repaired).toMatchObject({
    reason: "verified",
    values: { rooms: 2, nights: 3 },
    usage: { evaluations: 4, reads: 6 }
  })
  expect(optionsOf(repaired.requests[2]!)).toEqual(["1", "2"])
  expect(repaired.requests[3]!.questions).toEqual({ rooms: { type: "noul", instructions: "Is it 2?" } })
})

it("stops at its round bound or its budget, with guesses apart from verified values", async () => {
  const known = { values: { nights: 3 }, guesses: { rooms: 3 }, usage: { evaluations: 2 } }
  expect(await play(firstRound, verifyRepair({ ...options, maxRounds: 1 }))).toMatchObject({
    reason: "maxRounds",
    ...known
  })
  expect(await play(firstRound, verifyRepair({ ...options, maxEvaluations: 3 }))).toMatchObject({
    reason: "budget",
    ...known
  })
  expect(await play([], verifyRepair({ ...options, maxEvaluations: 0 }))).toMatchObject({ reason: "budget", trace: [] })
})

it.each([[[0]], [[0, 0]]])("verifies the only candidate of %j without a pick", async (candidates) => {
  expect(await play([{ rooms: true }], verifyRepair({ ...options, fields: { rooms: field(candidates) } })))
    .toMatchObject({ reason: "verified", values: { rooms: 0 }, usage: { evaluations: 1 } })
})

it("fails when candidates run out, and keeps the other fields", async () => {
  const fields = { rooms: field([1, 2]), nights: field([3]), pets: field([]) }
  const script = [{ rooms: "item_0" }, { rooms: 0.1, nights: 1 }, { rooms: 0.4 }]
  expect(await failure(script, verifyRepair({ ...options, fields }))).toMatchObject({
    _tag: "OutOfCandidates",
    fields: ["rooms", "pets"],
    values: { nights: 3 },
    guesses: { rooms: 2 },
    usage: { evaluations: 3 }
  })
})

it("narrows both questions to the facts that a field is about", async () => {
  const fields = { constructor: { ...field([1, 2]), about: ["message" as const] } }
  const { requests } = await play(
    [{ constructor: "item_0" }, { constructor: true }],
    verifyRepair({ ...options, fields })
  )
  expect(requests.map(({ questions }) => Object.values(questions)[0]!.about)).toEqual([["message"], ["message"]])
})

it("keeps its trace when the model fails midway", async () => {
  expect(await failure([...firstRound, modelDown], verifyRepair(options))).toMatchObject({
    reason: "ModelFailed",
    trace: [{ subject: "rooms: 3", outcome: "rejected" }, { subject: "nights: 3", outcome: "accepted" }]
  })
})
