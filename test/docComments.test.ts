import { globSync } from "node:fs"
import { join } from "node:path"
import { API, SymbolFlags } from "typescript/sync"
import { expect, it, onTestFinished } from "vitest"
import { root } from "./compile.ts"

it("every public export has a doc comment", () => {
  const entries = globSync("packages/*/src/index.ts", { cwd: root })
  const api = new API({ cwd: root })
  onTestFinished(() => api.close())
  const { options } = api.parseConfigFile(join(root, "tsconfig.json"))
  const program = api.createProgram(entries.map((entry) => join(root, entry)), options)
  const { checker } = program.getProject()

  const exportsOf = (module, path: string) =>
    checker.getExportsOfModule(module).flatMap((exported) => {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
      const name = `${path}.${exported.name}`
      const isModule = symbol.flags & SymbolFlags.ValueModule
      if (!isModule) return [{ name, comment: checker.getDocumentationCommentOfSymbol(symbol) }]
      // A module's name is its path. Another package's comments are its own affair.
      return symbol.name.includes("/node_modules/") ? [] : exportsOf(symbol, name)
    })
  const all = entries.flatMap((entry) =>
    exportsOf(checker.getSymbolAtLocation(program.getSourceFile(join(root, entry))), entry.split("/")[1])
  )

  expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(["core.evaluate", "tuning.WhatIf.Divergence"]))
  expect(all.filter(({ comment }) => comment === "").map(({ name }) => name)).toEqual([])
})
