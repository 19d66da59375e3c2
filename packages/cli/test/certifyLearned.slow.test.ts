import { choice } from "decigraph"
import { expect, it } from "vitest"
import { decigraph, folderWith, modelServer } from "./support.ts"

const rows = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => from + index)
    .map((n) =>
      n % 2 ? `Refund my billing charge of ${n} euros,billing\n` : `My tech device ${n} will not start,tech\n`
    )
    .join("")

it("certify keeps out the rows of a learned file, and check wants that same file", async () => {
  using server = await modelServer()
  using folder = folderWith({
    "q.json": { team: choice("Who?", { billing: null, tech: null }) },
    "train.csv": `text,team\n${rows(0, 20)}`,
    "all.csv": `text,team\n${rows(0, 20).toUpperCase()}${rows(20, 60)}`
  })
  const run = (...args: Array<string>) =>
    decigraph([...args, "--questions", "q.json", "--json", ...server.args], { cwd: folder.cwd })
  expect((await run("learn", "--data", "train.csv", "--out", "team.json")).code).toBe(0)

  const certify = async (data: string) =>
    (await run("certify", "--data", data, "--max-error", "0.1", "--learned", "team.json", "--save")).lines[0].questions
  expect((await certify("train.csv")).team).toMatchObject({ threshold: null, rows: 0, labelsNeeded: 29 })
  expect((await certify("all.csv")).team).toMatchObject({ rows: 40, coverage: 1, errorBound: 0.1 })
  expect((await run("check", "--learned", "team.json")).code).toBe(0)
  expect((await run("check")).lines[0].findings[0]).toMatchObject({
    rule: "stale",
    message: expect.stringContaining("learned file")
  })
})
