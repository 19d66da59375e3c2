import { Graph, type HandlerContext, type QuestionMap } from "decigraph"
import type { Refined } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { Fields } from "../brief.ts"
import { hasSameDetails } from "../details.ts"
import { Author } from "../routing.ts"
import { type Part, Steps } from "../workflow.ts"
import { Assignment, partWriter } from "./parts.ts"

const Texts = Schema.Array(Schema.String)
const Job = Schema.Struct({ fields: Fields, steps: Steps, author: Author })
const writesPart = { input: Assignment, to: ["next"] } as const

const Draft = Graph.define("draft", {
  state: Schema.Struct({ job: Schema.NullOr(Job), written: Texts, exemplars: Texts }),
  initial: { job: null, written: [], exemplars: [] },
  output: Schema.Union([
    Schema.Struct({ text: Schema.String, keepsDetails: Schema.Boolean, exemplars: Texts }),
    Schema.Struct({ error: Schema.String })
  ]),
  start: "begin",
  nodes: {
    begin: { input: Job, to: ["next"] },
    next: { to: ["news", "apology", "thanks", "invitation", "closing"] },
    news: writesPart,
    apology: writesPart,
    thanks: writesPart,
    invitation: writesPart,
    closing: writesPart
  }
})

const begin = Draft.step("begin", ({ go, input }) => go("next").set({ job: input }))

/** Hands the next step the fields that it selects, and no others. */
const next = Draft.step("next", ({ finish, go, seed, state: { exemplars, job, written } }) => {
  const { author, fields: { fact, reader, topic }, steps } = job!
  const earlier = written.join(" ")
  const step = steps[written.length]
  if (step === undefined) return finish({ text: earlier, keepsDetails: hasSameDetails(earlier, fact), exemplars })
  const audience = reader.audience === "other" ? "" : reader.audience
  const seen = Struct.pick({ topic, fact, audience, earlier }, step.sees)
  // Some servers take a seed of 31 bits at most.
  return go(step.part, { seen, author, exemplars, seed: seed >>> 2 })
})

type Written = Pick<HandlerContext<typeof Draft.Shape, Part>, "finish" | "go" | "state"> & {
  readonly output: Refined<string, QuestionMap>
}

const writing = (part: Part) => ({
  graph: partWriter(part),
  input: ({ input }: { readonly input: Assignment }) => input,
  handle: ({ finish, go, output: { kept: [best], message = "Nothing was written." }, state }: Written) =>
    best ? go("next").set({ written: [...state.written, best.value] }) : finish({ error: message })
})

/** Runs a workflow's steps in order. */
export const draft = Draft.build({
  begin,
  next,
  news: Draft.subgraph("news", writing("news")),
  apology: Draft.subgraph("apology", writing("apology")),
  thanks: Draft.subgraph("thanks", writing("thanks")),
  invitation: Draft.subgraph("invitation", writing("invitation")),
  closing: Draft.subgraph("closing", writing("closing"))
})
