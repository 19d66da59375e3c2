import * as Effect from "effect/Effect"
import { fork } from "node:child_process"
import { once } from "node:events"
import { Agent, type IncomingMessage, request } from "node:http"
import { json } from "node:stream/consumers"
import { isDeepStrictEqual } from "node:util"
import { scratchFile } from "../../resources.ts"
import { messageOfTurn, type Setup, stateAfter } from "./work.ts"

/** A server process on a new database. */
export interface Served {
  /** A POST if it has a body. It rejects unless the status is 200. */
  readonly call: (path: string, body?: object) => Promise<unknown>
  readonly memory: Effect.Effect<NodeJS.MemoryUsage>
}

/** Starts a server, which is killed with the scope. */
export const serve = Effect.fnUntraced(function*(setup: Omit<Setup, "file">) {
  const file = yield* scratchFile
  const { child, exited } = yield* Effect.acquireRelease(
    Effect.sync(() => {
      const child = fork(new URL("main.ts", import.meta.url), [JSON.stringify({ ...setup, file })])
      return { child, exited: once(child, "exit") }
    }),
    ({ child, exited }) => Effect.promise(() => (child.kill("SIGKILL"), exited))
  )
  const died = exited.then(() => [new Error("The server exited.")])
  const next = async <A>(): Promise<A> => {
    const [message] = await Promise.race([once(child, "message"), died])
    if (message instanceof Error) throw message
    return message as A
  }
  const url = yield* Effect.promise(() => next<string>())
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity })
  const headers = { "content-type": "application/json", "x-api-key": "bench" }

  const call: Served["call"] = async (path, body) => {
    const sent = request(url + path, { agent, headers, method: body ? "POST" : "GET" }).end(JSON.stringify(body))
    const [response] = await once(sent, "response") as [IncomingMessage]
    const reply = await json(response)
    if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}: ${JSON.stringify(reply)}`)
    return reply
  }
  return { call, memory: Effect.promise(() => (child.send("memory"), next<NodeJS.MemoryUsage>())) } satisfies Served
})

/** Holds `runs` new conversations at once, each on its own connection. Gives how many turns failed or were wrong. */
export const converse = ({ call }: Served, runs: number, turns: number): Effect.Effect<number> =>
  Effect.promise(async () => {
    let errors = 0
    await Promise.all(Array.from({ length: runs }, async () => {
      const run = crypto.randomUUID()
      for (let turn = 0; turn < turns; turn++) {
        const message = messageOfTurn(turn)
        const reply = turn === 0 ? call("/v1/runs", { run, message }) : call(`/v1/runs/${run}/messages`, { message })
        const state = await reply.then((body) => (body as { state: unknown }).state, () => undefined)
        if (!isDeepStrictEqual(state, stateAfter(turn))) errors++
      }
    }))
    return errors
  })
