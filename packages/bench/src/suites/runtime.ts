// The runner and the journal against LangGraph JS, with no model. See "Runtime" in docs/benchmarks.md.
import * as Effect from "effect/Effect"
import { deepStrictEqual } from "node:assert"
import { closeSync, fsyncSync, openSync, statSync, writeSync } from "node:fs"
import { scratchFile, settledMemory } from "../resources.ts"
import { median } from "../statistics.ts"
import type { Bench, Suite } from "../suite.ts"
import { timed } from "../timing.ts"
import { counter, decigraph } from "./runtime/decigraph.ts"
import { langgraph } from "./runtime/langgraph.ts"
import { type Job, messageAt } from "./runtime/work.ts"

type Level = "memory" | "normal" | "full"
type Work = Parameters<Job>[1]

const measure = Effect.fnUntraced(function*(job: Job, level: Level, work: Work) {
  const file = yield* scratchFile
  const storage = level === "memory" ? level : { file, durability: level }
  const { ms, value: { count, messages } } = yield* Effect.scoped(Effect.flatMap(job(storage, work), timed))
  deepStrictEqual({ count, messages }, { count: work.steps, messages: work.messages })
  // Closing has moved the write-ahead log into the file.
  return { micros: 1000 * ms / work.steps, bytes: level === "memory" ? 0 : statSync(file).size / work.steps }
}, Effect.scoped)

const warmUps = 3

/** The medians of both sides, which take turns so that a busy moment hits them alike. */
const race = Effect.fnUntraced(function*(job: "loop" | "turns", level: Level, work: Work, rounds: number) {
  const round = Effect.all({ ours: measure(decigraph[job], level, work), peer: measure(langgraph[job], level, work) })
  const results = (yield* Effect.replicateEffect(round, warmUps + rounds)).slice(warmUps)
  const of = (side: "ours" | "peer") => ({
    micros: median(results.map((result) => result[side].micros)),
    bytes: median(results.map((result) => result[side].bytes))
  })
  return { ours: of("ours"), peer: of("peer") }
})

/** The least that a durable step can cost on this disk: a small write over old data, and a sync. */
const syncing = Effect.fnUntraced(function*({ report }: Bench) {
  const file = yield* scratchFile
  const descriptor = openSync(file, "w")
  const times = Array.from({ length: 500 }, () => {
    const start = performance.now()
    writeSync(descriptor, "x".repeat(200), 0)
    fsyncSync(descriptor)
    return performance.now() - start
  })
  closeSync(descriptor)
  report("one write and sync on this disk: µs", 1000 * median(times))
}, Effect.scoped)

const levelNames = { memory: "memory", normal: "SQLite NORMAL", full: "SQLite FULL" } as const

const races = Effect.fnUntraced(function*({ full, report }: Bench) {
  const rounds = full ? 21 : 5
  for (const size of [0, 200]) {
    const messages = Array.from({ length: size }, (_, index) => messageAt(index))
    for (const level of ["memory", "normal", "full"] as const) {
      const name = `${levelNames[level]}, ${size === 0 ? "small state" : `${size} messages`}`
      const { ours, peer } = yield* race("loop", level, { steps: 1000, messages }, rounds)
      report(`${name}: µs per step`, ours.micros)
      report(`${name}: µs per step, LangGraph`, peer.micros)
      report(`${name}: times as fast`, peer.micros / ours.micros, { atLeast: level === "memory" ? 10 : 3 })
      if (level !== "full") continue
      report(`${name}: bytes per step`, ours.bytes)
      report(`${name}: bytes per step, LangGraph`, peer.bytes)
      report(`${name}: share of LangGraph's bytes`, ours.bytes / peer.bytes, { atMost: 0.25 })

      const turns = yield* race("turns", level, { steps: 100, messages }, rounds)
      report(`${name}: µs per whole turn`, turns.ours.micros)
      report(`${name}: µs per whole turn, LangGraph`, turns.peer.micros)
    }
  }
})

/** Times the next turn of runs that have had about 20 and 2,000, on a connection that has never seen them. */
const resuming = Effect.fnUntraced(function*({ report }: Bench) {
  const file = yield* scratchFile
  // A turn costs more the further it is from a checkpoint, so each length is a spread of runs that covers a cycle.
  const offsets = Array.from({ length: 16 }, (_, index) => index - 8)
  yield* Effect.scoped(Effect.gen(function*() {
    const runner = yield* counter({ file, durability: "normal" }, [])
    for (const length of offsets.flatMap((offset) => [20 + offset, 2000 + offset])) {
      for (let turn = 0; turn < length; turn++) yield* runner.send(`${length}`, messageAt(turn).text, { orStart: {} })
    }
  }))
  const resume = (length: number) =>
    Effect.scoped(
      Effect.flatMap(
        counter({ file, durability: "full" }, []),
        (runner) => Effect.map(timed(runner.send(`${length}`, "Hello again")), ({ ms }) => ms)
      )
    )
  const times = yield* Effect.forEach(
    [...offsets, ...offsets, ...offsets],
    (offset) => Effect.all({ short: resume(20 + offset), long: resume(2000 + offset) })
  )
  const [short, long] = [median(times.map(({ short }) => short)), median(times.map(({ long }) => long))]
  report("resuming a run of 20 turns: ms", short)
  report("resuming a run of 2,000 turns: ms", long)
  report("resuming 2,000 turns over 20", long / short, { atMost: 2 })
}, Effect.scoped)

const waiting = Effect.fnUntraced(function*({ report }: Bench) {
  const runner = yield* counter({ file: yield* scratchFile, durability: "normal" }, [])
  const heapAfter = Effect.fnUntraced(function*(runs: number) {
    yield* Effect.replicateEffect(runner.start({ message: messageAt(0).text }), runs, { discard: true })
    yield* Effect.sleep("10 millis")
    return settledMemory().heapUsed
  })
  const before = yield* heapAfter(3000)
  // Keeping even a run's id would take more than this target. What is left is the noise of the heap.
  report("10,000 waiting runs: heap bytes per run", ((yield* heapAfter(10_000)) - before) / 10_000, { atMost: 32 })
}, Effect.scoped)

const suite: Suite = (bench) => Effect.all([syncing(bench), races(bench), resuming(bench), waiting(bench)])

export default suite
