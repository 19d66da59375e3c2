import { choice, defineApp, Evaluator, Generator, Graph, Journal, match, MemoryStore, Verdict } from "decigraph"
import { Server } from "decigraph/server"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import * as Scope from "effect/Scope"
import { once } from "node:events"
import { request } from "node:http"
import { text } from "node:stream/consumers"

const Refund = Schema.Struct({ amount: Schema.Finite })

const Desk = Graph.define("desk", {
  state: Schema.Struct({ heard: Schema.Int, at: Schema.optionalKey(Schema.Date) }),
  initial: { heard: 0 },
  output: Schema.String,
  start: "route",
  nodes: {
    route: { to: ["route", "review", "parcel", "pay"] },
    review: { input: Refund, verdict: Verdict, to: ["pay", "route"] },
    parcel: { event: Schema.String, to: [] },
    pay: { input: Refund, result: Schema.String, to: [] }
  }
})

/** A message is its own intent. A refund waits for approval, and "hurry" gives that a deadline that has passed. */
export const deskWith = (pay: (key: string) => Effect.Effect<string, Error> = Effect.succeed) =>
  defineApp({
    greeting: "Hello.",
    graph: Desk.build({
      route: Desk.decision("route", {
        questions: { intent: choice("What do they want?", { refund: null, parcel: null, chat: null }) },
        guidance: "A house rule that customers must not see.",
        facts: { schema: Schema.String, select: ({ message }) => message },
        thresholds: { intent: 0.8 },
        handle: ({ answers, approve, ask, go, message, state, thresholds, waitFor }) =>
          match(answers.intent, {
            atLeast: thresholds.intent,
            cases: {
              refund: () =>
                approve("review", { amount: 20 })
                  .orAfter(message.includes("hurry") ? 1 : "1 day", go("pay", { amount: 5 }).say("Nobody answered.")),
              parcel: () => waitFor("parcel"),
              chat: () => ask("route", `You said: ${message}`).set({ heard: state.heard + 1, at: new Date(0) })
            },
            unsure: () => ask("route", "Pardon?")
          }),
        fallback: ({ ask }) => ask("route", "Sorry.")
      }),
      review: Desk.step(
        "review",
        ({ ask, go, input, verdict }) => verdict.approved ? go("pay", input) : ask("route", "No refund.")
      ),
      parcel: Desk.step("parcel", ({ event, finish }) => finish(event)),
      pay: Desk.action("pay", {
        run: ({ key }) => pay(key),
        handle: ({ finish, result }) => finish(result).say("Paid.")
      })
    })
  })

/** Sure of "refund" and "parcel", 0.9 sure that the rest is chat, and only 0.6 sure if it has a "?". */
export const deskModel = () =>
  scripted(({ facts }) => ({
    intent: /refund|parcel/.exec(facts as string)?.[0] ?? { chat: (facts as string).includes("?") ? 0.6 : 0.9 }
  }))

/** A model that answers only once it is released. */
export const heldModel = (model: Evaluator["Service"] = deskModel()) => {
  const { promise, resolve } = Promise.withResolvers<void>()
  const held = {
    ...model,
    calls: 0,
    release: resolve,
    weigh: (request) =>
      Effect.suspend(() => (held.calls++, Effect.andThen(Effect.promise(() => promise), model.weigh(request))))
  }
  return held
}

export interface Setup extends Server.ListenOptions {
  readonly model?: Evaluator["Service"]
  readonly journal?: Layer.Layer<Journal, unknown>
}

export const servicesOf = ({ journal = Journal.layerMemory, model = deskModel() }: Setup = {}) =>
  Layer.mergeAll(Evaluator.layer(model), Generator.layer(Generator.none), MemoryStore.layerMemory, journal)

type Headers = Record<string, string>

/** Sends exactly these headers, which `fetch` would not. */
export const send = async (url: string, body?: unknown, headers: Headers = {}, signal?: AbortSignal) => {
  const sent = request(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...headers },
    signal
  }).end(typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body))
  const [response] = await once(sent, "response")
  sent.on("error", () => {})
  const raw = await text(response)
  const isJson = response.headers["content-type"]?.startsWith("application/json")
  return { status: response.statusCode, headers: response.headers, raw, body: isJson ? JSON.parse(raw) : undefined }
}

/** The events of a streamed response. */
export const eventsIn = (raw: string) => [...raw.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data))

/** A real server on a free loopback port. */
export const serve = async (setup: Setup = {}) => {
  const scope = Scope.makeUnsafe()
  const close = () => Effect.runPromise(Scope.close(scope, Exit.void))
  const services = await Effect.runPromise(Layer.buildWithScope(servicesOf(setup), scope))
  const { url } = await Server.listen({ app: deskWith(), port: 0, ...setup })
    .pipe(Effect.provideContext(services), Scope.provide(scope), Effect.runPromise)
  return {
    url,
    services,
    close,
    get: (path: string, headers?: Headers) => send(url + path, undefined, headers),
    post: (path: string, body: unknown = {}, headers?: Headers) => send(url + path, body, headers),
    [Symbol.asyncDispose]: close
  }
}
