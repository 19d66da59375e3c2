// What every journal must do, seen through the public runner.
import { describe, expect, it } from "@effect/vitest"
import { type Entry, Graph, Journal, type JournalService, Ledger, Runner, Runs, streamTurn } from "decigraph"
import { scripted } from "decigraph/testing"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import * as fc from "fast-check"
import { script } from "./rooms.ts"
import { approved, type Connect, deskOn } from "./support.ts"

/** A graph that waits for any JSON at a node of the given name, and ends with it. */
const inbox = (node: string, options: Pick<Graph.GraphDefinition, "version" | "migrate"> = {}) => {
  const name = node as "take"
  const Inbox = Graph.define("inbox", {
    state: Schema.Struct({ count: Schema.Int }),
    initial: { count: 0 },
    output: Schema.Json,
    start: "open",
    nodes: { open: { to: [name] }, [name as "take"]: { verdict: Schema.Json, to: [] } } as {
      open: { to: ["take"] }
      take: { verdict: typeof Schema.Json; to: [] }
    },
    ...options
  })
  const open = Inbox.step("open", ({ approve }) => approve(name))
  const take = Inbox.step(name, ({ finish, verdict }) => finish(verdict))
  return Inbox.build({ open, [name]: take } as { open: typeof open; take: typeof take })
}

const runnerOn = (connect: Connect, graph: ReturnType<typeof inbox>) =>
  Effect.flatMap(connect, (journal) => Effect.provideService(Runner.make(graph), Journal, journal))

/** Starts a turn, and cuts it off once `reached` is done. */
const cutOff = (turn: Effect.Effect<unknown, unknown>, reached: Deferred.Deferred<void>) =>
  Effect.flatMap(Effect.forkChild(turn), (fiber) => Effect.andThen(Deferred.await(reached), Fiber.interrupt(fiber)))

const idsOf = (runs: ReadonlyArray<{ readonly run: string }>) => runs.map(({ run }) => run)

