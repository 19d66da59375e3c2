import { afterAll, describe, expect, it } from "@effect/vitest"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import { once } from "node:events"
import { type AddressInfo, connect, createServer, type Socket } from "node:net"
import { inspect } from "node:util"
import { journalConformance } from "./conformance.ts"
import { memoryConformance, memoryIn } from "./memoryConformance.ts"
import { query, startPostgres } from "./postgres.ts"
import { approved, connectTo, deskOn } from "./support.ts"
import { tableConformance } from "./tables.ts"

const postgres = await startPostgres()
afterAll(postgres.close)

const newDb = Effect.sync(postgres.newDatabase)

journalConformance("PostgreSQL", Effect.map(newDb, (db) => connectTo(Store.layer(db))))
tableConformance("PostgreSQL", newDb, query)
memoryConformance("PostgreSQL without pgvector", Effect.map(newDb, memoryIn))

describe("PostgreSQL", () => {
  it.live("going away in the middle of a turn is a clear error, and the turn ends once it is back", () =>
    Effect.gen(function*() {
      let tries = 0
      const { bookings, runner } = yield* deskOn(connectTo(Store.layer(yield* newDb)), {
        book: () => tries++ === 0 ? Effect.sync(postgres.crash) : Effect.void
      })
      const { wait } = yield* runner.start({ run: "r", message: "book a suite" })
      const decide = runner.decide("r", { wait: wait.id, verdict: approved, id: "v" })
      const errors = [yield* Effect.flip(decide), yield* Effect.flip(decide)]
      postgres.start()
      const lost = { reason: "Storage", message: expect.stringMatching(/^PostgreSQL at 127.* connection was lost/) }
      expect(errors).toMatchObject([lost, lost])
      expect(inspect(errors, { depth: 9 })).not.toContain(postgres.password)
      expect((yield* decide).state.booked).toEqual(["suite"])
      expect(bookings).toEqual([bookings[0], bookings[0]])
    }))

  it.live("falling silent is an error after the timeout, not a hang", () =>
    Effect.gen(function*() {
      const url = new URL(yield* newDb)
      const port = Number(url.port)
      const sockets: Array<Socket> = []
      const relay = createServer((client) => {
        const server = connect(port, "127.0.0.1")
        sockets.push(client.on("error", () => {}), server.on("error", () => {}))
        client.pipe(server).pipe(client)
      })
      yield* Effect.promise(() => once(relay.listen(0, "127.0.0.1"), "listening"))
      url.port = `${(relay.address() as AddressInfo).port}`
      const { runner } = yield* deskOn(connectTo(Store.layer(url.href, { timeout: "3 seconds" })), {
        book: () => Effect.sync(() => sockets.forEach((socket) => socket.unpipe()))
      })
      yield* Effect.addFinalizer(() => Effect.sync(() => [relay.close(), ...sockets.map((socket) => socket.destroy())]))
      const { wait } = yield* runner.start({ run: "r", message: "book a suite" })
      expect((yield* Effect.flip(runner.decide("r", { wait: wait.id, verdict: approved }))).message)
        .toMatch(/gave no answer in 3s/)
    }))

  it.live("names what is wrong with a URL, and never repeats its password", () =>
    Effect.gen(function*() {
      const db = yield* newDb
      const withPassword = (password: string) => db.replace(postgres.password, password)
      for (
        const [url, message] of [
          [withPassword("hunter2"), /refused the user or the password/],
          [`${db}_missing`, /has no such database/],
          [withPassword("hunter2/x"), /URL is not valid/],
          [withPassword("hunter2%zz"), /percent-encoding/]
        ] as const
      ) {
        const error = yield* Effect.flip(connectTo(Store.layer(url)))
        expect(error.message).toMatch(message)
        expect(inspect(error, { depth: 9 })).not.toMatch(new RegExp(`hunter2|${postgres.password}`))
      }
    }))
})
