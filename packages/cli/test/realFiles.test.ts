import { choice, noul } from "decigraph"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { decigraph, folderWith, modelServer } from "./support.ts"

const fromWindows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`

/** Runs a command on some files, and gives what it printed and what the model was sent. */
const runOn = async (files: Record<string, string>, args: ReadonlyArray<string>) => {
  using server = await modelServer()
  using folder = folderWith(files)
  const { code, lines, stderr } = await decigraph([...args, ...server.args, "--concurrency", "1", "--json"], {
    cwd: folder.cwd,
    env: { DECIGRAPH_CACHE: folder.cwd }
  })
  expect(code, stderr).toBe(0)
  return { lines: lines.map((line) => ({ ...line, msPerRow: null })), requests: server.requests }
}

const questions = JSON.stringify(
  { team: choice("Who?", { billing: null, tech: null }), urgent: noul("Urgent?") },
  null,
  2
)

const clean = {
  "q.json": questions,
  "guide.md": "# Café rules\n\nJudge {{text}} fairly.\n",
  "rows.csv": `id,text,team,urgent\na,"billing, café!",billing,true\nb,tech,tech,false\n`
}

const saved = {
  "q.json": fromWindows(questions),
  "guide.md": fromWindows("# Cafe\u0301 rules \n \nJudge {{text}} fairly. \n\n"),
  "rows.csv": fromWindows(
    "Tickets;;;\n;;;\nID;text;Team;URGENT\na;billing, cafe\u0301!;Billing;TRUE\n\nb;tech;TECH;no\n;;;"
  )
}

describe.concurrent("files as people save them", () => {
  it.for([["ask"], ["eval"], ["certify", "--max-error", "0.1"]])("give the same result in %s", async (command) => {
    const args = [...command, "--questions", "q.json", "--guidance", "guide.md", "--data", "rows.csv"]
    const expected = await runOn(clean, args)
    expect(expected.requests).toHaveLength(2)
    expect(await runOn(saved, args)).toEqual(expected)
  })

  it("give a node the facts of its schema, and keep its examples out of a certificate", async () => {
    const { requests } = await runOn(
      {
        "rows.csv": "Member;Amount;Text;Age;Team\nTRUE;12.5;42;;tech\nno;7;Late;30;billing\nno;1;An example;;billing\n"
      },
      ["certify", join(import.meta.dirname, "fixtures/claims.ts"), "--node=route", "--data=rows.csv", "--max-error=0.1"]
    )
    expect(requests.map(({ state }) => state)).toEqual([
      { text: "42", amount: 12.5, member: true },
      { text: "Late", amount: 7, member: false, age: 30 }
    ])
  })
})
