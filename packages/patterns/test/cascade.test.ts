import { among, type ChoiceCriteria, type ChoiceQuestion } from "decigraph"
import { cascade, drawTrace } from "decigraph/patterns"
import { modelDown } from "decigraph/testing"
import { expect, it } from "vitest"
import { failure, play, team } from "./support.ts"

const options = {
  facts: "A ticket",
  question: team,
  stages: [{ model: "small", atLeast: 0.5, margin: 0.2 }, { model: "large", keep: 2, atLeast: 0.8 }]
}
const close = { choice: { sales: 0.5, tech: 0.4 } }

it("ends at the first stage that is sure", async () => {
  expect(await play([{ choice: { tech: 0.7 } }], cascade(options)))
    .toMatchObject({ reason: "sure", stage: 0, answer: { choice: "tech" } })
})

it("asks the next model about the strongest labels when the margin falls short", async () => {
  const { answer, requests, trace } = await play([close, { choice: "tech" }], cascade(options))
  expect(requests[1]!.questions.choice!.criteria).toEqual({ tech: "a fault", sales: "an offer" })
  expect(answer!.probabilities).toEqual({ billing: 0, tech: 1, sales: 0 })
  expect(drawTrace(trace)).toBe(
    "└─ sales, of 3 labels - unsure 0.50 (small)\n   └─ tech, of 2 labels - accepted 1.00 (large)"
  )
})

it("lets a stage ask in other words, and gives the item of an `among`", async () => {
  const question = among("Which?", [10, 20, 30], String)
  const stages = [
    { atLeast: 1 },
    { atLeast: 1, keep: 2, instructions: "Which, really?", criteria: { item_2: "Thirty" } }
  ]
  const script = [{ choice: { item_1: 0.5, item_2: 0.4 } }, { choice: "item_2" }]
  const { answer, requests } = await play(script, cascade({ facts: "A number", question, stages }))
  expect(requests[1]!.questions.choice).toMatchObject({
    instructions: "Which, really?",
    criteria: { item_2: "Thirty" }
  })
  expect(answer!.item).toBe(30)
})

it("gives the last answer when the stages or the budget run out", async () => {
  expect(await play(close, cascade(options))).toMatchObject({ reason: "unsure", stage: 1, answer: { choice: "sales" } })
  expect(await play(close, cascade({ ...options, maxEvaluations: 1 })))
    .toMatchObject({ reason: "budget", stage: 0, answer: { choice: "sales" } })
  expect(await play([], cascade({ ...options, maxEvaluations: 0 }))).toMatchObject({
    reason: "budget",
    answer: undefined
  })
})

it.each([
  [`"stages" is empty`, { stages: [] }],
  [`"stages[1].keep" must be a whole number of 2 or more`, { stages: [{ atLeast: 1 }, { atLeast: 1, keep: 1 }] }],
  [`takes no "keep"`, { stages: [{ atLeast: 1, keep: 2 }] }],
  ["needs 2 to 255 labels, but has 1", { question: among("Which?", [1], String) }]
])("refuses with: %s", async (words, change) => {
  expect((await failure([], cascade<string, ChoiceQuestion<ChoiceCriteria, never>>({ ...options, ...change }))).message)
    .toContain(words)
})

it("keeps the first stage's step when the second fails", async () => {
  expect(await failure([close, modelDown], cascade(options))).toMatchObject({
    reason: "ModelFailed",
    trace: [{ model: "small" }]
  })
})
