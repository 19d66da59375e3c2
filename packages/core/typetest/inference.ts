import {
  among,
  choice,
  evaluate,
  type Evaluator,
  type EvaluatorError,
  type Graph,
  match,
  noul,
  type QuestionMap,
  score
} from "decigraph"
import * as Effect from "effect/Effect"
import { expectTypeOf } from "vitest"
import { type Bank, Support, support } from "../test/support.ts"

const orders = [{ id: 1, title: "Lamp" }, { id: 2, title: "Desk" }]

const evaluation = evaluate({
  facts: { ticket: "text", plan: "free" },
  questions: {
    team: choice("Who?", { billing: "Charges", other: null }, { about: ["ticket"] }),
    floor: choice({ 1: "First", 2: "Second" }),
    urgent: noul({ true: "They are blocked" }),
    tone: score("How upset?", ["Calm", "Cross", "Furious"]),
    order: among("Which?", orders, (order) => order.title, { none: "Neither" }),
    literal: { type: "choice", criteria: { a: null, b: null }, about: ["plan"] }
  }
})
expectTypeOf<Effect.Error<typeof evaluation>>().toEqualTypeOf<EvaluatorError>()
expectTypeOf<Effect.Services<typeof evaluation>>().toEqualTypeOf<Evaluator>()

declare const answers: Effect.Success<typeof evaluation>["answers"]
expectTypeOf(answers.team.choice).toEqualTypeOf<"billing" | "other">()
expectTypeOf(answers.floor.choice).toEqualTypeOf<"1" | "2">()
expectTypeOf(answers.urgent.noul).toEqualTypeOf<number>()
expectTypeOf(answers.tone.level).toEqualTypeOf<0 | 1 | 2>()
expectTypeOf(answers.literal.choice).toEqualTypeOf<"a" | "b">()
expectTypeOf(answers.order.item).toEqualTypeOf<{ id: number; title: string } | undefined>()
if (answers.order.choice !== "none") expectTypeOf(answers.order.item.id).toEqualTypeOf<number>()

expectTypeOf(
  match(answers.order, {
    atLeast: 0.5,
    cases: { item: (order) => order.id, none: () => 0 },
    unsure: ([a]) => a?.id ?? 0
  })
).toEqualTypeOf<number>()
match(answers.tone, {
  atLeast: 0.5,
  cases: { 0: () => "", 1: () => "", 2: () => "" },
  unsure: ({ score }) => `${score}`
})
match(answers.urgent, { atLeast: 0.5, cases: { yes: () => 1, no: () => 0 }, unsure: ({ noul }) => noul })

// A map that is written apart from its facts keeps its types.
const apart = { size: { type: "score", criteria: ["Small", "Large"] } } as const satisfies QuestionMap
const built = { spam: noul("Is it spam?"), kind: choice("Which?", { a: null, b: null }, { about: ["text"] }) }
const plain = evaluate({ facts: { text: "" }, questions: { ...apart, ...built } })
expectTypeOf<Effect.Success<typeof plain>["answers"]["size"]["level"]>().toEqualTypeOf<0 | 1>()

// So does one that is known only at run time, as far as it can.
declare const loaded: QuestionMap
const dynamic = evaluate({ facts: { text: "" }, questions: loaded })
expectTypeOf<Effect.Success<typeof dynamic>["answers"][string]["type"]>().toEqualTypeOf<"choice" | "noul" | "score">()

type State = { readonly refunds: number; readonly notes: ReadonlyArray<string> }
expectTypeOf(support).toEqualTypeOf<
  Graph.Graph<undefined, string, State, "declined", Evaluator | Bank>
>()

// A failure edge keeps an action's errors inside the node.
const caught = Support.action("pay", {
  run: () => Effect.fail("declined"),
  handle: ({ finish, result }) => finish(result),
  onFailure: ({ error, finish }) => finish(error.message)
})
expectTypeOf<NonNullable<typeof caught["~types"]>["error"]>().toEqualTypeOf<never>()
