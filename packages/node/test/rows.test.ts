import { choice, noul, score } from "decigraph"
import { readExamples, readGuidance, readJson, readRows } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import * as fc from "fast-check"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { afterAll, describe, expect, it } from "vitest"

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
  "spaces after quotes": clean.replaceAll(`",`, `" ,`),
  "separate accents": clean.normalize("NFD"),
  "separate accents in JSON Lines": jsonLines.replace("é", "e\\u0301"),
  "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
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
  ["message\nHello, world\nHi, there\n", /line 2: the row has 2 cells/],
  ["I was charged twice.\nThe app crashes.\n", /line 1: this looks like a row/],
  [`"Ticket\ntext",team\na,sales\n`, /line 3: "sales" is not a label/],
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

describe.each([
  ["text\nHelp\nPaid twice\n", [{ text: "Help" }, { text: "Paid twice" }]],
  ["text,channel\nHelp,mail\n", [{ text: "Help", channel: "mail" }]]
])("a title above %j", (table, rows) => {
  it.each([
    "Tickets\n",
    "Support tickets\n\n",
    "Tickets, March\n",
    "Exported,2027-01-01\n",
    "# Exported: today\n# By: support\n"
  ])("is passed over: %j", async (title) => {
    expect((await read(title + table)).map(({ facts }) => facts)).toEqual(rows)
    expect(readExamples(saved(title + table))).toEqual(rows)
  })
})

it.each(["Tickets\n", "Tickets,\n", "Tickets, March\n\n", "# Exported: today\n"])(
  "finds a header of unknown names below %j",
  (title) => {
    expect(readExamples(saved(`${title}message,desk\nHelp,north\n`))).toEqual([{ message: "Help", desk: "north" }])
  }
)

it.each([
  ["text\nHelp, urgent\nHi, there\n", ["Help, urgent", "Hi, there"]],
  ["message\nHi\nCall me, urgent\nThanks\n", ["Hi", "Call me, urgent", "Thanks"]],
  [",message,priority\n0,help,urgent\n1,hi,low\n", ["help", "hi"]],
  ["message,channel\n\nhelp,mail\n\nhi,chat\n", ["help", "hi"]],
  ["| message | channel |\n|---|:---:|\n| help | mail |\n", ["help"]]
])("reads every row of %j, and no more", async (content, texts) => {
  expect((await read(content)).map(({ facts }) => Object.values(facts)[0])).toEqual(texts)
})

it("keeps every digit of a long id", async () => {
  expect(await read(`{"id":1234567890123456789,"text":"a","share":0.1234567890123456}`))
    .toMatchObject([{ id: "1234567890123456789", facts: { share: 0.1234567890123456 } }])
})

it.each([
  [`{\n"a": 1,\n}`, /line 3: this is not valid JSON/],
  [`{\r\n"a": NaN}`, /line 2: this is not valid JSON .* at "NaN"/],
  [`{"a": {"a": 1},\n"b": {"a": 1},\n"a": 2}`, /line 3: "a" is given twice/]
])("names the line of the mistake in %j", async (content, message) => {
  await expect(Effect.runPromise(readJson(saved(content)))).rejects.toThrow(message)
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
