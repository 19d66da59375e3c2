import * as Effect from "effect/Effect"
import { appendFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { folderWith } from "../../cli/test/support.ts"
import { keepIn } from "../src/kept.ts"
import { balancedSample, sample } from "../src/sampling.ts"

const numbers = Array.from({ length: 100 }, (_, index) => index)

it("draws a sample that a larger one begins with, and another for another seed", () => {
  expect(sample(numbers, 30).slice(0, 10)).toEqual(sample(numbers, 10))
  expect(sample(numbers, 10, 2)).not.toEqual(sample(numbers, 10))
})

it("balances groups of unequal size", () => {
  expect(balancedSample(numbers, 20, (number) => number < 15).filter((number) => number < 15)).toHaveLength(10)
})

it("keeps results for a later run, past a write that was cut off", () => {
  using folder = folderWith()
  const file = join(folder.cwd, "bench/kept.tsv")
  const run = (key: string, value: unknown) => Effect.runSync(keepIn(file)(key, Effect.succeed(value)))
  run("a", { text: "first\u2028" })
  appendFileSync(file, "\n0123\t{\"cut")
  run("b", 2)
  expect([run("a", "again"), run("b", "again"), run("c", 3)]).toEqual([{ text: "first\u2028" }, 2, 3])
})
