// What both databases must do, seen from their tables.
import { describe, expect, it } from "@effect/vitest"
import { Ledger, Memory, Runs } from "decigraph"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { approved, connectTo, deskOn } from "./support.ts"

/** Runs one statement behind the store's back. */
export type Query = (db: string, statement: string) => Effect.Effect<ReadonlyArray<Record<string, unknown>>, unknown>

/** The arguments with which Node runs a process that chats in one run. */
export const chatter = ["--conditions=decigraph-source", join(import.meta.dirname, "chatter.ts")]

export const tableConformance = (name: string, newDb: Effect.Effect<string, unknown, Scope.Scope>, query: Query) =>
  describe(`the tables on ${name}`, () => {
    const opened = Effect.gen(function*() {
      const db = yield* newDb
      const count = (table: string) => Effect.map(query(db, `SELECT * FROM decigraph_${table}`), (rows) => rows.length)
      return { db, count, ...yield* deskOn(connectTo(Store.layer(db))) }
    })

    it.live("store questions, guidance and large facts once, and keep nothing of a deleted run", () =>
      Effect.gen(function*() {
        const { count, runner, use } = yield* opened
        for (const run of ["a", "b"]) {
          for (let turn = 0; turn < 12; turn++) {
            yield* runner.send(run, "long ".repeat(200), { orStart: {}, id: `${turn}` })
          }
          yield* use(Ledger.label({ decision: `${run}@1`, label: "chat", by: "qa" }))
        }
        const tables = ["runs", "commits", "checkpoints", "inputs", "texts", "text_uses", "labels"]
        expect(yield* Effect.forEach(tables, count)).toEqual([2, 48, 2, 24, 3, 6, 2])
        yield* use(Effect.forEach(["a", "b"], Runs.remove))
        expect(yield* Effect.forEach(tables, count)).toEqual(tables.map(() => 0))
      }))

    it.live.each(
      [
        [`commits SET entries = replace(entries, '"to":"route"', '"to":7')`, /entry 35 .*\["move"\]\["to"\]/],
        [`commits SET entries = substr(entries, 1, 30)`, /commit at entry 33 is corrupt/],
        [`commits SET entries = '[]' WHERE version = 34`, /entries are missing/],
        [`checkpoints SET snapshot = replace(snapshot, '"role":"user"', '"role":0')`, /\["history"\]\[0\]\["role"\]/],
        [`texts SET json = replace(json, 'small', 'large')`, /entry 34 .*\["guidance"\]/]
      ] as const
    )("name what is corrupt, and run nothing: %s", ([update, message]) =>
      Effect.gen(function*() {
        const { asked, count, db, runner } = yield* opened
        for (let turn = 0; turn < 12; turn++) yield* runner.send("r", "hello", { orStart: {} })
        yield* query(db, `UPDATE decigraph_${update}`)
        expect(yield* Effect.flip(runner.send("r", "again", { orStart: {} })))
          .toMatchObject({ reason: "Corrupt", message: expect.stringMatching(message) })
        expect([asked.length, yield* count("commits")]).toEqual([12, 24])
      }))

    it.live("are refused when they have a newer format", () =>
      Effect.gen(function*() {
        const { db } = yield* opened
        yield* query(db, "INSERT INTO decigraph_migrations (migration_id, name) VALUES (99, 'future')")
        expect((yield* Effect.flip(connectTo(Store.layer(db)))).message).toMatch(/has format 99.*Upgrade decigraph/)
      }))

    it.live("of the first format gain memory, and keep their runs and labels", () =>
      Effect.gen(function*() {
        const { db, runner, use } = yield* opened
        const { wait } = yield* runner.start({ run: "r", message: "book a suite" })
        yield* use(Ledger.label({ decision: "r@1", label: "chat", by: "qa" }))
        const before = yield* use(Runs.inspect("r"))
        for (const table of ["collections", "items", "events"]) yield* query(db, `DROP TABLE decigraph_memory_${table}`)
        yield* query(db, "DELETE FROM decigraph_migrations WHERE migration_id > 1")

        const upgraded = yield* deskOn(connectTo(Store.layer(db)))
        expect(yield* upgraded.use(Runs.inspect("r"))).toEqual(before)
        expect((yield* upgraded.runner.decide("r", { wait: wait.id, verdict: approved })).state.booked).toEqual([
          "suite"
        ])
        const item = { id: "a", text: "A suite", embedding: { model: "m", vector: [1] } }
        expect(yield* Effect.provide(Memory.add("notes", [item]), Store.layer(db))).toEqual(["a"])
      }))

    it.live("are made once when several processes open a new database at the same moment", () =>
      Effect.gen(function*() {
        const db = yield* newDb
        const children = [1, 2, 3].map(() => promisify(execFile)(process.execPath, [...chatter, db, "5"]))
        yield* Effect.promise(() =>
          Promise.all(children.map(({ child }) => new Promise((ready) => child.stdout.once("data", ready))))
        )
        for (const { child } of children) child.stdin.end()
        for (const { stderr } of yield* Effect.promise(() => Promise.all(children))) expect(stderr).toBe("")
        expect(yield* (yield* connectTo(Store.layer(db))).list()).toMatchObject([{ version: 45, status: "waiting" }])
      }))
  })
