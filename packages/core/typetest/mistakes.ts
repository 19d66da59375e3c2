// Each "error:" comment gives words of the one message that the compiler must report on the next line.
import { choice, type ChoiceAnswer, defineApp, evaluate, Graph, match, noul } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { handoff, pay, review, route, Support, support } from "../test/support.ts"

declare const intent: ChoiceAnswer<"refund" | "other">
const unsure = () => 0

// error: Property 'other' is missing
match(intent, { atLeast: 0.8, cases: { refund: () => 1 }, unsure })

// error: Object literal may only specify known properties, and 'cancel' does not exist
match(intent, { atLeast: 0.8, cases: { refund: () => 1, other: () => 2, cancel: () => 3 }, unsure })

// error: Property 'unsure' is missing
match(intent, { atLeast: 0.8, cases: { refund: () => 1, other: () => 2 } })

// error: Type '"tiket"' is not assignable to type '"ticket"'
void evaluate({ facts: { ticket: "" }, questions: { spam: noul("Is it spam?", { about: ["tiket"] }) } })

const questions = { intent: choice("What?", { refund: null, other: null }) }
const schema = Schema.Struct({ message: Schema.String })

// error: Property 'fallback' is missing
Support.decision("route", {
  questions,
  facts: { schema, select: ({ message }) => ({ message }) },
  handle: ({ go }) => go("handoff")
})

Support.decision("route", {
  questions,
  // error: Property 'message' is missing
  facts: { schema, select: ({ message }) => ({ text: message }) },
  handle: ({ go }) => go("handoff"),
  fallback: ({ go }) => go("handoff")
})

// error: Argument of type '"pay"' is not assignable to parameter of type
Support.step("route", ({ go }) => go("pay", { amount: 1 }))

// error: Argument of type '"review"' is not assignable to parameter of type
Support.step("route", ({ go }) => go("review", { amount: 1 }))

// error: Expected 2 arguments, but got 1
Support.step("review", ({ go }) => go("pay"))

// error: Object literal may only specify known properties
Support.step("handoff", ({ finish }) => finish("").set({ refund: 1 }))

// error: Type 'Effect<number, never, never>' is not assignable
Support.action("pay", { run: () => Effect.succeed(1), handle: ({ finish }) => finish("") })

// error: Property 'handoff' is missing
Support.build({ route, review, pay })

// error: Type 'Node<"support.handoff", never, never>' is not assignable
Support.build({ route, review: handoff, pay, handoff })

// error: Type '"b"' is not assignable to type '"a"'
Graph.define("lost", { state: Schema.Struct({}), initial: {}, start: "a", nodes: { a: { to: ["b"] } } })

// error: Property 'layer' is missing
defineApp({ graph: support })
