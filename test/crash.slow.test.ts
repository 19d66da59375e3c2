import { expect, it } from "@effect/vitest"
import { type Entry, Journal } from "decigraph"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { dirname, join } from "node:path"
import { createInterface } from "node:readline"
import { startPostgres } from "../packages/store/test/postgres.ts"
import { connectTo, deskOn, newFile } from "../packages/store/test/support.ts"
import { runOf, takeTurn, told, turnsPerRun } from "./crash/conversation.ts"
import type { Orders, Report } from "./crash/guest.ts"

const seed = process.env.DECIGRAPH_SEED ?? "1"
/** Two guests share the database, so a kill can also hit a process that holds a lock which the other waits for. */
const guests = ["east", "west"]
const killsPerGuest = 100

/** Runs a process to its end. With `killAfterMs`, the kill comes from outside, and may land inside a system call. */
const play = async (orders: Orders, cache: string, reports: Array<Report>, killAfterMs?: number) => {
  const child = spawn(
    process.execPath,
    ["--conditions=decigraph-source", join(import.meta.dirname, "crash/guest.ts"), JSON.stringify(orders)],
    { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, NODE_COMPILE_CACHE: cache } }
  )
  const lines = createInterface(child.stdout).on("line", (line) => reports.push(JSON.parse(line)))
  if (killAfterMs !== undefined) lines.once("line", () => setTimeout(() => child.kill("SIGKILL"), killAfterMs))
  const [code, signal] = await once(child, "close")
  return signal ?? code
}

const turnsIn = (reports: ReadonlyArray<Report>) => reports.flatMap((report) => "turn" in report ? [report.turn] : [])

/** Like a real client, it goes on from the last reply that it got, and never sends an answered turn again. */
const playWithCrashes = Effect.fnUntraced(function*(db: string, guest: string, cache: string) {
  const reports: Array<Report> = []
  const next = (): Orders => {
    const turns = turnsIn(reports)
    return { db, guest, from: turns.length, wait: turns.at(-1)?.wait?.id ?? "" }
  }
  for (let kill = 0; kill < killsPerGuest; kill++) {
    const chance = yield* Random.next
    const ended = kill % 4 === 3
      ? () => play(next(), cache, reports, chance * 20)
      : () => play({ ...next(), points: Math.floor(chance * 200) }, cache, reports)
    expect(yield* Effect.promise(ended)).toBe("SIGKILL")
  }
  const to = (Math.floor(next().from / turnsPerRun) + 1) * turnsPerRun
  expect(yield* Effect.promise(() => play({ ...next(), to }, cache, reports))).toBe(0)
  return reports
})

const timeless = (entries: ReadonlyArray<Entry>): unknown =>
  JSON.parse(JSON.stringify(entries, (key, value) => key === "at" || key === "ms" ? undefined : value))

const survivesCrashes = Effect.fnUntraced(function*(db: string, warmUpDb: string) {
  // A killed process saves no compiled code, so one that ends well fills the cache for the rest.
  const cache = dirname(yield* newFile)
  yield* Effect.promise(() => play({ db: warmUpDb, guest: "none", from: 0, to: 1, wait: "" }, cache, []))
  const played = yield* Effect.forEach(
    guests,
    (guest) => Random.withSeed(playWithCrashes(db, guest, cache), `${seed} ${guest}`),
    { concurrency: "unbounded" }
  )
  const journal = yield* connectTo(Store.layer(db))

  for (const [place, guest] of guests.entries()) {
    const reports = played[place]
    const calm = yield* deskOn(connectTo(Journal.layerMemory))
    let wait = ""
    for (const [index, turn] of turnsIn(reports).entries()) {
      const expected = yield* takeTurn(calm.runner, guest, index, wait)
      wait = expected.wait?.id ?? ""
      expect(turn).toEqual(told(expected))
      if (expected.status !== "finished") continue
      const run = runOf(guest, index)
      expect(timeless(yield* journal.entries(run))).toEqual(timeless(yield* calm.journal.entries(run)))
    }

    // The hotel books once for each key.
    const bookings = reports.flatMap((report) => report.type === "booked" ? [`${report.room} ${report.key}`] : [])
    expect([...new Set(bookings)]).toEqual(calm.bookings)

    const stored = new Set<string>()
    for (const report of reports) {
      if (report.type === "stored") stored.add(report.what)
      if (report.type === "did") expect(stored, "what was recorded never runs again").not.toContain(report.what)
    }
  }
  const keys = played.flat().flatMap((report) => report.type === "booked" ? [report.key] : [])
  expect(keys.length, "some kills fell between a booking and its record").toBeGreaterThan(new Set(keys).size)
  expect((yield* journal.list()).filter(({ status }) => status !== "finished")).toEqual([])
})

it.live("200 kills on SQLite lose no turn, book nothing twice, and change no run", () =>
  Effect.flatMap(Effect.all([newFile, newFile]), (files) => survivesCrashes(...files)))

it.live("200 kills on PostgreSQL lose no turn, book nothing twice, and change no run", () =>
  Effect.acquireRelease(Effect.promise(startPostgres), (postgres) => Effect.sync(postgres.close)).pipe(
    Effect.flatMap((postgres) => survivesCrashes(postgres.newDatabase(), postgres.newDatabase()))
  ))
