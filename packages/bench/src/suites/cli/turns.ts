import { once } from "node:events"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { type Built, type Cost, fixture, type Part } from "./built.ts"
import { messageAt, turnsOf } from "./conversations.ts"

const app = fixture("desk.ts")
const counts = [300, 3000]

const program = ({ run }: Built, ...words: Array<string | number>): Promise<Cost> =>
  run(process.execPath, [fixture("program.ts"), ...words.map(String)])

const store = (built: Built, api: string, count: number): Promise<Cost> =>
  program(built, api, "turns", count, `${api}-${count}.db`)

/** Starts the server, sends it turns one after another, and stops it. */
const serve = ({ command }: Built, count: number): Promise<Cost> =>
  command(`serve ${app} --port 0 --db served-${count}.db --json`, {
    mayFail: true,
    read: async (input, stop) => {
      const [line] = await once(createInterface({ input }), "line") as [string]
      const { url } = JSON.parse(line) as { readonly url: string }
      for (const [index, { message, run }] of turnsOf(count).entries()) {
        const isFirst = index % 10 === 0
        const reply = await fetch(isFirst ? `${url}/v1/runs` : `${url}/v1/runs/${run}/messages`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(isFirst ? { run, message } : { message })
        })
        const body = await reply.text()
        if (!reply.ok) throw new Error(`A turn failed: ${body}`)
      }
      stop()
    }
  })

/** The same work through each interface. `chat` has one long conversation, and the others runs of ten turns. */
export const turns: Part = async (built, report) => {
  for (const count of [1, ...counts]) {
    for (const api of ["Effect", "Promise"]) {
      report(`${api} API, ${count} evaluations, CPU ms`, (await program(built, api, "evaluate", count)).cpuMs)
      report(`${api} API, ${count} turns, CPU ms`, (await store(built, api, count)).cpuMs)
    }
    report(`serve, ${count} turns, CPU ms`, (await serve(built, count)).cpuMs)
  }
  for (const count of [1, 100, 1000]) {
    const input = Array.from({ length: count }, (_, index) => `${messageAt(index)}\n`).join("")
    const { cpuMs } = await built.command(`chat ${app} --db chat-${count}.db`, { input })
    report(`chat, ${count} turns, CPU ms`, cpuMs)
  }
}

/** The commands that read a database. */
export const stored: Part = async (built, report) => {
  for (const count of counts) {
    const db = `Effect-${count}.db`
    if (!existsSync(join(built.folder, db))) await store(built, "Effect", count)
    for (const words of ["runs", "approvals", "usage", "label", "label sample --by bench", "whatif APP", "check APP"]) {
      const { cpuMs } = await built.command(`${words.replace("APP", app)} --db ${db}`)
      report(`${words}, ${count} stored turns, CPU ms`, cpuMs)
    }
  }
}