export const journalConformance = (name: string, newDatabase: Effect.Effect<Connect, unknown, Scope.Scope>): void => {
  const test = (title: string, body: (connect: Connect) => Generator<Effect.Effect<unknown, unknown, Scope.Scope>>) =>
    it.live(title, () => Effect.flatMap(newDatabase, Effect.fnUntraced(body)))

  describe(`runs on ${name}`, () => {
    test("of two processes that approve one booking at once, one wins and one gets a conflict", function*(connect) {
      const desks = [yield* deskOn(connect), yield* deskOn(connect)]
      for (let round = 0; round < 5; round++) {
        const { run, wait } = yield* desks[0].runner.start({ message: "book a suite" })
        const [, refusals] = yield* Effect.partition(
          desks,
          ({ runner }) => runner.decide(run, { wait: wait.id, verdict: approved }),
          { concurrency: 2 }
        )
        expect(refusals).toMatchObject([{ _tag: "RunError", reason: "Conflict" }])
      }
      expect(desks.flatMap(({ bookings }) => bookings)).toHaveLength(5)
    })

    test("messages that two processes send to one run at once are all handled, each once", function*(connect) {
      const desks = [yield* deskOn(connect), yield* deskOn(connect)]
      const texts = ["a", "b", "c", "d", "e", "f"]
      const turns = yield* Effect.forEach(
        texts,
        (text, index) => desks[index % 2].runner.send("r", text, { orStart: {} }),
        { concurrency: "unbounded" }
      )
      expect(turns.map(({ reply }) => reply)).toEqual(texts.map((text) => `Noted: ${text}`))
      const entries = yield* desks[0].journal.entries("r")
      expect(entries.flatMap<string>((entry) => entry.text ?? entry.message ?? []).sort()).toEqual(texts)
    })

    test("a message sent again with its id gets the first reply, and nothing runs", function*(connect) {
      const [first, second] = [yield* deskOn(connect), yield* deskOn(connect)]
      yield* first.runner.start({ run: "r", message: "hello" })
      const turn = yield* first.runner.send("r", "one", { id: "m1" })
      expect(yield* second.runner.send("r", "one", { id: "m1" })).toEqual(turn)
      yield* first.runner.send("r", "two", { id: "m2" })
      expect(yield* second.runner.send("r", "one", { id: "m1" })).toEqual(turn)
      expect(second.asked).toEqual([])
    })

    test("any verdict is delivered whole: falsy ones, any text, and keys in their order", function*(connect) {
      const [writer, reader] = [yield* runnerOn(connect, inbox("take")), yield* runnerOn(connect, inbox("take"))]
      const awkward = { zebra: "a\0b\ud800'\"\\ 😀", apple: 1e-7, ["__proto__"]: { note: "" }, shared: { facts: "x" } }
      const generated = yield* Effect.promise(() =>
        fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed: 14, numRuns: 20 })
      )
      for (const verdict of [false, 0, "", null, { approved: false, note: "Too dear" }, awkward, ...generated]) {
        const { run, wait } = yield* writer.start()
        yield* writer.decide(run, { wait: wait.id, verdict })
        expect(JSON.stringify((yield* reader.get(run)).output)).toBe(JSON.stringify(verdict))
      }
    })

    test("each of three rooms has its own wait, and a late reply to an earlier one is refused", function*(connect) {
      const { bookings, journal, runner } = yield* deskOn(connect)
      const first = yield* runner.start({ run: "r", message: "book a single, a double and a suite" })
      const second = yield* runner.decide("r", { wait: first.wait.id, verdict: approved, by: "night desk" })
      expect(second).toMatchObject({ state: { booked: ["single"] }, wait: { proposal: { room: "double" } } })
      expect(second.wait.id).not.toBe(first.wait.id)
      const late = yield* Effect.flip(runner.decide("r", { wait: first.wait.id, verdict: approved }))
      expect(late.reason).toBe("Conflict")
      expect(bookings).toHaveLength(1)
      expect((yield* journal.entries("r")).filter(({ type }) => type === "received")).toMatchObject([{
        by: "night desk"
      }])
    })

    test("a verdict that comes the moment a wait is announced is not lost", function*(connect) {
      const [guest, manager] = [yield* deskOn(connect), yield* deskOn(connect)]
      yield* streamTurn(guest.runner.start({ run: "r", message: "book a suite" })).pipe(
        Stream.filter((event) => event.type === "step" && event.move.type === "approve"),
        Stream.runForEach(({ step }) => manager.runner.decide("r", { wait: `r:${step + 1}`, verdict: approved }))
      )
      expect((yield* guest.runner.get("r")).state.booked).toEqual(["suite"])
    })

    test("a wait inside a subgraph goes on there after a restart, and an unknown id is an error", function*(connect) {
      yield* Effect.scoped(
        Effect.flatMap(deskOn(connect), ({ runner }) => runner.start({ run: "r", message: "book a suite" }))
      )
      const { asked, runner } = yield* deskOn(connect)
      const { node, wait } = yield* runner.resume("r")
      expect(node).toBe("confirm/review")
      const turn = yield* runner.decide("r", { wait: wait.id, verdict: { approved: true, edit: { room: "loft" } } })
      expect(turn).toMatchObject({ node: "route", state: { booked: ["loft"] } })
      expect(asked).toEqual([])
      expect((yield* Effect.flip(runner.resume("other"))).reason).toBe("NotFound")
    })

    test("a side effect that was cut off before its record runs again with the same key", function*(connect) {
      const reached = yield* Deferred.make<void>()
      const first = yield* deskOn(connect, {
        book: () => Effect.andThen(Deferred.succeed(reached, undefined), Effect.never)
      })
      const { wait } = yield* first.runner.start({ run: "r", message: "book a suite" })
      yield* cutOff(first.runner.decide("r", { wait: wait.id, verdict: approved }), reached)
      const second = yield* deskOn(connect)
      expect(yield* second.journal.list({ status: "running" })).toMatchObject([{ run: "r", node: "confirm/book" }])
      yield* second.runner.resume("r")
      yield* second.runner.resume("r")
      expect(second.bookings).toEqual(first.bookings)
    })

    test("a pattern that was cut off pays only for the answers that had not come", function*(connect) {
      const reached = yield* Deferred.make<void>()
      const model = scripted(script)
      const first = yield* deskOn(connect, {
        weigh: (request) => request.facts.room === "double" ? Effect.never : model.weigh(request)
      })
      const turn = streamTurn(first.runner.start({ run: "r", message: "book a double and a suite" })).pipe(
        Stream.filter((event) => event.type === "evaluated"),
        Stream.drop(2),
        Stream.runForEach(() => Deferred.succeed(reached, undefined))
      )
      yield* cutOff(turn, reached)
      const second = yield* deskOn(connect)
      expect((yield* second.runner.resume("r")).state.wanted).toEqual(["double", "suite"])
      expect(second.asked.map(({ facts }) => facts.room)).toEqual(["double"])
      expect((yield* second.use(Ledger.totals())).groups).toMatchObject([{ calls: 4 }])
    })

    test(
      "a stored state that is corrupt is an error with its path, and nothing runs or is written",
      function*(connect) {
        const { asked, journal, runner } = yield* deskOn(connect)
        yield* runner.start({ run: "r", message: "hello" })
        const [summary] = yield* journal.list()
        const frames = [{ version: 1, node: "route", state: { wanted: [], booked: [7] } }] as const
        const version = summary.version + 1
        yield* journal.append({ summary: { ...summary, version }, entries: [{ type: "migrated", at: 1, frames }] })
        const error = yield* Effect.flip(runner.send("r", "again"))
        expect(error).toMatchObject({ reason: "Corrupt", message: expect.stringContaining(`["booked"][0]`) })
        expect([asked.length, (yield* journal.entries("r")).length]).toEqual([1, version])
      }
    )

    test("a run that waits in a renamed node is refused, or migrated by the author's rule", function*(connect) {
      const { run, wait } = yield* (yield* runnerOn(connect, inbox("take"))).start()
      const decide = (graph) =>
        Effect.flatMap(runnerOn(connect, graph), (runner) => runner.decide(run, { wait: wait.id, verdict: "yes" }))
      expect(yield* Effect.flip(decide(inbox("accept"))))
        .toMatchObject({ reason: "GraphChanged", message: expect.stringContaining(`no node "take"`) })
      const migrated = inbox("accept", { version: 2, migrate: (place) => ({ ...place, node: "accept" }) })
      expect((yield* decide(migrated)).output).toBe("yes")
    })

    test("each of 100 interleaved runs equals its solo run", function*(connect) {
      const play = Effect.fnUntraced(function*(runner, index: number) {
        const run = `r${index}`
        const opened = yield* runner.start({ run, message: `book a ${["single", "double", "suite"][index % 3]}` })
        yield* Effect.yieldNow
        const verdict = { approved: index % 2 === 0, note: `note ${index}` }
        return [yield* runner.decide(run, { wait: opened.wait.id, verdict }), yield* runner.send(run, "goodbye")]
      })
      const indexes = Array.from({ length: 100 }, (_, index) => index)
      const { runner } = yield* deskOn(connect)
      const together = yield* Effect.forEach(indexes, (index) => play(runner, index), { concurrency: "unbounded" })
      const alone = yield* Effect.forEach(
        indexes,
        (index) =>
          Journal.use((journal) => Effect.flatMap(deskOn(Effect.succeed(journal)), (solo) => play(solo.runner, index)))
            .pipe(Effect.provide(Journal.layerMemory))
      )
      expect(together).toEqual(alone)
    })

    test("the last of 2,000 turns read and write no more than early ones", function*(connect) {
      const journal: JournalService = yield* connect
      let bytes = 0
      const count = (value: unknown) => Effect.sync(() => bytes += JSON.stringify(value).length)
      const { runner } = yield* deskOn(Effect.succeed({
        ...journal,
        append: (commit) => Effect.andThen(count(commit), journal.append(commit)),
        load: (run) => Effect.tap(journal.load(run), count),
        entries: (run) => Effect.tap(journal.entries(run), count)
      }))
      const bytesOf = Effect.fnUntraced(function*(turns: number) {
        bytes = 0
        for (let turn = 0; turn < turns; turn++) yield* runner.send("r", "hello", { orStart: {} })
        return bytes
      })
      const [, early, , late] = yield* Effect.forEach([32, 64, 1840, 64], bytesOf)
      expect(late / early).toBeLessThan(1.05)
      expect(yield* journal.list()).toMatchObject([{ version: 6000 }])
    })
  })

  describe(`the journal on ${name}`, () => {
    test("refuses a commit that is behind or ahead of the run, or to a deleted run", function*(connect) {
      const { journal, runner } = yield* deskOn(connect)
      yield* runner.start({ run: "r", message: "hello" })
      const [summary] = yield* journal.list()
      const entries: ReadonlyArray<Entry> = [{ type: "cancelled", at: 1 }]
      const refusals = (version: number) =>
        Effect.forEach(
          [false, true],
          (staysRunning) => Effect.flip(journal.append({ summary: { ...summary, version }, entries, staysRunning }))
        )
      const conflicts = [{ reason: "Conflict" }, { reason: "Conflict" }]
      for (const version of [1, 2, 3, 5]) expect(yield* refusals(version)).toMatchObject(conflicts)
      expect(yield* journal.list()).toEqual([summary])
      yield* journal.remove("r")
      expect(yield* refusals(4)).toMatchObject(conflicts)
      expect(yield* journal.list()).toEqual([])
    })

    test("lists runs by status, wait, deadline, age and graph, the latest first", function*(connect) {
      const { journal, runner, use } = yield* deskOn(connect, { book: () => Effect.fail(new Error("no\0rooms")) })
      const openings = { chat: "hello", done: "goodbye", review: "book a suite", stuck: "book a suite" }
      for (const [run, message] of Object.entries(openings)) yield* Effect.delay(runner.start({ run, message }), 3)
      yield* Effect.flip(runner.decide("stuck", { wait: (yield* runner.get("stuck")).wait.id, verdict: approved }))
      const all = yield* journal.list()
      const listed = (filter) => Effect.map(journal.list(filter), idsOf)
      expect(idsOf(all)).toEqual(["stuck", "review", "done", "chat"])
      expect(all[0]).toMatchObject({ status: "failed", node: "confirm/book", error: "no\0rooms" })
      expect(yield* listed({ limit: 1 })).toEqual(["stuck"])
      expect(yield* listed({ status: "waiting", graph: "rooms" })).toEqual(["review", "chat"])
      expect(yield* listed({ waitingFor: "approval" })).toEqual(["review"])
      expect(yield* listed({ dueBy: all[1].wait.deadline })).toEqual(["review"])
      expect(yield* listed({ dueBy: all[1].wait.deadline - 1 })).toEqual([])
      expect(yield* listed({ updatedBefore: all[2].updatedAt })).toEqual(["chat"])
      expect(yield* listed({ graph: "other" })).toEqual([])
      expect(yield* use(Runs.prune({ olderThan: "1 day" }))).toEqual([])
      expect(yield* use(Runs.prune({ olderThan: 0 }))).toEqual(["done"])
      expect((yield* Effect.flip(use(Runs.inspect("chat\0")))).reason).toBe("NotFound")
    })

    test("lists a run in the middle of a long turn where it stands", function*(connect) {
      const Loop = Graph.define("loop", {
        state: Schema.Struct({}),
        initial: {},
        start: "a",
        nodes: { a: { to: ["b"] }, b: { to: ["c"] }, c: { to: [] } }
      })
      const journal = yield* connect
      const seen = []
      const run = () => Effect.map(Effect.delay(journal.list(), 3), ([summary]) => void seen.push(summary))
      const graph = Loop.build({
        a: Loop.action("a", { run, handle: ({ go }) => go("b") }),
        b: Loop.action("b", { run, handle: ({ go }) => go("c") }),
        c: Loop.action("c", { run, handle: ({ finish }) => finish() })
      })
      const turn = yield* (yield* Effect.provideService(Runner.make(graph), Journal, journal)).start()
      expect(seen.map(({ node, updatedAt, version }) => [node, version, updatedAt])).toEqual(
        (yield* journal.entries(turn.run)).slice(0, 3).map(({ at }, index) => ["abc"[index], index + 1, at])
      )
    })

    test("scans more runs than fit in a page, the latest started first", function*(connect) {
      const runner = yield* runnerOn(connect, inbox("take"))
      const ids = Array.from({ length: 510 }, (_, index) => `r${index}`)
      yield* Effect.forEach(ids, (run) => runner.start({ run }))
      const journal = yield* connect
      expect(yield* Stream.runCollect(journal.scan({ graph: "inbox", updatedSince: 0 }))).toEqual(ids.toReversed())
      expect(yield* Stream.runCollect(journal.scan({ updatedSince: Date.now() + 1 }))).toEqual([])
    })

    test("keeps labels and large facts, and deletes one run without harm to another", function*(connect) {
      const { journal, runner, use } = yield* deskOn(connect)
      const message = "a long story \0 ".repeat(100)
      for (const run of ["kept", "gone"]) {
        yield* runner.start({ run, message, id: "m" })
        for (const label of ["book", "chat"]) yield* use(Ledger.label({ decision: `${run}@1`, label, by: "qa" }))
      }
      yield* use(Runs.remove("gone"))
      expect(yield* use(Stream.runCollect(Ledger.decisions()))).toMatchObject([{
        id: "kept@1",
        facts: { message },
        guidance: "You work at the front desk of a small hotel.",
        labels: [{ label: "book" }, { label: "chat" }]
      }])
      yield* runner.start({ run: "gone", message: "hello" })
      expect([yield* journal.labels("gone"), yield* journal.findInput("gone", "m")]).toEqual([[], undefined])
    })

    test("keeps a run readable when a model reports a cost that is not a number", function*(connect) {
      const model = scripted(script)
      const { runner, use } = yield* deskOn(connect, {
        weigh: (request) => Effect.map(model.weigh(request), (reply) => ({ ...reply, usage: { cost: NaN } }))
      })
      yield* runner.start({ message: "hello" })
      expect((yield* use(Ledger.totals())).groups).toMatchObject([{ calls: 1, cost: null, costComplete: false }])
    })

    test("runs that are deleted while others begin leave every shared text in place", function*(connect) {
      const desks = [yield* deskOn(connect), yield* deskOn(connect), yield* deskOn(connect)]
      yield* Effect.forEach(desks, ({ runner, use }) =>
        Effect.replicateEffect(
          Effect.gen(function*() {
            const { run } = yield* runner.start({ message: "hello" })
            expect((yield* use(Ledger.get(`${run}@1`))).questions).toHaveProperty("intent")
            yield* use(Runs.remove(run))
          }),
          10
        ), { concurrency: "unbounded" })
    })
  })
}
