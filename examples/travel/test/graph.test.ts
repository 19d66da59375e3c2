import { expect, it } from "@effect/vitest"
import { Ledger } from "decigraph"
import { harness, modelDown, type Script, scripted, type ScriptedReply } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import * as TestClock from "effect/testing/TestClock"
import { travel } from "../graph.ts"
import { fixtureSuppliers } from "../suppliers/fixtures.ts"
import { SupplierError, Suppliers } from "../suppliers/Suppliers.ts"
import type { Booking } from "../trip.ts"

type Service = Suppliers["Service"]

const brief = "London to Lisbon, 12 to 15 May, 2 people, 1500 euros. Some wish."
const says = (answers: object = {}): ScriptedReply => ({
  fares: false,
  destination: false,
  map: false,
  web: false,
  reviews: false,
  priority: "none",
  ...answers
})
const down = Effect.fail(new SupplierError({ message: "down" }))

const desk = Effect.fnUntraced(function*(script: Script, change: (real: Service) => Partial<Service> = () => ({})) {
  const booked = new Map<string, Booking>()
  const real = fixtureSuppliers(booked)
  const run = yield* harness(travel).pipe(
    Effect.provideService(Suppliers, { ...real, ...change(real) }),
    Effect.provide(scripted(script).layer)
  )
  return { ...run, booked: () => [...booked.values()] }
})

/** Lets every timeout and retry of a turn run out. */
const patiently = <A, E>(turn: Effect.Effect<A, E>) =>
  Effect.flatMap(Effect.forkChild(turn), (fiber) => Effect.andThen(TestClock.adjust("5 minutes"), Fiber.join(fiber)))

it.effect(
  "asks for each missing field, and takes short answers",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    const turns = yield* run.play(["A trip to Tokyo", "Rome", "Paris", "3 May", "4", "two", "900"])
    expect(turns[0]!.reply).toContain("do not serve Tokyo")
    expect(turns.at(-1)!.wait?.proposal).toMatchObject({ from: "Paris", to: "Rome", nights: 4, travellers: 2 })
  })
)

it.effect.each(
  [
    [{ priority: "price" }, "connecting", "motel"],
    [{ priority: "price", fares: true, map: true }, "sale", "hostel"],
    [{ priority: "speed", reviews: true }, "direct", "guesthouse"],
    [{ priority: "comfort", map: true, reviews: true }, "business", "townhouse"]
  ] as const
)(
  "lets the answers %j shape the itinerary",
  Effect.fnUntraced(function*([answers, flight, stay]) {
    const run = yield* desk(says(answers))
    expect((yield* run.send(brief)).wait?.proposal).toMatchObject({ flight, stay })
  })
)

it.effect(
  "makes the four most probable lookups, all at once",
  Effect.fnUntraced(function*() {
    const started: Array<string> = []
    const allStarted = yield* Latch.make()
    const run = yield* desk(says({ fares: 0.9, destination: 0.9, map: 0.7, web: 0.9, reviews: 0.9 }), (real) => ({
      lookUp: Effect.fnUntraced(function*(lookup, trip) {
        if (started.push(lookup) === 4) yield* allStarted.open
        return yield* allStarted.whenOpen(real.lookUp(lookup, trip))
      })
    }))
    expect((yield* patiently(run.send(brief))).wait?.kind).toBe("approval")
    expect(started).toEqual(["fares", "destination", "web", "reviews"])
  })
)

it.effect.each(
  [
    ["an unsure priority", says({ priority: { speed: 0.5 } }), { unsure: true }],
    ["a model that is down", modelDown, { fellBack: true }]
  ] as const
)(
  "waits for the traveller after %s, which the ledger shows",
  Effect.fnUntraced(function*([, reply, weak]) {
    const run = yield* desk(reply)
    const { state, wait } = yield* run.send(brief)
    expect(wait?.kind).toBe("message")
    expect((yield* run.send("7")).reply).toContain("no option 7")
    expect((yield* run.send("the second one")).wait?.proposal).toEqual(state.options[1]!.booking)
    expect(Ledger.decisionsOf("test", (yield* run.inspect).entries).at(-1)).toMatchObject({ node: "priority", ...weak })
  })
)

