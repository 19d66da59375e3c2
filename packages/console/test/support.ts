import {
  choice,
  defineApp,
  Evaluator,
  Generator,
  Graph,
  Journal,
  match,
  MemoryStore,
  noul,
  score,
  VerdictWithEdit
} from "decigraph"
import { Server } from "decigraph/server"
import { modelDown, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import * as Scope from "effect/Scope"
import { execFileSync } from "node:child_process"
import { chromium } from "playwright-core"

const Refund = Schema.Struct({ amount: Schema.Finite, reason: Schema.String })

const Desk = Graph.define("desk", {
  state: Schema.Struct({}),
  initial: {},
  output: Schema.Finite,
  start: "route",
  nodes: {
    route: { to: ["route", "review", "rank"] },
    review: { input: Refund, verdict: VerdictWithEdit(Refund), to: ["pay", "route"] },
    rank: { verdict: Schema.Struct({ place: Schema.Int }), to: [] },
    pay: { input: Refund, to: [] }
  }
})

/** A help desk. A refund waits for the usual verdict, and a complaint for one of the graph's own. */
export const desk = defineApp({
  greeting: "How can I help?",
  graph: Desk.build({
    route: Desk.decision("route", {
      questions: {
        intent: choice("What do they want?", { chat: "Small talk", refund: "Money back", complain: null, other: null }),
        urgent: noul("Are they blocked?"),
        tone: score("How upset are they?", ["Calm", "Annoyed", "Furious"])
      },
      facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
      thresholds: { intent: 0.8 },
      handle: ({ answers, approve, ask, message, thresholds }) =>
        match(answers.intent, {
          atLeast: thresholds.intent,
          cases: {
            chat: () => ask("route", `You said: ${message}`),
            refund: () => approve("review", { amount: 20, reason: message }),
            complain: () => approve("rank"),
            other: () => ask("route", "I cannot help with that.")
          },
          unsure: () => ask("route", "Pardon?")
        }),
      fallback: ({ ask }) => ask("route", "Try again later.")
    }),
    review: Desk.step(
      "review",
      ({ ask, go, input, verdict }) =>
        verdict.approved ? go("pay", verdict.edit ?? input) : ask("route", `No refund: ${verdict.note}`)
    ),
    rank: Desk.step("rank", ({ finish, verdict }) => finish(0).say(`Ranked ${verdict.place}.`)),
    pay: Desk.step("pay", ({ finish, input }) => {
      if (input.reason.includes("jammed")) throw new Error("The till is jammed.")
      return finish(input.amount).say(`Paid ${input.amount}.`)
    })
  })
})

/** A message names its intent, and may end in that intent's percentage. "down" gets no answer. */
export const deskModel = scripted(({ facts }) => {
  const { message } = facts as { message: string }
  if (message === "down") return modelDown
  const intent = /refund|complain/.exec(message)?.[0] ?? "chat"
  return { intent: { [intent]: Number(/\d\d$/.exec(message)?.[0] ?? 95) / 100 }, urgent: 0.25, tone: { 1: 0.5 } }
})

/** A real server on a free loopback port. */
export const serve = async (options: Server.ListenOptions = {}, journal = Journal.layerMemory) => {
  const scope = Scope.makeUnsafe()
  const services = Layer.mergeAll(
    Evaluator.layer(deskModel),
    Generator.layer(Generator.none),
    MemoryStore.layerMemory,
    journal
  )
  const { url }: { url: string } = await Effect.runPromise(
    Layer.build(services).pipe(
      Effect.flatMap((context) => Effect.provideContext(Server.listen({ app: desk, port: 0, ...options }), context)),
      Scope.provide(scope)
    )
  )
  const call = async (path: string, body?: object) => {
    const init = body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } }
    return (await fetch(url + path, init)).json()
  }
  const close = () => Effect.runPromise(Scope.close(scope, Exit.void))
  return { url, call, close }
}

/** Starts the `chromium` on the PATH. */
export const launch = () =>
  chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
  })
