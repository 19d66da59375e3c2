import { join } from "node:path"
import { expect, it } from "vitest"
import { compile } from "../../../test/compile.ts"

it("infers the caller's own types, and refuses mistakes", () => {
  expect(
    compile(["inference.ts", "generation.ts"].map((file) => join(import.meta.dirname, "../typetest", file))).errors
  ).toEqual([])
})
