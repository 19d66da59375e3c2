import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { compile, scratchFolder } from "../../../test/compile.ts"
import { largeGraph } from "../../bench/src/suites/cli/largeGraph.ts"

const fixture = (name: string) => join(import.meta.dirname, "../typetest", name)

it("infers answers, errors and services", () => {
  expect(compile([fixture("inference.ts")]).errors).toEqual([])
})

it("reports each mistake once, at the mistake", () => {
  const expected = readFileSync(fixture("mistakes.ts"), "utf8").split("\n").flatMap((text, index) => {
    const words = /^\s*\/\/ error: (.*)/.exec(text)?.[1]
    return words ? [{ line: index + 2, message: expect.stringContaining(words) }] : []
  })
  expect(compile([fixture("mistakes.ts")]).errors).toMatchObject(expected)
})

it("checks a graph of 100 nodes within a budget of type instantiations", () => {
  using folder = scratchFolder()
  const file = join(folder.path, "large.ts")
  writeFileSync(file, largeGraph)
  const { errors, output } = compile([file], ["--singleThreaded", "--extendedDiagnostics"])
  expect(errors).toEqual([])
  expect(Number(/Instantiations:\s+(\d+)/.exec(output)?.[1])).toBeLessThan(500_000)
})
