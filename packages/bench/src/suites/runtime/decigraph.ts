import { Graph, Journal, type Message, Runner } from "decigraph"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import { type Contestant, messageAt, type Storage } from "./work.ts"

const State = Schema.Struct({
  count: Schema.Int,
  messages: Schema.Array(Schema.Struct({ role: Schema.Literals(["user", "assistant"]), text: Schema.String }))
})

/**
 * A runner of one node that counts to `loopTo` within a turn, and from there on once a turn. The node is an action,
 * because the journal is committed before each action; pure `step` nodes would share one commit.
 */
export const counter = Effect.fnUntraced(function*(storage: Storage, messages: ReadonlyArray<Message>, loopTo = 0) {
  const Counter = Graph.define("counter", {
    state: State,
    initial: { count: 0, messages },
    start: "add",
    nodes: { add: { result: Schema.Int, to: ["add"] } }
  })
  const add = Counter.action("add", {
    run: ({ state }) => Effect.succeed(state.count + 1),
    handle: ({ ask, go, result }) => (result < loopTo ? go("add") : ask("add", "And next?")).set({ count: result })
  })
  const journal = yield* Layer.build(storage === "memory" ? Journal.layerMemory : Store.layer(storage.file, storage))
  return yield* Effect.provide(Runner.make(Counter.build({ add }), { maxSteps: loopTo + 1 }), journal)
})

/** Our side of the race. */
export const decigraph: Contestant = {
  loop: (storage, { messages, steps }) =>
    Effect.map(counter(storage, messages, steps), (runner) => Effect.map(runner.start(), ({ state }) => state)),
  turns: (storage, { messages, steps }) =>
    Effect.map(counter(storage, messages), (runner) =>
      Effect.gen(function*() {
        let turn = yield* runner.start({ message: messageAt(0).text })
        for (let step = 1; step < steps; step++) turn = yield* runner.send(turn.run, messageAt(step).text)
        return turn.state
      }))
}
