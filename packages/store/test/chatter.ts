// `chatter.ts DB TURNS` loads, waits for the end of its input, then opens the database and chats in the run "r".
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import { text } from "node:stream/consumers"
import { connectTo, deskOn } from "./support.ts"

const [db, turns] = process.argv.slice(2)
console.log("ready")
await text(process.stdin)
const program = Effect.gen(function*() {
  const { runner } = yield* deskOn(connectTo(Store.layer(db)))
  for (let turn = 0; turn < Number(turns); turn++) {
    console.log((yield* runner.send("r", `${turn}`, { orStart: {} })).reply)
  }
}).pipe(
  Effect.scoped,
  Effect.catch(({ message, reason }) => Effect.sync(() => console.error(`${reason}: ${message}`)))
)
await Effect.runPromise(program)
