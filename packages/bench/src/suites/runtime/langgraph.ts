import { Annotation, Command, DeltaChannel, END, MemorySaver, START, StateGraph } from "@langchain/langgraph"
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite"
import type { Message } from "decigraph"
import * as Effect from "effect/Effect"
import { type Contestant, messageAt, type Storage } from "./work.ts"

// Tracing would slow the peer down, and send its runs to a remote service.
for (const name of Object.keys(process.env)) if (/^LANG(CHAIN|SMITH)_/.test(name)) delete process.env[name]

/** A checkpointer at the same sync level as ours. */
export const saverFor = Effect.fnUntraced(function*(storage: Storage) {
  if (storage === "memory") return new MemorySaver()
  const saver = yield* Effect.acquireRelease(
    Effect.sync(() => SqliteSaver.fromConnString(storage.file)),
    ({ db }) => Effect.sync(() => db.close())
  )
  // The first read makes the tables and turns on the write-ahead log.
  yield* Effect.promise(() => saver.getTuple({ configurable: { thread_id: "none" } }))
  saver.db.pragma(`synchronous = ${storage.durability}`)
  saver.db.pragma("fullfsync = ON")
  return saver
})

type Messages = ReadonlyArray<Message>

/** The same counter. A DeltaChannel keeps the messages out of every checkpoint, and `sync` stores each step first. */
const counter = Effect.fnUntraced(function*(storage: Storage, hasMessages: boolean, loopTo = 0) {
  const State = Annotation.Root({
    count: Annotation<number>,
    message: Annotation<string>,
    messages: hasMessages
      ? () => new DeltaChannel<Messages, Messages>((held, writes) => held.concat(...writes))
      : Annotation<Messages>
  })
  // A Command is quicker than a conditional edge.
  const add = ({ count }: typeof State.State) =>
    new Command({ update: { count: count + 1 }, goto: count + 1 < loopTo ? "add" : END })
  const graph = new StateGraph(State).addNode("add", add, { ends: ["add", END] }).addEdge(START, "add")
    .compile({ checkpointer: yield* saverFor(storage) })
  const options = {
    configurable: { thread_id: crypto.randomUUID() },
    durability: "sync",
    recursionLimit: loopTo + 5
  } as const
  return (input: typeof State.Update) => Effect.promise(() => graph.invoke(input, options))
})

/** LangGraph's side of the race. */
export const langgraph: Contestant = {
  loop: (storage, { messages, steps }) =>
    Effect.map(counter(storage, messages.length > 0, steps), (invoke) => invoke({ count: 0, messages })),
  turns: (storage, { messages, steps }) =>
    Effect.map(counter(storage, messages.length > 0), (invoke) =>
      Effect.gen(function*() {
        let state = yield* invoke({ count: 0, messages, message: messageAt(0).text })
        for (let step = 1; step < steps; step++) state = yield* invoke({ message: messageAt(step).text })
        return state
      }))
}
