import { choice, Graph, match, Verdict } from "decigraph"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

export class Bank
  extends Context.Service<Bank, { pay(key: string, amount: number): Effect.Effect<string, "declined"> }>()(
    "Bank"
  )
{}

const Refund = Schema.Struct({ amount: Schema.Finite })

export const Support = Graph.define("support", {
  state: Schema.Struct({ refunds: Schema.Int, notes: Schema.Array(Schema.String) }),
  initial: { refunds: 0, notes: [] },
  output: Schema.String,
  start: "route",
  nodes: {
    route: { to: ["route", "review", "handoff"] },
    review: { input: Refund, verdict: Verdict, to: ["pay", "route"] },
    pay: { input: Refund, result: Schema.String, to: [] },
    handoff: { to: [] }
  }
})

export const route = Support.decision("route", {
  questions: { intent: choice("What do they want?", { refund: "Money back", other: null }, { about: ["message"] }) },
  guidance: "They have had {{refunds}} refunds.",
  facts: {
    schema: Schema.Struct({ refunds: Schema.Int, message: Schema.String }),
    select: ({ message, state }) => ({ refunds: state.refunds, message })
  },
  thresholds: { intent: 0.8 },
  handle: ({ answers, approve, ask, go, message, state, thresholds }) =>
    match(answers.intent, {
      atLeast: thresholds.intent,
      cases: {
        refund: () => approve("review", { amount: 20 }).orAfter("2 days", go("handoff").say("Nobody answered.")),
        other: () => go("handoff")
      },
      unsure: ([first, second]) => ask("route", `${first} or ${second}?`).set({ notes: [...state.notes, message] })
    }),
  fallback: ({ go }) => go("handoff").say("Sorry.")
})

export const review = Support.step(
  "review",
  ({ ask, decidedBy, go, input, verdict }) =>
    verdict.approved ? go("pay", input).say(`Approved by ${decidedBy}.`) : ask("route", verdict.note ?? "Rejected.")
)

export const pay = Support.action("pay", {
  run: ({ input, key }) => Bank.use((bank) => bank.pay(key, input.amount)),
  handle: ({ finish, result, state }) => finish(result).set({ refunds: state.refunds + 1 })
})

export const handoff = Support.step("handoff", ({ finish }) => finish("person"))

export const support = Support.build({ route, review, pay, handoff })

export const bank = (pay: Bank["Service"]["pay"] = (key) => Effect.succeed(key)) => Effect.provideService(Bank, { pay })
