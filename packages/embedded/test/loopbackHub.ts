import { type ChildProcess, execFile } from "node:child_process"
import { hash } from "node:crypto"
import { once } from "node:events"
import { createServer, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { onTestFinished } from "vitest"
import { tinyFiles } from "./tinyModel.ts"

export const source = "test/tiny-t5"

/** Sends the bytes of the weights, or misbehaves. `attempt` counts from 0. */
export type Send = (response: ServerResponse, bytes: Buffer, attempt: number) => void

export interface LoopbackHub {
  readonly url: string
  /** The offset from which each download of the weights asked to start. */
  readonly offsets: ReadonlyArray<number>
  readonly close: () => void
}

/** Serves the tiny model until the test ends. */
export const startHub = async (
  { busyFor = 0, hasChecksums = true, hasRanges = true, send = (response, bytes) => response.end(bytes) }: {
    send?: Send
    hasRanges?: boolean
    hasChecksums?: boolean
    /** How many of the first requests about the weights get a 503. */
    busyFor?: number
  } = {}
): Promise<LoopbackHub> => {
  const files = tinyFiles()
  const offsets: Array<number> = []
  const server = createServer((request, response) => {
    const name = request.url!.replace(`/${source}/resolve/main/`, "")
    const file = files[name]
    if (file === undefined) return void response.writeHead(404).end()
    if (name === "model.safetensors" && busyFor-- > 0) return void response.writeHead(503).end()
    const offset = Number(/\d+/.exec(request.headers.range ?? "0")![0])
    const bytes = file.subarray(hasRanges ? offset : 0)
    response.writeHead(bytes.length < file.length ? 206 : 200, {
      "content-length": bytes.length,
      "etag": `"${hash(hasChecksums ? "sha256" : "sha1", file)}"`
    })
    if (request.method === "GET" && name === "model.safetensors") send(response, bytes, offsets.push(offset) - 1)
    else response.end(bytes)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const close = (): void => server.close().closeAllConnections()
  onTestFinished(close)
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, offsets, close }
}

const program = `
  import { evaluate, noul } from "decigraph"
  import { Embedded } from "decigraph/embedded"
  import * as Effect from "effect/Effect"
  const asking = evaluate({ facts: "cold soup", questions: { happy: noul("happy") } })
  const { answers } = await Effect.runPromise(Effect.provide(asking, Embedded.layer({ source: "${source}" })))
  console.log(JSON.stringify(answers))
`

/** Asks the tiny model a question in another process. `output` is all that it printed, once it has ended by itself. */
export const askInProcess = (hub: string, cache: string): { child: ChildProcess; output: Promise<string> } => {
  const { promise: output, reject, resolve } = Promise.withResolvers<string>()
  const child = execFile(
    process.execPath,
    ["--conditions=decigraph-source", "--input-type=module", "--eval", program],
    { env: { ...process.env, DECIGRAPH_HUB: "", HF_ENDPOINT: hub, DECIGRAPH_CACHE: cache } },
    (error, stdout) => error === null ? resolve(stdout) : reject(error)
  )
  onTestFinished(() => void child.kill())
  return { child, output }
}
