// The embedded model, through `evaluate`, against node-llama-cpp's own `decide` on SmolLM2-360M.
import { evaluate, Evaluator, type EvaluatorService } from "decigraph"
import { Embedded, Gguf } from "decigraph/embedded"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import { availableParallelism } from "node:os"
import { join } from "node:path"
import { node } from "../processes.ts"
import { balancedSample } from "../sampling.ts"
import { median } from "../statistics.ts"
import type { Bench, Suite } from "../suite.ts"
import { timed } from "../timing.ts"
import { openPeer, type Peer, type Request, settings, startLlama } from "./decide/peer.ts"
import { comparePrecisions } from "./decide/precision.ts"
import { type Work, works } from "./decide/work.ts"
import { bankingCases, learnCases } from "./learn/learning.ts"

const threads = Number(process.env.DECIGRAPH_THREADS || Math.min(4, availableParallelism()))
const isWanted = (part: string): boolean => process.env.DECIDE_PARTS?.split(",").includes(part) ?? true
const rowsOr = (usual: number): number => Number(process.env.DECIDE_ROWS || usual)

const peerSource = "HuggingFaceTB/SmolLM2-360M-Instruct"
const pauseMs = 20

type Side = (request: Request) => Effect.Effect<unknown, unknown>

const ourSide = (evaluator: EvaluatorService): Side => (request) =>
  Effect.provideService(evaluate(request), Evaluator, evaluator)

const peerSide = ({ decide }: Peer): Side => (request) => Effect.promise(() => decide(request))

/** The CPU time of each pause, in which a thread that spins would show. */
const idleMs: Array<number> = []

const pause = Effect.gen(function*() {
  const before = process.cpuUsage()
  yield* Effect.sleep(pauseMs)
  const { system, user } = process.cpuUsage(before)
  idleMs.push((system + user) / 1000)
})

/** Each side's milliseconds on each request. They take turns, and a different one starts each time. */
const inTurn = Effect.fnUntraced(function*(sides: ReadonlyArray<Side>, requests: ReadonlyArray<Request>) {
  const times = sides.map((): Array<number> => [])
  for (const [row, request] of requests.entries()) {
    for (const turn of sides.keys()) {
      const side = (row + turn) % sides.length
      times[side]!.push((yield* timed(sides[side]!(request))).ms)
      yield* pause
    }
  }
  return times
})

/** A head on four rows of each of the 77 labels, and the requests that it had to hand on to the model. */
const learnedHead = Effect.fnUntraced(function*(bench: Bench) {
  const evaluator = yield* Evaluator
  const drawn = balancedSample(bankingCases(bench, "train"), 5 * 77, ({ label }) => label)
  const [taught, others] = [drawn.slice(0, 4 * 77), drawn.slice(4 * 77)]
  const file = yield* bench.keep([yield* evaluator.identity(), taught], learnCases(taught, { sample: 10 }))
  const learned = yield* Learned.wrap(file, evaluator, { handOnBelow: 0 })
  const handedOn = new Set<Request>()
  const side: Side = (request) =>
    evaluate(request).pipe(
      Effect.provideService(Evaluator, learned),
      Effect.map(({ model }) => model !== "learned" && handedOn.add(request))
    )
  // Fitting warms the code up, so a run that finds its file kept must do so too.
  for (const { facts, question } of others.slice(0, rowsOr(77))) yield* side({ facts, questions: { question } })
  return { side, handedOn }
}, (effect) => Effect.provide(effect, Embedded.layer({ threads })))

const race = Effect.fnUntraced(function*(bench: Bench, peers: ReadonlyArray<Peer>, work: Work) {
  const { full, report } = bench
  const { learnedTarget, name, target } = work
  const rows = rowsOr((full ? 3 : 1) * work.rows)
  const [warmUp, ...requests] = work.requests(bench, peers[0]!)

  // The peer races with whichever setting is fastest on some requests that are not timed again.
  const trials = yield* inTurn(peers.map(peerSide), requests.splice(0, Math.round(rows / 7)))
  const totals = trials.map(Num.sumAll)
  const peer = peers[totals.indexOf(Math.min(...totals))]!
  report(`${name}: the peer's flash attention, on is 1`, Number(peer.setting.flashAttention))
  report(`${name}: the peer's parallel questions`, peer.setting.parallelQuestions)

  const learned = learnedTarget === undefined ? undefined : yield* learnedHead(bench)
  // An evaluator of its own has a cache of its own, so the two reuse no embedding of each other's.
  const ours = [ourSide(Embedded.make({ threads })), ...learned ? [learned.side] : []]
  yield* inTurn(ours, [warmUp!])
  const raced = requests.slice(0, rows)
  const [peerTimes, ourTimes, learnedTimes] = yield* inTurn([peerSide(peer), ...ours], raced)
  const [peerMs, ourMs] = [median(peerTimes!), median(ourTimes!)]
  report(`${name}: the peer, ms`, peerMs)
  report(`${name}: ms`, ourMs)
  report(`${name}: times as fast`, peerMs / ourMs, { atLeast: target })
  if (learned === undefined) return
  const byHead = learnedTimes!.filter((_, row) => !learned.handedOn.has(raced[row]!))
  report(`${name}, learned head: rows that it answered, of ${raced.length}`, byHead.length)
  report(`${name}, learned head: ms`, median(byHead))
  report(`${name}, learned head: times as fast`, peerMs / median(byHead), { atLeast: learnedTarget! })
})

const raceAll = Effect.fnUntraced(function*(bench: Bench, modelPath: string, wanted: ReadonlyArray<Work>) {
  const llama = yield* Effect.acquireRelease(
    Effect.promise(() => startLlama(threads)),
    (started) => Effect.promise(() => started.dispose())
  )
  const peers = yield* Effect.forEach(settings, (setting) => Effect.promise(() => openPeer(llama, modelPath, setting)))
  for (const { warmUp } of peers) yield* Effect.promise(warmUp)
  for (const work of wanted) yield* race(bench, peers, work)
  bench.report(`CPU ms in a pause of ${pauseMs} ms between turns`, median(idleMs), { atMost: pauseMs / 10 })
}, Effect.scoped)

const coldStarts = Effect.fnUntraced(function*({ report }: Bench, modelPath: string) {
  // Converting is done once for a machine, and is no part of a start.
  yield* Embedded.make().file
  const msOf = (...args: ReadonlyArray<string>): number =>
    Number(node(join(import.meta.dirname, "decide/firstAnswer.ts"), String(threads), ...args))
  const rounds = Array.from({ length: rowsOr(3) }, () => ({ ours: msOf(), peer: msOf(modelPath) }))
  report("cold start: ms", median(rounds.map(({ ours }) => ours)))
  report("cold start: the peer, ms", median(rounds.map(({ peer }) => peer)))
})

const suite: Suite = Effect.fnUntraced(function*(bench) {
  const peerFile = Gguf.evaluator({ source: peerSource }).file
  const wanted = works.filter(({ part }) => isWanted(part))
  bench.report("threads on each side", threads)
  if (wanted.length > 0) yield* raceAll(bench, yield* peerFile, wanted)
  if (isWanted("cold")) yield* coldStarts(bench, yield* peerFile)
  if (isWanted("precision")) yield* comparePrecisions(bench, threads, rowsOr(bench.full ? 300 : 25))
})

export default suite
