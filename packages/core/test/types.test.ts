import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { compile, scratchFolder } from "../../../test/compile.ts"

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
  const names = Array.from({ length: 100 }, (_, index) => `n${index}`)
  const after = (index: number, steps: number) => names[(index + steps) % names.length]
  const fields = names.slice(0, 20)
  using folder = scratchFolder()
  const file = join(folder.path, "large.ts")
  writeFileSync(
    file,
    `
    import { choice, Graph, match } from "decigraph"
    import * as Schema from "effect/Schema"
    const Large = Graph.define("large", {
      state: Schema.Struct({ ${fields.map((field) => `${field}: Schema.Int`).join()} }),
      initial: { ${fields.map((field) => `${field}: 0`).join()} },
      start: "n0",
      nodes: { ${names.map((name, i) => `${name}: { to: ["${after(i, 1)}", "${after(i, 7)}"] }`).join()} }
    })
    export default Large.build({ ${
      names.map((name, i) => `
      ${name}: Large.decision("${name}", {
        questions: { way: choice("Which way?", { near${i}: null, far: null }) },
        facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
        thresholds: { way: 0.8 },
        handle: ({ answers, thresholds, go, ask }) => match(answers.way, {
          atLeast: thresholds.way,
          cases: { near${i}: () => go("${after(i, 1)}").set({ n1: 1 }), far: () => go("${after(i, 7)}") },
          unsure: () => ask("${after(i, 1)}", "Which?")
        }),
        fallback: ({ finish }) => finish()
      })`).join()
    } })`
  )
  const { errors, output } = compile([file], ["--singleThreaded", "--extendedDiagnostics"])
  expect(errors).toEqual([])
  expect(Number(/Instantiations:\s+(\d+)/.exec(output)?.[1])).toBeLessThan(500_000)
})
