// What-if over stored hotel turns. It calls no model, so scripted answers fill the database.
import { Evaluator, hashOf, Runner } from "decigraph"
import { layerJournal } from "decigraph/node"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import { hash } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { hotel } from "../../../../examples/hotel/graph.ts"
import { Reservations } from "../../../../examples/hotel/reservations.ts"
import { walkthrough } from "../../../../examples/hotel/test/walkthrough.ts"
import { inSmallHeap } from "../processes.ts"
import { scratchFolder } from "../resources.ts"
import type { Suite } from "../suite.ts"

/** Ten turns from a greeting to a booking, each with its intent. The values differ from guest to guest. */
const conversationOf = (guest: number): ReadonlyArray<readonly [message: string, intent: string]> => [
  [`Hello, this is guest ${"abcdefghijklmnopqrstuvwxyz"[guest % 26]}`, "other"],
  [`We would stay from August ${1 + guest % 13} to August ${15 + guest % 11}`, "dates"],
  [`I can pay up to ${700 + guest % 997} a night`, "budget"],
  [`I'd like a ${["suite", "double room"][guest % 2]}`, "room"],
  [`Wait, make that August ${1 + guest % 7} to August ${9 + guest % 17}`, "dates"],
  ["It should have Wi-Fi", "amenities"],
  [`Somewhere within ${20 + guest % 31} km of the centre`, "distance"],
  ["Go ahead and look", "search"],
  ["Book the first one", "book"],
  ["Yes", "yes"]
]

const store = Effect.fnUntraced(function*(from: number, to: number) {
  let turn = { guest: 0, intent: "other" }
  const model = scripted(({ facts }) => {
    const sureness = 0.8 + 0.2 * Number.parseInt(hashOf([turn.guest, facts]).slice(0, 4), 16) / 0x10000
    return {
      intent: { [turn.intent]: sureness },
      holdsValue: 0.9,
      stance: "wants",
      reply: "yes",
      readiness: "ready",
      matches: true
    }
  })
  const runner = yield* Effect.provideService(Runner.make(hotel), Evaluator, model)
  let booked = 0
  for (let guest = from; guest < to; guest++) {
    for (const [message, intent] of conversationOf(guest)) {
      turn = { guest, intent }
      const { status } = yield* runner.send(`guest-${guest}`, message, {
        orStart: { input: { today: walkthrough.today } }
      })
      if (status === "finished") booked++
    }
  }
  if (booked < to - from) return yield* Effect.fail(new Error(`Only ${booked} of ${to - from} guests booked.`))
})

type Measured = "changed" | "cpuSeconds" | "peakMb" | "seconds" | "unknown"

const digestOf = (folder: string): string =>
  readdirSync(folder).map((file) => `${file} ${hash("sha256", readFileSync(join(folder, file)))}`).join()

const suite: Suite = Effect.fnUntraced(function*({ full, report }) {
  const path = yield* scratchFolder()
  const db = join(path, "runs.db")
  let stored = 0
  for (const guests of full ? [100, 1000, 5000] : [100, 1000]) {
    yield* Effect.provide(store(stored, guests), [
      layerJournal({ db }, { durability: "normal" }),
      Reservations.layerMemory()
    ])
    stored = guests
    const before = digestOf(path)
    const turns = `${guests * conversationOf(0).length} turns`
    for (const job of guests === 1000 ? ["unchanged", "set", "sweep"] : ["unchanged"]) {
      const { changed, cpuSeconds, peakMb, seconds, unknown } = inSmallHeap<Measured>("whatif/replay.ts", db, job)
      report(`${turns}, ${job}: seconds`, seconds)
      report(`${turns}, ${job}: CPU seconds`, cpuSeconds)
      report(`${turns}, ${job}: peak memory, MB`, Math.round(peakMb))
      report(
        `${turns}, ${job}: runs changed or unknown`,
        changed + unknown,
        job === "unchanged" ? { atMost: 0 } : undefined
      )
    }
    report(`${turns}: database changed`, Number(digestOf(path) !== before), { atMost: 0 })
  }
})

export default suite
