// The HTTP server under load, against LangGraph JS. See "Server" in docs/benchmarks.md.
import { noul } from "decigraph"
import * as Effect from "effect/Effect"
import * as Num from "effect/Number"
import { median } from "../statistics.ts"
import type { Bench, Suite } from "../suite.ts"
import { timed } from "../timing.ts"
import { converse, serve, type Served } from "./server/load.ts"

/** How many runs talk at once. `SERVER_RUNS=50` makes a quick trial. */
const runs = Number(process.env.SERVER_RUNS ?? 1000)

const race = Effect.fnUntraced(function*({ full, report }: Bench, durability: "normal" | "full") {
  const turns = 4
  const servers = yield* Effect.all({
    ours: serve({ side: "decigraph", durability }),
    peer: serve({ side: "langgraph", durability })
  })
  // The two take turns, so that a busy moment hits them alike. The first round warms them up.
  const round = Effect.all({
    ours: timed(converse(servers.ours, runs, turns)),
    peer: timed(converse(servers.peer, runs, turns))
  })
  const rounds = yield* Effect.replicateEffect(round, full ? 10 : 4)
  const rateOf = (side: "ours" | "peer") => median(rounds.slice(1).map((one) => 1000 * runs * turns / one[side].ms))
  const errorsOf = (side: "ours" | "peer") => Num.sumAll(rounds.map((one) => one[side].value))

  const name = `${runs} runs at once, SQLite ${durability.toUpperCase()}`
  report(`${name}: errors`, errorsOf("ours"), { atMost: 0 })
  report(`${name}: errors, LangGraph`, errorsOf("peer"))
  report(`${name}: turns per second`, rateOf("ours"))
  report(`${name}: turns per second, LangGraph`, rateOf("peer"))
  report(`${name}: times as fast`, rateOf("ours") / rateOf("peer"), { atLeast: 2 })
}, Effect.scoped)

const msOf = ({ call }: Served, path: string): Effect.Effect<number> =>
  Effect.map(timed(Effect.promise(() => call(path))), ({ ms }) => ms)

/** Ten waves of new runs, of ten turns each. Memory is read after the second wave and the last. */
const endurance = Effect.fnUntraced(function*({ report }: Bench) {
  const server = yield* serve({ side: "decigraph", durability: "normal" })
  const waves = (count: number) => Effect.map(Effect.replicateEffect(converse(server, runs, 10), count), Num.sumAll)
  const early = yield* waves(2)
  const before = yield* server.memory
  const late = yield* waves(8)
  const after = yield* server.memory
  const [first, all] = [20 * runs, 100 * runs]
  report(`${all} turns: errors`, early + late, { atMost: 0 })
  for (const [turns, { heapUsed, rss }] of [[first, before], [all, after]] as const) {
    report(`after ${turns} turns: heap MB`, heapUsed / 1e6)
    report(`after ${turns} turns: resident MB`, rss / 1e6)
  }
  // Less than it would take to keep a number and a pointer for each turn.
  report("heap growth: bytes per turn", (after.heapUsed - before.heapUsed) / (all - first), { atMost: 16 })
}, Effect.scoped)

const busyModel = Effect.fnUntraced(function*({ report }: Bench) {
  const server = yield* serve({ side: "decigraph", durability: "full", hasRealModel: true })
  yield* Effect.promise(() => server.call("/v1/runs", { run: "stored", message: "I would like to book." }))
  const ask = Effect.promise(() =>
    server.call("/v1/systemone", {
      state: `${crypto.randomUUID()} ${"The room was quiet, but the lift was out of order. ".repeat(20)}`,
      questions: { complaint: noul("Does the guest complain?") }
    })
  )
  const reads = Effect.all({ health: msOf(server, "/health"), run: msOf(server, "/v1/runs/stored") })
  const load = Effect.forEach([1, 2, 3, 4], () => Effect.forever(ask), { concurrency: "unbounded" })
  const times = yield* Effect.raceFirst(
    Effect.replicateEffect(Effect.delay(reads, "50 millis"), 100),
    Effect.andThen(load, Effect.never)
  )
  for (const [name, read] of [["health", "health"], ["a stored run", "run"]] as const) {
    report(`model busy, ${name}: median ms`, median(times.map((one) => one[read])))
    report(`model busy, ${name}: slowest ms`, Math.max(...times.map((one) => one[read])))
  }
}, Effect.scoped)

const suite: Suite = (bench) =>
  Effect.all([race(bench, "full"), race(bench, "normal"), endurance(bench), busyModel(bench)])

export default suite
