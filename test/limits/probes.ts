import { choice, Embedder, evaluate, Graph, Journal, Memory, MemoryStore, noul, Runner, Schema, score } from "decigraph"
import { Embedded } from "decigraph/embedded"
import { layerEmbedder, readExamples, readGuidance, readJson, readRows } from "decigraph/node"
import { descend, rules, supervise, verifyRepair } from "decigraph/patterns"
import { scripted, wordEmbedder } from "decigraph/testing"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { truncateSync } from "node:fs"
import { join } from "node:path"
import { folderWith } from "../../packages/cli/test/support.ts"

export const text = (length: number) => "x".repeat(length)
export const list = (length: number, item = (index: number): unknown => index) =>
  Array.from({ length }, (_, at) => item(at))
export const nested = (depth: number, wrap = (inner): unknown => [inner], core: unknown = 1) =>
  list(depth).reduce(wrap, core)
export const nestedJson = (depth: number) => `${"[".repeat(depth)}1${"]".repeat(depth)}`
export const named = (count: number, value: unknown) => Object.fromEntries(list(count, (index) => [`n${index}`, value]))

const firstLabel = ({ criteria, type }) => type === "noul" ? true : type === "score" ? 0 : Object.keys(criteria)[0]
const model = () =>
  scripted(({ questions }) =>
    Object.fromEntries(Object.entries(questions).map(([name, one]) => [name, firstLabel(one)]))
  )

export const run = (effect) =>
  Effect.runPromise(
    Effect.provide(effect, [model().layer, wordEmbedder().layer, Journal.layerMemory, MemoryStore.layerMemory])
  )

const questions = { ok: noul("Is it?") }
export const ask = (options) => run(evaluate({ facts: { a: "a" }, questions, ...options }))
const askEmbedded = (options) => run(Effect.provide(evaluate({ facts: "a", questions, ...options }), Embedded.layer()))

const One = Graph.define("one", {
  state: Schema.Struct({ a: Schema.Json, b: Schema.Json }),
  initial: { a: 0, b: 0 },
  start: "only",
  nodes: { only: { input: Schema.Json, to: ["only", "check"] }, check: { verdict: Schema.Json, to: [] } }
})
const graphOf = (handle) =>
  One.build({ only: One.step("only", handle), check: One.step("check", ({ finish }) => finish()) })
const toCheck = ({ approve }) => approve("check")

/** Starts a run of one step, and gives a verdict if that waits for one. */
export const turn = (handle = toCheck, { verdict = 0, ...start }: Record<string, unknown> = {}) =>
  run(Effect.gen(function*() {
    const runner = yield* Runner.make(graphOf(handle))
    const { run, wait } = yield* runner.start({ input: 0, ...start })
    if (wait) yield* runner.decide(run, { wait: wait.id, verdict })
  }))

/** Takes this many steps, each changed by `also`. */
const loop = (steps: number, also = (transition) => transition) =>
  turn(({ finish, go, input }) => also(input + 1 < steps ? go("only", input + 1) : finish()))

const supervised = (inner) => {
  const Outer = Graph.define("outer", { state: Schema.Struct({}), initial: {}, start: "in", nodes: { in: { to: [] } } })
  const node = inner
    ? Outer.subgraph("in", { graph: inner, handle: ({ finish }) => finish() })
    : Outer.step("in", ({ finish }) => finish())
  return supervise(Outer.build({ in: node }), {
    watch: "end",
    maxRetries: 0,
    policy: { branches: [], default: { action: "accept" } }
  })
}

const policyAround = (policy) => ({
  branches: [{ name: "low", when: [{ score: "a", op: "<", value: 1 }], policy }],
  default: 0
})

const add = (item, collection = "notes") => run(Memory.add(collection, [{ text: "a", ...item }]))

const inFile = async (name: string, content: string, read: (path: string) => unknown) => {
  using folder = folderWith({ [name]: content })
  return await read(join(folder.cwd, name))
}
const streamed = (path: string) => run(Stream.runDrain(readRows(path, questions)))

const learn = (count: number, sample?: number) =>
  run(
    Learned.fit({
      questions,
      sample,
      rows: list(count, (at) => ({ facts: `${at}`, labels: new Map([["ok", at % 2]]) }))
    })
  )

interface Probe {
  /** Brings that much. It rejects if that is refused. */
  readonly bring: (amount: number) => unknown
  /** An amount that is far too much. Default: a hundred times the limit. */
  readonly far?: number
  /** How close to the limit the probe can count. */
  readonly slack?: number
  /** Work at the limit takes a model seconds or minutes, so only the refusal is tried. */
  readonly isCostly?: true
}

const huge = 100_000_000
const deep = 100_000

