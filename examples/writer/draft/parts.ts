import { type Evaluator, type GenerateOptions, type Generator, type Graph, noul, type QuestionMap } from "decigraph"
import { type Refined, refineGraph, rubric } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import { exchange, readConfig } from "../prompts.ts"
import { Author, systemPrompts } from "../routing.ts"
import { Part, Visible } from "../workflow.ts"

const parts = readConfig(
  "parts.json",
  Schema.Record(
    Part,
    Schema.Struct({ task: Schema.String, question: Schema.String, advice: Schema.String, sample: Schema.String })
  )
)

/** All that one step is given. */
export const Assignment = Schema.Struct({
  seen: Schema.Record(Visible, Schema.optionalKey(Schema.String)),
  author: Author,
  exemplars: Schema.Array(Schema.String),
  seed: Schema.Int
})
export type Assignment = typeof Assignment.Type

/** What each part's `sample` was written from. It names no place, which a small writer would carry into its own. */
const sampleFields: Record<Visible, string> = {
  topic: "the early closing",
  fact: "We close at 4 pm on Monday.",
  audience: "visitors",
  earlier: "We will close at 4 pm on Monday."
}

const requestFor = (part: Part, { author, exemplars, seed, seen }: Assignment): GenerateOptions => {
  const { sample, task } = parts[part]
  const selected = Visible.literals.filter((field) => seen[field])
  const promptOf = (values: Assignment["seen"]): string =>
    [...selected.map((field) => `${field}: ${values[field]}`), task].join("\n")
  const shown = exemplars.length === 0 ? [] : ["Good messages on other subjects, for their style only:", ...exemplars]
  return {
    system: [systemPrompts.get(author.voice), ...shown].join("\n"),
    messages: exchange(promptOf(sampleFields), sample),
    prompt: promptOf(seen),
    model: author.model ?? undefined,
    maxTokens: 80,
    temperature: 0.3,
    seed
  }
}

type PartWriter = Graph.Graph<Assignment, Refined<string, QuestionMap>, unknown, never, Evaluator | Generator>

/** Writes one part, and tries once more if the judge does not find in it what was asked for. */
export const partWriter = (part: Part): PartWriter =>
  refineGraph({
    input: Assignment,
    write: (assignment) => requestFor(part, assignment),
    rubric: rubric({ dimensions: { [part]: { question: noul(parts[part].question), advice: parts[part].advice } } }),
    facts: (message, { seen }) => part === "news" ? { message, claim: seen.fact ?? "" } : { message },
    atLeast: 0.6,
    maxAttempts: 2
  })
