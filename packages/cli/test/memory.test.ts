import { join } from "node:path"
import { expect, it } from "vitest"
import { decigraph, folderWith } from "./support.ts"

it("--db gives an app a memory that outlives its process, and usage totals the feedback", async () => {
  using folder = folderWith()
  const run = (args: Array<string>, input = "") => decigraph([...args, "--db", "runs.db"], { ...folder, input })
  const chat = ["chat", join(import.meta.dirname, "fixtures/notes.ts"), "--json"]
  await run(chat, "green tea")
  expect((await run(chat, "tea")).lines).toMatchObject([{ reply: "green tea" }])

  const [byItem, byNode] = await Promise.all([
    run(["usage", "--group-by", "item", "--json"]),
    run(["usage", "--group-by", "node"])
  ])
  const zeros = { uses: 0, useful: 0, irrelevant: 0, outdated: 0, wrong: 0 }
  expect(byItem.lines[0].memory.groups)
    .toEqual([{ ...zeros, key: "notes/green tea", uses: 1, useful: 1 }, { ...zeros, key: "notes/tea" }])
  expect(byNode.stdout).toMatch(/USES +USEFUL +IRRELEVANT +OUTDATED +WRONG\nrecall +1 +1 +0 +0 +0\n/)
})
