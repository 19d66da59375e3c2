import { globSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { root } from "./compile.ts"

/** A package may import those after it. docs/architecture.md has the same list. */
const order = [
  "bench",
  "examples",
  "cli",
  "server",
  "console",
  "node",
  "embedded",
  "tuning",
  "testing",
  "patterns",
  "store",
  "models",
  "core"
]

const packageOf = (file) => file.startsWith("examples") ? "examples" : file.split("/")[1]

const imports = globSync(["packages/*/src/**/*.ts", "examples/**/*.ts"], {
  cwd: root,
  exclude: ["**/node_modules", "**/test"]
}).flatMap((file) =>
  [...readFileSync(join(root, file), "utf8").matchAll(/(?:^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm)]
    .map(([, specifier]) => ({ file, specifier }))
)

it("imports between packages point down, and use the public name", () => {
  expect(imports.filter(({ file, specifier }) => {
    const own = packageOf(file)
    if (specifier.startsWith(".")) return own !== "bench" && packageOf(join(dirname(file), specifier)) !== own
    const [name, target = "core"] = specifier.split("/")
    return name === "decigraph" && order.indexOf(target) <= order.indexOf(own)
  })).toEqual([])
})

it("the core imports nothing that only Node has", () => {
  expect(imports.filter(({ file, specifier }) => packageOf(file) === "core" && /^node:|^@effect\//.test(specifier)))
    .toEqual([])
})

it("nothing imports a barrel that is slow to load", () => {
  expect(imports.filter(({ specifier }) => ["effect", "@effect/platform-node"].includes(specifier))).toEqual([])
})
