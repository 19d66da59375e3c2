import { join } from "node:path"
import { workerData } from "node:worker_threads"
import type { Reading } from "../Models.ts"
import { maxTokens, readerFiles } from "../readerFiles.ts"
import { prefixTree } from "./prefixTree.ts"
import { floats, integers, openSession, type Session, type Tensors } from "./runtime.ts"
import { serve, TooLong } from "./serve.ts"
import { loadTokenizer } from "./tokenizer.ts"

/** What the reader's thread is started with. */
export interface ReaderSetup {
  readonly folder: string
  readonly tokenizer: string
  readonly threads: number
}

interface Read {
  readonly prompt: string
  readonly labels: ReadonlyArray<string>
}

const setup = workerData as ReaderSetup
const tokenizer = loadTokenizer(setup.tokenizer)
const endToken = tokenizer.control("</s>")
const sessions = new Map<string, Session>()

/** No token is this long, so a prompt with more characters per token of the limit is refused unread. */
const maxTokenCharacters = 24

const tooLong = (what: string, length: string): TooLong =>
  new TooLong(
    `${what} come to ${length}, and the embedded model reads at most ${maxTokens} tokens. Name the relevant fields ` +
      "with `about`, search a long text with `bisect`, or use a model with a larger window."
  )

const encodePrompt = (prompt: string): Array<number> => {
  const what = "The facts, guidance and question"
  if (prompt.length > maxTokens * maxTokenCharacters) throw tooLong(what, `${prompt.length} characters`)
  const ids = [...tokenizer.encode(prompt), endToken]
  if (ids.length > maxTokens) throw tooLong(what, `${ids.length} tokens`)
  return ids
}

const run = async (graph: string, ids: ReadonlyArray<number>, inputs: Tensors): Promise<Reading> => {
  if (!sessions.has(graph)) sessions.set(graph, await openSession(join(setup.folder, graph), setup.threads, "disabled"))
  const { hidden, logits } = await sessions.get(graph)!({
    prompt: integers(ids, [1, ids.length]),
    positions: integers([...ids.keys()]),
    ...inputs
  })
  return {
    logits: Array.from(logits!.data as Float32Array),
    hidden: (hidden!.data as Float32Array).slice(0, hidden!.dims.at(-1)),
    tokens: ids.length
  }
}

const singleToken = (label: string): number => {
  const ids = tokenizer.encode(label)
  if (ids.length !== 1) throw new Error(`The label "${label}" has ${ids.length} tokens, but must have exactly one.`)
  return ids[0]!
}

const methods = {
  read: ({ labels, prompt }: Read): Promise<Reading> =>
    run(readerFiles.firstToken, encodePrompt(prompt), { labels: integers(labels.map(singleToken)) }),

  score: async ({ labels, prompt }: Read): Promise<Reading> => {
    const ids = encodePrompt(prompt)
    const answers = labels.map((label) => [...tokenizer.encode(label), endToken])
    const answerTokens = answers.flat().length
    if (answerTokens > maxTokens) throw tooLong("The labels", `${answerTokens} tokens`)
    const { depths, edges, mask, nodes } = prefixTree(answers)
    const reading = await run(readerFiles.tree, ids, {
      nodes: integers(nodes, [1, nodes.length]),
      depths: integers(depths),
      mask: floats(mask, [nodes.length, nodes.length]),
      edges: integers(edges.flat(), [edges.length, 2])
    })
    const byEdge = [...reading.logits]
    return { ...reading, logits: answers.map(({ length }) => byEdge.splice(0, length).reduce((a, b) => a + b)) }
  }
}

/** What the reader's thread can be asked. */
export type ReaderMethods = typeof methods

serve(methods)
