import * as Schema from "effect/Schema"

/** What a step can write. prompts/writer/parts.json says how each is written and judged. */
export const Part = Schema.Literals(["news", "apology", "thanks", "invitation", "closing"])
export type Part = typeof Part.Type

/** What a step can select. `earlier` is the text of the steps before it. */
export const Visible = Schema.Literals(["topic", "fact", "audience", "earlier"])
export type Visible = typeof Visible.Type

const maxSteps = 3

const Step = Schema.Struct({
  part: Part,
  sees: Schema.Array(Visible).check(Schema.isMinLength(1), Schema.isMaxLength(Visible.literals.length))
})

/** Steps as data. A model may compose them, so their number is bounded and their names are closed. */
export const Steps = Schema.Array(Step).check(Schema.isMinLength(1), Schema.isMaxLength(maxSteps))
export type Steps = typeof Steps.Type

export const Workflow = Schema.Struct({
  name: Schema.NonEmptyString,
  tags: Schema.NonEmptyArray(Schema.NonEmptyString),
  steps: Steps
})
export type Workflow = typeof Workflow.Type

/** What is wrong with steps that have the right shape, if anything. */
export const faultOfSteps = (steps: Steps): string | undefined => {
  if (new Set(steps.map(({ part }) => part)).size < steps.length) return "It writes a part twice."
  const tellsTheFact = steps.some(({ part, sees }) => part === "news" && sees.includes("fact"))
  return tellsTheFact ? undefined : "It has no news step that sees the fact."
}

/** A workflow that is in use. A saved one has the `id` of its version in the library. */
export const Chosen = Schema.Struct({
  ...Workflow.fields,
  origin: Schema.Literals(["built in", "saved", "composed", "fallback"]),
  id: Schema.optionalKey(Schema.String)
})
export type Chosen = typeof Chosen.Type

/** For when none fits and none could be composed. */
export const justTheNews: Chosen = {
  name: "just the news",
  tags: ["any"],
  steps: [{ part: "news", sees: ["fact"] }],
  origin: "fallback"
}

export const describeSteps = (steps: Steps): string =>
  steps.map(({ part, sees }) => `${part} (${sees.join(", ")})`).join(" > ")