/** For each row of docs/limits.md, but for the server's, how to reach it. */
export const probes: Record<string, Probe> = {
  "Size of the facts": { bring: (size) => ask({ facts: text(size) }), far: huge },
  "Nesting of the facts": { bring: (depth) => ask({ facts: nested(depth) }), far: deep },
  "Labels of a choice": { bring: (count) => ask({ questions: { a: choice(named(count, null)) } }) },
  "Levels of a score": { bring: (count) => ask({ questions: { a: score(list(count, String)) } }) },
  "Questions in a map": { bring: (count) => ask({ questions: named(count, questions.ok) }) },
  "Size of a question map": { bring: (size) => ask({ questions: { a: noul(text(size)) } }), far: huge, slack: 100 },
  "Size of the examples": { bring: (size) => ask({ examples: [{ a: text(size - 17) }] }), far: huge },
  "Characters of guidance": { bring: (size) => ask({ guidance: text(size) }) },
  "`{{tags}}` in guidance": { bring: (count) => ask({ guidance: "{{a}}".repeat(count) }) },
  "Characters of guidance, once filled": {
    bring: (size) => ask({ facts: { a: text(size / 100) }, guidance: "{{a}}".repeat(100) }),
    far: huge,
    slack: 100
  },

  "Tokens that the embedded model reads": {
    bring: (count) => askEmbedded({ facts: "word ".repeat(count) }),
    isCostly: true
  },
  "Characters of a text to embed": {
    bring: (size) => run(Effect.provide(Embedder.use(({ embed }) => embed([text(size)])), layerEmbedder)),
    isCostly: true
  },
  "Examples of one question": {
    bring: (count) => askEmbedded({ examples: list(count, (at) => ({ text: `${at}`, ok: at % 2 === 0 })) }),
    isCostly: true
  },
  "Rows that one question learns from": { bring: learn, far: 100_000, isCostly: true },
  "Rows in the sample of `learn`": { bring: (sample) => learn(10, sample), isCostly: true },

  "Characters of a message": { bring: (size) => turn(toCheck, { message: text(size) }), far: huge },
  "Characters of an id": { bring: (size) => turn(toCheck, { run: text(size), id: text(size) }) },
  "Size of a stored value": { bring: (size) => turn(toCheck, { verdict: text(size) }), far: huge },
  "Nesting of a stored value": { bring: (depth) => turn(toCheck, { input: nested(depth) }), far: deep },
  "Size of the state": {
    bring: (size) =>
      turn(({ finish, go, input }) =>
        input === 0 ? go("only", 1).set({ a: text(4_000_000) }) : finish().set({ b: text(size - 4_000_010) })
      ),
    far: huge
  },
  "Characters that a step says": { bring: (size) => loop(1, (transition) => transition.say(text(size))), far: huge },
  "Size of all that a turn's steps set, pass on and say": {
    bring: (size) => loop(size / 1_000_000, (transition) => transition.say(text(999_900))),
    slack: 1_000_000
  },
  "Steps of a turn": { bring: loop, far: Infinity },

  "Nodes in one level of `descend`": {
    bring: (count) =>
      run(descend({
        facts: "a",
        question: "Which?",
        root: -1,
        children: (node) => node === -1 ? list(count) : [],
        atLeast: 0.5,
        maxDepth: 1
      }))
  },
  "Candidates for a field of `verifyRepair`": {
    bring: (count) =>
      run(verifyRepair({
        facts: "a",
        fields: { a: { question: "Which?", candidates: list(count), verify: (one) => `Is it ${String(one)}?` } },
        atLeast: 0.5,
        maxRounds: 1
      }))
  },
  "Nesting of policies in `rules`": {
    bring: (depth) =>
      rules({ scores: ["a"], outcome: Schema.Int }, nested(depth - 1, policyAround, { branches: [], default: 0 })),
    far: deep
  },
  "Nesting of supervisors": { bring: (depth) => nested(depth, supervised, null) },

  "Characters of an item's text": { bring: (size) => add({ text: text(size) }), far: huge },
  "Characters of an item's id": { bring: (size) => add({ id: text(size) }) },
  "Characters of a collection's name": { bring: (size) => add({}, text(size)) },
  "Size of an item's fields, or of a filter": { bring: (size) => add({ fields: { a: text(size - 9) } }) },
  "Dimensions of an embedding": { bring: (size) => add({ embedding: { model: "m", vector: list(size) } }) },
  "Hits of a search": { bring: (limit) => run(Memory.search("notes", { text: "a", limit })) },

  "Characters of a row": {
    bring: (size) => inFile("a.jsonl", `{"a":"${text(size - 8)}"}\n`, streamed),
    far: 30_000_000
  },
  "Nesting of a row": {
    bring: (depth) => inFile("a.jsonl", `{"a":${nestedJson(depth - 1)}}`, readExamples),
    far: deep
  },
  "Bytes of a file that is read whole": {
    bring: (size) =>
      inFile("a.md", text(Math.min(size, 64_000_000)), (path) => {
        truncateSync(path, size)
        return readGuidance(path)
      }),
    far: huge
  },
  "Nesting of a JSON file": {
    bring: (depth) => inFile("a.json", nestedJson(depth), (path) => run(readJson(path))),
    far: deep
  }
}