it.effect(
  "waits when two priorities compete, until the traveller names one",
  Effect.fnUntraced(function*() {
    const run = yield* desk(({ facts }) => says({ priority: facts === "luxury" ? "comfort" : "price" }))
    expect((yield* run.send(`${brief} Luxury.`)).reply).toContain("price and comfort")
    expect((yield* run.send("luxury")).wait?.proposal).toMatchObject({ stay: "resort" })
  })
)

it.effect(
  "proposes nothing over the budget",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    expect((yield* run.send(brief.replace("1500", "150"))).reply).toContain("Nothing fits €150")
    expect((yield* run.send("make it 600 euros")).wait?.kind).toBe("approval")
  })
)

it.effect(
  "waits for the traveller when a lookup hangs",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says({ reviews: true }), () => ({ lookUp: () => Effect.never }))
    const { reply, wait } = yield* patiently(run.send(brief))
    expect([wait?.kind, reply]).toEqual(["message", expect.stringContaining("the reviews lookup gave no answer")])
  })
)

it.effect(
  "takes the failure edge when the search hangs, and keeps the brief",
  Effect.fnUntraced(function*() {
    let tries = 0
    const run = yield* desk(says(), (real) => ({ search: (trip) => ++tries <= 2 ? Effect.never : real.search(trip) }))
    expect((yield* patiently(run.send(brief))).reply).toContain("TimeoutError")
    expect((yield* run.send("ok")).wait?.kind).toBe("approval")
  })
)

it.effect(
  "books exactly what was shown, and only on a verdict",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    const { wait } = yield* run.send(brief)
    yield* run.send("approve")
    expect(run.booked()).toEqual([])
    const { state } = yield* run.decide({ approved: true, note: "Cost centre 7" }, "finance")
    expect(run.booked()).toEqual([wait?.proposal])
    expect(state.approval).toEqual({ by: "finance", note: "Cost centre 7" })
  })
)

it.effect(
  "passes on a rejection's note, and books nothing",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    yield* run.send(brief)
    expect((yield* run.decide({ approved: false, note: "Too long", edit: { nights: 1 } })).reply).toContain("Too long")
    expect((yield* run.send("2 nights then")).wait?.proposal).toMatchObject({ nights: 2 })
    yield* run.decide({ approved: false })
    expect(yield* run.send("cancel")).toMatchObject({ status: "finished", output: null })
    expect(run.booked()).toEqual([])
  })
)

it.effect(
  "books an edit, but asks again if it costs more than was approved",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    yield* run.send(brief)
    expect(yield* Effect.flip(run.decide({ approved: true, edit: { stay: "castle" } }))).toMatchObject({
      reason: "InvalidInput"
    })
    expect((yield* run.decide({ approved: true, edit: { to: "London" } })).reply).toContain("cannot be booked")
    expect((yield* run.decide({ approved: true, edit: { stay: "resort" } })).wait?.kind).toBe("approval")
    expect(run.booked()).toEqual([])
    yield* run.decide({ approved: true, edit: { nights: 2 } })
    expect(run.booked()).toMatchObject([{ stay: "resort", nights: 2 }])
  })
)

it.effect(
  "asks again when the price has changed since the approval",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says(), () => ({ book: () => Effect.succeed({ newTotal: 999 }) }))
    yield* run.send(brief)
    expect((yield* run.decide({ approved: true })).wait).toMatchObject({ kind: "approval", proposal: { total: 999 } })
  })
)

it.effect(
  "lets an approval lapse after a day, and refuses a late verdict",
  Effect.fnUntraced(function*() {
    const run = yield* desk(says())
    yield* run.send(brief)
    yield* TestClock.adjust("25 hours")
    expect(yield* Effect.flip(run.decide({ approved: true }))).toMatchObject({ reason: "Conflict" })
    expect((yield* run.resume).reply).toContain("nothing was booked")
    expect(run.booked()).toEqual([])
  })
)

it.effect(
  "books once when the supplier's replies are lost and the run is retried",
  Effect.fnUntraced(function*() {
    let tries = 0
    const run = yield* desk(says(), (real) => ({
      book: (key, booking) => Effect.tap(real.book(key, booking), () => ++tries <= 3 ? down : Effect.void)
    }))
    yield* run.send(brief)
    yield* patiently(Effect.flip(run.decide({ approved: true })))
    expect(yield* run.inspect).toMatchObject({ status: "failed", node: "book" })
    expect((yield* run.resume).status).toBe("finished")
    expect([tries, run.booked().length]).toEqual([4, 1])
  })
)
