import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { json } from "node:stream/consumers"

const bin = join(import.meta.dirname, "../src/bin.ts")

/** A small app: it echoes, ends on "goodbye" and throws on "crash". */
export const desk = join(import.meta.dirname, "fixtures/desk.ts")

interface Options {
  readonly input?: string
  readonly cwd?: string
  readonly env?: Record<string, string>
}

/** Starts the real command, with none of the caller's choice of model or database. */
export const start = (args: ReadonlyArray<string>, { cwd = tmpdir(), env }: Options = {}) => {
  const unset = { DECIGRAPH_MODEL: "", DECIGRAPH_BASE_URL: "", DECIGRAPH_GENERATOR: "", DECIGRAPH_DB: "" }
  const child = spawn(process.execPath, ["--conditions=decigraph-source", bin, ...args], {
    cwd,
    env: { ...process.env, ...unset, TYPESAFE_API_KEY: "", FORCE_COLOR: undefined, ...env }
  })
  let stdout = ""
  let stderr = ""
  child.stdout.setEncoding("utf8").on("data", (text) => stdout += text)
  child.stderr.setEncoding("utf8").on("data", (text) => stderr += text)
  child.stdin.on("error", () => {})
  const ended = once(child, "close").then(([code]) => ({
    code,
    stdout,
    stderr,
    /** Standard output as JSON Lines. */
    get lines() {
      return stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line))
    }
  }))
  return { child, ended }
}

/** Runs the real command to its end. */
export const decigraph = (args: ReadonlyArray<string>, options: Options = {}) => {
  const { child, ended } = start(args, options)
  child.stdin.end(options.input)
  return ended
}

/** A folder with some files in it. What is not text is written as JSON. */
export const folderWith = (files: Record<string, unknown> = {}) => {
  const cwd = mkdtempSync(join(tmpdir(), "decigraph-"))
  const write = (name: string, content: unknown) =>
    writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content))
  for (const [name, content] of Object.entries(files)) write(name, content)
  return { cwd, write, [Symbol.dispose]: () => rmSync(cwd, { recursive: true }) }
}

const answerTo = (question, state: string) => {
  if (question.type === "noul") return { type: "noul", noul: state.includes("!") ? 0.9 : 0.1 }
  const labels = Object.keys(question.criteria)
  const pick = labels.find((label) => state.includes(label)) ?? labels[0]
  const probabilities = Object.fromEntries(
    labels.map((label) => [label, label === pick ? 0.9 : 0.1 / (labels.length - 1)])
  )
  return { type: question.type, probabilities, ...(question.type === "choice" && { choice: pick }) }
}

/**
 * A System One server on loopback. It gives 0.9 to the first label that the facts name (or else to the first label),
 * and to yes if they hold "!". It refuses facts that hold "refuse". `before` may hold up each reply.
 */
export const modelServer = async (before: (body, count: number) => unknown = () => {}) => {
  const requests: Array<{ model: string; state: unknown; questions: Record<string, unknown> }> = []
  const server = createServer(async (request, response) => {
    const body = await json(request) as typeof requests[number]
    await before(body, requests.push(body))
    const state = JSON.stringify(body.state)
    const answers = Object.entries(body.questions).map((
      [name, question]
    ) => [name, state.includes("refuse") ? { type: "refusal" } : answerTo(question, state)])
    response.setHeader("content-type", "application/json").end(
      JSON.stringify({
        model: body.model,
        answers: Object.fromEntries(answers),
        usage: { input_tokens: 7, output_tokens: 0 }
      })
    )
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    url,
    requests,
    args: ["--model", "systemone:test", "--base-url", url],
    [Symbol.dispose]: () => server.close().closeAllConnections()
  }
}
