import { describe, expect, it } from "@effect/vitest"
import { Memory, Runs } from "decigraph"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import { spawnSync } from "node:child_process"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { journalConformance } from "./conformance.ts"
import { clientOf, memoryConformance, memoryIn } from "./memoryConformance.ts"
import { connectTo, deskOn, newFile } from "./support.ts"
import { chatter, type Query, tableConformance } from "./tables.ts"

const query: Query = (file, statement) =>
  Effect.sync(() => {
    using database = new DatabaseSync(file)
    return database.prepare(statement).all()
  })

journalConformance("SQLite", Effect.map(newFile, (file) => connectTo(Store.layer(file, { durability: "normal" }))))
tableConformance("SQLite", newFile, query)
memoryConformance("SQLite", Effect.map(newFile, memoryIn))

const refusalOf = (db: string, options?: Store.StoreOptions) =>
  Effect.map(Effect.flip(connectTo(Store.layer(db, options))), ({ message, reason }) => `${reason}: ${message}`)

/** Every file beside a database, with its bytes. */
const filesBeside = (file: string) =>
  readdirSync(dirname(file)).map((name) => [name, readFileSync(join(dirname(file), name), "latin1")])

describe("a SQLite file", () => {
  it.live("of another program is refused, and not changed by a byte", () =>
    Effect.gen(function*() {
      const [foreign, prose] = [yield* newFile, yield* newFile]
      yield* query(foreign, "CREATE TABLE guests (name TEXT)")
      writeFileSync(prose, "Dear guest, ".repeat(100))
      const before = [foreign, prose].map(filesBeside)
      expect(yield* refusalOf(foreign)).toMatch(/^Storage: .*belongs to another program/)
      expect(yield* refusalOf(prose)).toMatch(/is not a SQLite file/)
      expect([foreign, prose].map(filesBeside)).toEqual(before)
    }))

  it.live("is not made when it must exist, or for a name that is no path", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      expect(yield* refusalOf(file, { create: false })).toMatch(/does not exist/)
      expect(yield* refusalOf(dirname(file))).toMatch(/cannot be opened/)
      for (const db of ["", "mysql://app:secret@127.0.0.1/runs", "dbname=runs password=secret"]) {
        expect(yield* refusalOf(db)).toBe(
          "Storage: The database must be the path of a SQLite file, or a postgres:// URL."
        )
      }
      expect(filesBeside(file)).toEqual([])
    }))

  it.live("that is locked can be read, says so on a write, and takes the message afterwards", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      yield* (yield* deskOn(connectTo(Store.layer(file)))).runner.start({ run: "r", message: "hello" })
      using other = new DatabaseSync(file)
      other.exec("BEGIN IMMEDIATE")
      const { asked, runner } = yield* deskOn(connectTo(Store.layer(file, { timeout: 20 })))
      expect((yield* runner.get("r")).reply).toBe("Noted: hello")
      expect((yield* Effect.flip(runner.send("r", "again"))).message).toMatch(/is locked by another process/)
      expect(asked).toEqual([])
      other.exec("COMMIT")
      expect((yield* runner.send("r", "again")).reply).toBe("Noted: again")
    }))

  it.live("that cannot grow gives a clear error, and keeps every turn that was answered", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      const limited = ["-c", `ulimit -f 400 && exec "$@"`, "sh", process.execPath, ...chatter, file, "1000"]
      const { stderr, stdout } = spawnSync("sh", limited, { encoding: "utf8", input: "" })
      expect(stderr).toMatch(/^Storage: The database .* disk (may be|is) full/)
      const { journal, runner } = yield* deskOn(connectTo(Store.layer(file)))
      const replies = (yield* journal.entries("r")).flatMap((entry) => entry.move?.say ?? [])
      expect(replies).toEqual(stdout.trim().split("\n").slice(1))
      expect((yield* runner.send("r", "again")).reply).toBe("Noted: again")
    }))

  it.live("shows a search what another process has added, replaced and removed since the last one", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      const use = yield* clientOf(memoryIn(file))
      const texts = Effect.map(use(Memory.search("notes", { text: "tea" })), ({ hits }) => hits.map(({ text }) => text))
      yield* use(Memory.add("notes", ["a", "b"].map((id) => ({ id, text: "cold water" }))))
      expect(yield* texts).toEqual(["cold water", "cold water"])
      const writer = join(import.meta.dirname, "rememberer.ts")
      expect(spawnSync(process.execPath, ["--conditions=decigraph-source", writer, file]).status).toBe(0)
      expect(yield* texts).toEqual(["tea", "green tea"])
    }))

  it.live("holds no trace of a deleted run's text, nor does its log", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      const { runner, use } = yield* deskOn(connectTo(Store.layer(file, { durability: "normal" })))
      for (let turn = 0; turn < 40; turn++) {
        yield* runner.send("gone", `passport ${turn} `.repeat(1 + turn * 3), { orStart: {} })
        yield* runner.send("kept", `weather ${turn}`, { orStart: {} })
      }
      expect(filesBeside(file).join().includes("passport")).toBe(true)
      yield* use(Runs.remove("gone"))
      expect(filesBeside(file).join().includes("passport")).toBe(false)
    }))

  it.live("holds neither the notes nor the id of a deleted run in its feedback, which still counts", () =>
    Effect.gen(function*() {
      const file = yield* newFile
      const use = yield* clientOf(memoryIn(file))
      const { runner } = yield* deskOn(connectTo(Store.layer(file, { durability: "normal" })))
      yield* use(Memory.add("menu", [{ id: "tea", text: "tea" }]))
      for (const [run, note] of [["gone@example.com", "My passport"], ["kept", "My weather"]]) {
        yield* runner.send(run, "tea", { orStart: {} })
        yield* use(Memory.feedback("menu", "tea", "wrong", { run, note }))
      }
      yield* use(Runs.remove("gone@example.com"))
      expect(new Set(filesBeside(file).join().match(/gone@|passport|weather/g))).toEqual(new Set(["weather"]))
      expect((yield* use(Memory.totals({ groupBy: "run" }))).groups)
        .toMatchObject([{ key: "(none)", wrong: 1 }, { key: "kept", wrong: 1 }])
    }))
})
