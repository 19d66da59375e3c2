import { Annotation, Command, END, START, StateGraph } from "@langchain/langgraph"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { once } from "node:events"
import { createServer, type IncomingMessage } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { saverFor } from "../runtime/langgraph.ts"
import { type Setup, weightsFor } from "./work.ts"

const State = Annotation.Root({
  message: Annotation<string>,
  reply: Annotation<string>,
  turns: Annotation<number | undefined>,
  bookings: Annotation<number | undefined>
})

const route = ({ message, turns = 0 }: typeof State.State) => {
  const [book, browse] = weightsFor(message)
  return book >= 0.8
    ? new Command({ update: { turns: turns + 1 }, goto: "book" })
    : new Command({ update: { turns: turns + 1, reply: browse >= 0.8 ? "Which one?" : "Pardon?" }, goto: END })
}

const book = ({ bookings = 0 }: typeof State.State) => ({ bookings: bookings + 1, reply: "Booked." })

/** The same graph and routes on a plain Node server, which checks nothing. Gives its URL. */
export const listen = Effect.fnUntraced(function*(setup: Setup): Effect.fn.Return<string, unknown, Scope.Scope> {
  const graph = new StateGraph(State).addNode("route", route, { ends: ["book", END] }).addNode("book", book)
    .addEdge(START, "route").addEdge("book", END).compile({ checkpointer: yield* saverFor(setup) })

  const takeTurn = async (request: IncomingMessage): Promise<string> => {
    const { message, run = request.url!.split("/")[3] } = await json(request) as { message: string; run?: string }
    const { bookings = 0, reply, turns } = await graph.invoke(
      { message },
      { configurable: { thread_id: run }, durability: "sync" }
    )
    return JSON.stringify({ run, reply, state: { turns, bookings } })
  }
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    takeTurn(request).then((body) => response.end(body), () => response.writeHead(500).end("{}"))
  })
  yield* Effect.promise(() => once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening"))
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
})
