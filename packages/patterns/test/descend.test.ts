import type { EvaluatorRequest } from "decigraph"
import { descend, drawTrace } from "decigraph/patterns"
import { modelDown } from "decigraph/testing"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { failure, optionsOf, play } from "./support.ts"

const tree: Record<string, ReadonlyArray<string>> = {
  all: ["money", "travel", "other"],
  money: ["balance", "transfer"],
  travel: ["air"],
  air: ["seats", "bags"]
}
const options = {
  facts: "A message",
  question: "What is it about?",
  root: "all",
  children: (node: string) => tree[node],
  atLeast: 0.6,
  maxDepth: 5
}

/** Gives the options with these texts their probabilities. */
const believing = (beliefs: Record<string, number>) => (request: EvaluatorRequest) => ({
  node: Object.fromEntries(
    optionsOf(request).flatMap((text, index) => text in beliefs ? [[`item_${index}`, beliefs[text]!]] : [])
  )
})

it("asks one question a level, and none for an only child", async () => {
  const descent = await play(believing({ travel: 0.8, money: 0.15, bags: 0.9 }), descend(options))
  expect(descent).toMatchObject({ reason: "leaf", node: "bags", path: ["all", "travel", "air", "bags"] })
  expect(descent.usage).toMatchObject({ evaluations: 2, reads: 2 })
  expect(drawTrace(descent.trace).split("\n")).toEqual([
    "├─ travel - followed 0.80",
    "│  └─ air - followed",
    "│     ├─ bags - accepted 0.90",
    "│     └─ seats - rejected 0.10",
    "└─ money - rejected 0.15"
  ])
})

it("stops at the parent when unsure", async () => {
  const descent = await play(believing({ money: 0.9, transfer: 0.55 }), descend(options))
  expect(descent).toMatchObject({ reason: "unsure", node: "money" })
  expect(descent.ranking.map(({ node }) => node)).toEqual(["transfer", "balance"])
})

it("stops at its depth bound, and at its budget", async () => {
  const sure = believing({ money: 1, balance: 1 })
  expect(await play(sure, descend({ ...options, maxDepth: 1 }))).toMatchObject({ reason: "maxDepth", node: "money" })
  expect(await play(sure, descend({ ...options, maxDepth: 2 }))).toMatchObject({ reason: "leaf", node: "balance" })
  expect(await play(sure, descend({ ...options, maxEvaluations: 1 }))).toMatchObject({
    reason: "budget",
    node: "money"
  })
  expect(await play([], descend({ ...options, maxEvaluations: 0 }))).toMatchObject({ reason: "budget", node: "all" })
})

it("recovers from a wrong first answer with a beam", async () => {
  const beliefs = believing({ other: 0.5, money: 0.4, "money: transfer": 0.8 })
  const descent = await play(beliefs, descend({ ...options, beam: 2 }))
  expect(descent).toMatchObject({ reason: "leaf", path: ["all", "money", "transfer"] })
  expect(optionsOf(descent.requests[1]!)).toEqual(["other", "money: balance", "money: transfer"])
})

it("with a beam, stops at the branch that holds the probability", async () => {
  const script = [{ node: { item_2: 0.5, item_0: 0.4 } }, { node: { item_1: 0.5, item_2: 0.4 } }]
  expect(await play(script, descend({ ...options, beam: 2 }))).toMatchObject({ reason: "unsure", node: "money" })
})

it("offers a branch as its children, and adds up their probabilities", async () => {
  const beliefs = [{ node: { item_0: 0.3, item_1: 0.3, item_3: 0.4 } }, { node: "item_0" }]
  const descent = await play(beliefs, descend({ ...options, preview: 2 }))
  expect(optionsOf(descent.requests[0]!)).toEqual(["balance", "transfer", "air", "other"])
  expect(descent.node).toBe("balance")
})

it("tells previewed namesakes apart by their branch", async () => {
  const children = (node: string) => ({ all: ["cards", "loans"], cards: ["fees", "lost"], loans: ["fees"] })[node]
  const { requests } = await play({ node: "item_0" }, descend({ ...options, children, preview: 2 }))
  expect(optionsOf(requests[0]!)).toEqual(["cards: fees", "lost", "loans: fees"])
})

it("loads only the children that it needs, once each", async () => {
  const loads: Array<string> = []
  const children = (node: string) => Effect.sync(() => (loads.push(node), tree[node]))
  await play(believing({ money: 1, balance: 1 }), descend({ ...options, children }))
  expect(loads).toEqual(["all", "money", "balance"])
})

it("takes a child that is listed twice as an only child", async () => {
  const descent = await play([], descend({ ...options, children: (node) => node === "all" ? ["a", "a"] : [] }))
  expect(descent).toMatchObject({ reason: "leaf", node: "a" })
})

it("ends on a tree that has no bottom", async () => {
  const descent = await play([], descend({ ...options, root: 0, children: (node) => [node + 1] }))
  expect(descent).toMatchObject({ reason: "maxDepth", node: 5 })
})

it.each([
  ["The tree is empty", { children: () => [] }],
  [`"all" lies under itself`, { children: (node: string) => [node === "all" ? "a" : "all"] }],
  ["Level 1 has 300 nodes", { children: () => Array.from({ length: 300 }, (_, index) => `n${index}`) }],
  [`"atLeast" must be from 0 to 1, not NaN`, { atLeast: Number.NaN }],
  [`"maxDepth" must be a whole number`, { maxDepth: Infinity }],
  [`"maxEvaluations" must be a whole number`, { maxEvaluations: -1 }],
  ["The facts are not valid", { facts: null }]
])("refuses with: %s", async (words, change) => {
  expect(await failure([], descend({ ...options, ...change }))).toMatchObject({
    reason: "InvalidInput",
    message: expect.stringContaining(words),
    usage: { evaluations: 0 }
  })
})

it("keeps its trace and usage when the model or a load fails midway", async () => {
  const soFar = { trace: [{ subject: "money" }, {}] }
  expect(await failure([{ node: "item_0" }, modelDown], descend(options)))
    .toMatchObject({ ...soFar, reason: "ModelFailed", cause: modelDown, usage: { evaluations: 2, reads: 1 } })
  const children = (node: string) => node === "all" ? tree[node] : Effect.fail(new Error("No disk."))
  expect(await failure([{ node: "item_0" }], descend({ ...options, children })))
    .toMatchObject({ ...soFar, reason: "CallbackFailed", message: expect.stringContaining(`"money" failed: No disk.`) })
})
