// Books a room for each message. The hotel is a file that lists every request, with its key and the process that asked.
import { defineApp, Graph } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { appendFileSync } from "node:fs"

const Rooms = Graph.define("rooms", {
  state: Schema.Struct({ booked: Schema.Array(Schema.String) }),
  initial: { booked: [] },
  start: "book",
  nodes: { book: { to: ["book"] } }
})

const book = Rooms.action("book", {
  run: ({ key, message, state }) =>
    Effect.suspend(() => {
      appendFileSync(process.env.HOTEL_FILE, `${JSON.stringify({ key, message, pid: process.pid })}\n`)
      // A "slow" booking is certain to be under way when a node is stopped.
      return Effect.sleep(message.startsWith("slow") && state.booked.length === 0 ? 1500 : 50)
    }),
  handle: ({ ask, message, state }) => ask("book", `Booked ${message}.`).set({ booked: [...state.booked, message] })
})

export default defineApp({ graph: Rooms.build({ book }) })
