import { choice, type Graph, noul, score } from "decigraph"
import { refine, rubric, rules, supervise, type Supervised } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { expectTypeOf } from "vitest"

const tone = choice("Tone?", { warm: null, cold: null })
const quality = rubric({
  dimensions: {
    clear: { question: score("Clear?", ["No", "Yes"]), scale: [1, 5] },
    kind: { question: noul("Kind?", { about: ["text"] }), weight: 2 },
    tone: { question: tone, values: { warm: 1, cold: 0 } }
  }
})

export const judged = Effect.map(quality.judge({ facts: { text: "Hi" } }), ({ labels, scores }) => {
  expectTypeOf<keyof typeof scores>().toEqualTypeOf<"overall" | "clear" | "kind" | "tone">()
  expectTypeOf(labels).toEqualTypeOf<{ readonly tone: "warm" | "cold" }>()
})

// @ts-expect-error The label "cold" has no value.
rubric({ dimensions: { tone: { question: tone, values: { warm: 1 } } } })

const terms = {
  fields: Schema.Struct({
    kind: Schema.Literals(["note", "ad"]),
    author: Schema.optional(Schema.Struct({ age: Schema.Int, tags: Schema.Array(Schema.String) }))
  }),
  scores: quality.scores,
  outcome: Schema.Literals(["send", "hold"])
}

const route = rules(terms, {
  branches: [{
    name: "all",
    when: [
      { field: "kind", op: "in", value: ["ad"] },
      { field: "author.age", op: ">", value: 3 },
      { field: "author.tags", op: "contains", value: "new" },
      { field: "author.tags.0", op: "!=", value: null },
      { score: "overall", op: "<", value: 0.5 }
    ],
    policy: { branches: [], default: "hold" }
  }],
  default: "send"
})
expectTypeOf<ReturnType<typeof route>["outcome"]>().toEqualTypeOf<"send" | "hold">()

type When = Parameters<typeof rules<"send", typeof terms.fields.Type, "overall">>[1]["branches"][number]["when"]
export const mistakes: When = [
  // @ts-expect-error There is no such field.
  { field: "author.name", op: "==", value: "x" },
  // @ts-expect-error The field cannot have this value.
  { field: "kind", op: "==", value: "memo" },
  // @ts-expect-error Text is not compared.
  { field: "kind", op: "<", value: 1 },
  // @ts-expect-error There is no such score.
  { score: "risk", op: "<", value: 1 }
]

// @ts-expect-error The default is required.
rules(terms, { branches: [] })

const seats = Schema.Struct({ seats: Schema.Int })
const settings = { rubric: quality, atLeast: 0.8, maxAttempts: 2, write: { prompt: "Hi" } }
export const refined = Effect.map(
  Effect.all([refine(settings), refine({ ...settings, schema: seats })]),
  ([text, value]) => {
    expectTypeOf(text.kept[0]!.value).toEqualTypeOf<string>()
    expectTypeOf(value.kept[0]!.value.seats).toEqualTypeOf<number>()
    expectTypeOf(value.kept[0]!.grade.labels.tone).toEqualTypeOf<"warm" | "cold">()
  }
)

declare const job: Graph.Graph<
  string,
  number,
  { readonly text: string; readonly notes: ReadonlyArray<string> },
  never,
  never
>
const accept = { branches: [], default: { action: "accept" } } as const
const plain = supervise(job, { watch: "end", maxRetries: 1, contextIn: "notes", policy: accept })
expectTypeOf<NonNullable<(typeof plain)["~types"]>["services"]>().toEqualTypeOf<never>()
expectTypeOf<NonNullable<(typeof plain)["~types"]>["output"]>().toEqualTypeOf<Supervised<number>>()

supervise(job, {
  watch: "end",
  maxRetries: 1,
  // @ts-expect-error Context is added to a list of texts.
  contextIn: "text",
  judge: { rubric: quality, facts: ({ state }) => state.text },
  policy: {
    branches: [{
      name: "poor",
      when: [
        { score: "kind", op: "<", value: 0.5 },
        { field: "output", op: ">", value: 3 },
        // @ts-expect-error The state has no such field.
        { field: "state.txt", op: "==", value: "" }
      ],
      outcome: { action: "override", set: { text: "" }, output: 0 }
    }],
    // @ts-expect-error The output is a number.
    default: { action: "override", output: "none" }
  }
})

declare const fallible: Graph.Graph<
  string,
  { readonly text: string } | { readonly error: string },
  object,
  never,
  never
>
supervise(fallible, {
  watch: "end",
  maxRetries: 0,
  policy: {
    // A rule may name a field that only one case of the output has.
    branches: [{
      name: "failed",
      when: [{ field: "output.error", op: "!=", value: null }],
      outcome: { action: "stop" }
    }],
    default: { action: "accept" }
  }
})
