import { choice, noul, score } from "decigraph"
import { readExamples, readGuidance, readRows } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import * as fc from "fast-check"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { afterAll, expect, it } from "vitest"

const folder = mkdtempSync(join(tmpdir(), "decigraph-"))
afterAll(() => rmSync(folder, { recursive: true }))

const saved = (content: string | Uint8Array) => {
  const file = join(folder, crypto.randomUUID())
  writeFileSync(file, content)
  return file
}

const questions = {
  team: choice({ billing: null, tech: null }),
  urgent: noul("Is it urgent?"),
  tone: score(["Calm", "Cross"])
}

const read = (content: string | Uint8Array) => Effect.runPromise(Stream.runCollect(readRows(saved(content), questions)))

const expected = [
  { id: 1, facts: { text: "Paid twice, café" }, labels: new Map([["team", 0], ["urgent", 1], ["tone", 1]]) },
  { id: 2, facts: { text: `The 5" screen\nis dark` }, labels: new Map([["team", 1], ["urgent", 0]]) }
]

const clean = `text,team,urgent,tone\n"Paid twice, café",billing,true,1\n"The 5"" screen\nis dark",tech,false,\n`
const jsonLines = `{"text":"Paid twice, café","team":"billing","urgent":true,"tone":1}
{"text":"The 5\\" screen\\nis dark","team":"tech","urgent":false,"tone":null}`
const separated = (mark: string) => clean.replaceAll(/,(?! )/g, mark)

it.each(Object.entries({
  "CSV": clean,
  "JSON Lines": jsonLines,
  "JSON Lines from Windows": `\ufeff${jsonLines.replaceAll("\n", "\r\n\r\n").replaceAll("team", "Team")}`,
  "semicolons": separated(";"),
  "tabs": separated("\t"),
  "spaces after commas": separated(", "),
  "a declared delimiter": `sep=|\n${separated("|")}`,
  "a byte-order mark and CRLF": `\ufeff${clean.replaceAll("\n", "\r\n")}`,
  "blank rows": `\n${clean.replace("1\n", "1\n\n,,,\n  \n")},,,\n`,
  "a title": `Tickets, March\n${clean}`,
  "a padded title": `Tickets;;;\nExported:;today;;\n;;;\n${separated(";")}`,
  "other cases": clean.replace("team,urgent", "Team, URGENT ").replace("billing,true,1", "BILLING,Yes,cross"),
  "a data frame's numbers": `,${clean.replace(`\n"Paid`, `\n0,"Paid`).replace(`true,1\n`, `True,1.0\n1,`)}`,
  "a repeated header": clean.replace("1\n", "1\ntext,team,urgent,tone\n")
}))("reads the same rows from %s", async (_, content) => {
  expect(await read(content)).toEqual(expected)
})

it.each([
  ["text,team\na,tech\nb, with a comma,tech\n", /line 3: the row has 3 cells, but the header on line 1 has 2/],
  ["text\nHello, world\nHi, there\n", /line 2: the row has 2 cells/],
  [`text,team\n"a\nb",tech\n"open,tech\n"c",tech\n`, /line 4: a quote is opened and not closed/],
  [`text,team\na,tech\n"open,tech\n`, /line 3: a quote is opened and not closed/],
  ["Title\n\ntext,team,Team\n", /line 3: two columns are named "team"/],
  ["text,,team\na,b,tech\n", /line 2: column 2 has a value, but no name/],
  ["text,urgent\na,maybe\n", /line 2: "maybe" is not a label of "urgent". Use true or false/],
  ["id,team\n1,tech\n", /line 2: the row has no facts/],
  [`{"text":"a"}\n\n{"text":\n`, /line 3: this is not a whole JSON object/],
  [`[{"text":"a"}]`, /is one JSON list/],
  [Buffer.from("text\ncafé au lait\n", "latin1"), /is not UTF-8/],
  [Buffer.from("text\na\n", "utf16le"), /is not UTF-8/]
])("names what is wrong with %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message)
})

it("does not take a row that holds a question's name for the header", async () => {
  expect((await read("text,priority\nhelp,urgent\n")).map(({ facts }) => facts))
    .toEqual([{ text: "help", priority: "urgent" }])
})

it("reads any text back from a quoted cell, whole or streamed", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom(...Array.from(`a é😀,;\t|"\n{#`)) }).map((text) => text.trim()), {
        minLength: 1
      }),
      fc.constantFrom(",", ";", "\t"),
      fc.constantFrom("\n", "\r\n"),
      async (texts, mark, lineEnd) => {
        const content = [`text${mark}team`, ...texts.map((text) => `"${text.replaceAll(`"`, `""`)}"${mark}tech`)]
          .join("\n").replaceAll("\n", lineEnd)
        expect((await read(content)).map(({ facts }) => facts.text)).toEqual(texts)
        expect(readExamples(saved(content)).map(({ text }) => text)).toEqual(texts)
      }
    ),
    { seed: 1, numRuns: 200 }
  ))

it("keeps count of lines through a long file, wherever its pieces end", async () => {
  const rows = "é😀,tech\r\n".repeat(30_000)
  expect((await read(`text,team\r\n${rows}`)).filter(({ facts }) => facts.text === "é😀")).toHaveLength(30_000)
  await expect(read(`text,team\r\n${rows}a,sales`)).rejects.toThrow("line 30002:")
})

it("reads guidance the same however it was saved, and names a file that is missing", () => {
  expect(readGuidance(pathToFileURL(saved("\ufeff# Rules\r\n\r\nBe fair.\r\n")))).toBe("# Rules\n\nBe fair.")
  expect(() => readGuidance(join(folder, "none.md"))).toThrow("none.md does not exist.")
})
