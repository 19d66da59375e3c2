import { execFile } from "node:child_process"
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { promisify } from "node:util"
import { afterAll, expect, it } from "vitest"
import { compile, root, scratchFolder } from "./compile.ts"

const folder = scratchFolder()
afterAll(() => folder[Symbol.dispose]())

const pages = globSync(["*.md", "docs/*.md", "examples/*/README.md", "training/README.md"], { cwd: root })
  .map((page) => ({ page, text: readFileSync(join(root, page), "utf8") }))

// A "ts" block is run. One marked "check" needs a key or a server, so it is only type-checked. One marked "error"
// must fail to compile, with the message in the text block that follows it.
const blocks = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```ts(?: (check|error))?\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)].map(
    ([, mode = "run", code, shown], index) => {
      const file = join(folder.path, `${page.replaceAll(/\W/g, "-")}-${index + 1}.ts`)
      writeFileSync(file, code)
      return { name: `${page}, block ${index + 1}`, mode, file, shown }
    }
  )
)

it("the code in the docs type-checks, but for the mistakes that it shows", () => {
  const mistakes = blocks.filter(({ mode }) => mode === "error")
  const { errors } = compile(blocks.map(({ file }) => file))
  expect(errors.map(({ file, message }) => ({ file: join(root, file), message })))
    .toEqual(
      mistakes.map(({ file, shown }) => ({ file, message: expect.stringContaining(shown.replace("...", "").trim()) }))
    )
})

// Probabilities differ a little from one processor to another.
const withoutDecimals = (text) => text.replaceAll(/\d\.\d+/g, "P").trim()

it.each(blocks.filter(({ mode }) => mode === "run"))(
  "$name runs, and prints what it shows",
  async ({ file, shown }) => {
    const { stdout } = await promisify(execFile)(process.execPath, ["--conditions=decigraph-source", file], {
      cwd: folder.path
    })
    expect(withoutDecimals(stdout)).toContain(withoutDecimals(shown ?? ""))
  }
)

it("every link between pages leads somewhere", () => {
  const broken = pages.flatMap(({ page, text }) =>
    [...text.replaceAll(/^```.*?^```/gms, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(root, dirname(page), target))).map(([, target]) => `${page}: ${target}`)
  )
  expect(broken).toEqual([])
})
