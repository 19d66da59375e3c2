import { among, choice, type ChoiceAnswer, type Evaluator, Graph, match, noul } from "decigraph"
import {
  bisect,
  cascade,
  clarify,
  clarifyGraph,
  descend,
  type Descent,
  type OutOfCandidates,
  type PatternError,
  verifyRepair
} from "decigraph/patterns"
import type * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { expectTypeOf } from "vitest"

declare const resultOf: <A, E, R>(effect: Effect.Effect<A, E, R>) => A

interface Folder {
  readonly name: string
  readonly folders?: ReadonlyArray<Folder>
}
declare const root: Folder
declare const load: (folder: Folder) => Effect.Effect<ReadonlyArray<Folder>, Error, "Disk">
const walk = { facts: { note: "" }, question: "Where?", root, atLeast: 0.5, maxDepth: 3 }

expectTypeOf(descend({ ...walk, children: ({ folders }) => folders, describe: ({ name }) => name, about: ["note"] }))
  .toEqualTypeOf<Effect.Effect<Descent<Folder>, PatternError, Evaluator>>()
expectTypeOf(descend({ ...walk, children: load }))
  .toEqualTypeOf<Effect.Effect<Descent<Folder>, PatternError, Evaluator | "Disk">>()
// @ts-expect-error: the facts have no such key.
void descend({ ...walk, children: load, about: ["nope"] })
// @ts-expect-error: no threshold is built in.
void descend({ facts: "", question: "Where?", root, children: load, maxDepth: 3 })

const search = { question: "Is it here?", atLeast: 0.5, size: 1, maxEvaluations: 9 }
expectTypeOf(resultOf(bisect({ ...search, input: "text" })).found[0]!.value).toEqualTypeOf<string>()
expectTypeOf(
  resultOf(bisect({ ...search, input: [root], facts: (part) => part.map(({ name }) => name) })).found[0]!.value
)
  .toEqualTypeOf<ReadonlyArray<Folder>>()
// @ts-expect-error: a bisection needs a budget.
void bisect({ input: "text", question: "Is it here?", atLeast: 0.5, size: 1 })

const repairing = verifyRepair({
  facts: { message: "" },
  fields: {
    nights: { question: "How long?", candidates: [2, 3], verify: (nights) => `Is it ${nights.toFixed()} nights?` },
    day: {
      question: "When?",
      candidates: [new Date()],
      describe: (day) => day.toDateString(),
      verify: (day) => noul(`Is it ${day.toDateString()}?`, { about: ["message"] })
    }
  },
  atLeast: 0.5,
  maxRounds: 2
})
type Stay = { nights: number; day: Date }
expectTypeOf<Effect.Error<typeof repairing>>().toEqualTypeOf<PatternError | OutOfCandidates<Stay>>()
const repaired = resultOf(repairing)
if (repaired.reason === "verified") expectTypeOf(repaired.values).toEqualTypeOf<Stay>()
else expectTypeOf(repaired.values).toEqualTypeOf<Partial<Stay>>()

const team = choice("Who?", { billing: null, tech: null })
const cascaded = resultOf(
  cascade({ facts: "", question: team, stages: [{ atLeast: 0.9, criteria: { tech: "Faults" } }] })
)
if (cascaded.reason !== "budget") expectTypeOf(cascaded.answer).toEqualTypeOf<ChoiceAnswer<"billing" | "tech">>()
const picked = resultOf(cascade({ facts: "", question: among("Which?", [root], () => ""), stages: [] }))
expectTypeOf(picked.answer!.item).toEqualTypeOf<Folder>()
// @ts-expect-error: the question has no such label.
void cascade({ facts: "", question: team, stages: [{ atLeast: 0.9, criteria: { sales: "Offers" } }] })
// @ts-expect-error: only a choice can be narrowed.
void cascade({ facts: "", question: noul("Is it?"), stages: [] })

declare const prompt: (question: string) => Effect.Effect<string, Error, "Terminal">
const clarifying = clarify({
  facts: "",
  question: team,
  atLeast: 0.8,
  maxTurns: 1,
  ask: prompt,
  word: ([first]) => {
    expectTypeOf(first).toEqualTypeOf<"billing" | "tech">()
    return first
  }
})
expectTypeOf<Effect.Services<typeof clarifying>>().toEqualTypeOf<Evaluator | "Terminal">()
expectTypeOf(resultOf(clarifying).answer!.choice).toEqualTypeOf<"billing" | "tech">()

const Desk = Graph.define("desk", {
  state: Schema.Struct({}),
  initial: {},
  start: "route",
  nodes: { route: { to: [] } }
})
Desk.subgraph("route", {
  graph: clarifyGraph({ question: team, atLeast: 0.8, maxTurns: 1 }),
  input: ({ message }) => ({ message }),
  handle: ({ finish, output }) =>
    output.reason !== "sure" ? finish() : match(output.answer, {
      atLeast: 0,
      // @ts-expect-error: `tech` has no case.
      cases: { billing: () => finish() },
      unsure: () => finish()
    })
})
Desk.pattern("route", {
  // @ts-expect-error: a node's pattern may need nothing but the Evaluator.
  run: () => descend({ ...walk, children: load }),
  handle: ({ finish }) => finish(),
  fallback: ({ finish }) => finish()
})
