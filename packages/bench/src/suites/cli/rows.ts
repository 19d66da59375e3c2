import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { createInterface } from "node:readline"
import type { Readable } from "node:stream"
import { json } from "node:stream/consumers"
import { heapLimits } from "../../processes.ts"
import { bin, type Built, type Cost, type Part } from "./built.ts"
import { messageAt } from "./conversations.ts"

const questions = { team: { type: "choice", instructions: "Which team?", criteria: { billing: null, tech: null } } }

/** Writes the same rows as CSV and as JSON Lines. The scripted model gets one in fifty wrong. */
const writeRows = ({ write }: Built, count: number): void => {
  const teamAt = (index: number): string => index % 50 === 0 ? "tech" : "billing"
  write("questions.json", JSON.stringify(questions))
  write("rows.csv", "text,team\n", count, (index) => `"${messageAt(index)}",${teamAt(index)}`)
  write("rows.jsonl", "", count, (index) => JSON.stringify({ text: messageAt(index), team: teamAt(index) }))
}

const onRows = (file: string): string => `--questions questions.json --data ${file} --json`

const expectRows = (count: number, found: number): void => {
  if (found !== count) throw new Error(`${found} of ${count} rows were answered.`)
}

/** The commands that stream. Each is checked to have answered every row. */
const streaming = ({ command }: Built, count: number, nodeFlags: Array<string> = []) => ({
  ask: (): Promise<Cost> =>
    command(`ask ${onRows("rows.jsonl")}`, {
      nodeFlags,
      read: async (input: Readable) => {
        let answered = 0
        await once(createInterface({ input }).on("line", (line) => line.includes(`"answers"`) && answered++), "close")
        expectRows(count, answered)
      }
    }),
  eval: (): Promise<Cost> =>
    command(`eval ${onRows("rows.csv")}`, {
      nodeFlags,
      read: async (output) => expectRows(count, (await json(output) as { readonly rows: number }).rows)
    })
})

/** The commands that take a request or rows, and `ask` through the real client to a System One mock on loopback. */
export const rows: Part = async (built, report) => {
  const { command, run, write } = built
  const reply = { answers: { team: { choice: "billing", probabilities: { billing: 0.9, tech: 0.1 } } } }
  await using mock = createServer((request, response) =>
    request.resume().on("end", () => response.setHeader("content-type", "application/json").end(JSON.stringify(reply)))
  )
  await once(mock.listen(0, "127.0.0.1"), "listening")
  const remote = `--model systemone:mock --base-url http://127.0.0.1:${(mock.address() as AddressInfo).port}`
  const askMock = (words: string) => run(process.execPath, [bin, ...`ask ${words} ${remote}`.split(" ")])

  write("request.json", JSON.stringify({ state: messageAt(0), questions }))
  // The first run fills the compile cache.
  await askMock("request.json")
  report("ask, one request over HTTP, CPU ms", (await askMock("request.json")).cpuMs)
  for (const count of [1000, 10_000]) {
    writeRows(built, count)
    const jobs = {
      ...streaming(built, count),
      "ask over HTTP": () => askMock(onRows("rows.jsonl")),
      certify: () => command(`certify ${onRows("rows.csv")} --max-error 0.05 --save`),
      // It reads the rows only to hold them against a certificate.
      check: () => command(`check ${onRows("rows.csv")}`)
    }
    for (const [name, job] of Object.entries(jobs)) report(`${name}, ${count} rows, CPU ms`, (await job()).cpuMs)
  }
}

/** Memory is flat if ten times the rows fit the same small heap, and the process is hardly larger. */
export const million: Part = async (built, report) => {
  const earlierPeaks = new Map<string, number>()
  for (const count of [100_000, 1_000_000]) {
    writeRows(built, count)
    // At once, to save time: neither's CPU time or memory depends on the other.
    await Promise.all(
      Object.entries(streaming(built, count, heapLimits)).map(async ([name, job]) => {
        const { cpuMs, peakMb } = await job()
        report(`${name}, ${count} rows, CPU seconds`, cpuMs / 1000)
        report(`${name}, ${count} rows, peak MB`, Math.round(peakMb))
        const earlier = earlierPeaks.get(name)
        if (earlier === undefined) earlierPeaks.set(name, peakMb)
        else report(`${name}, peak at ten times the rows, over the peak before`, peakMb / earlier, { atMost: 1.2 })
      })
    )
  }
}
