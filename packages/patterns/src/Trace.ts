import * as Schema from "effect/Schema"

/** One thing that a pattern looked at, and what became of it. */
export const TraceStep = Schema.Struct({
  /** The index of the step that led to this one. */
  parent: Schema.optional(Schema.Int),
  /** A node, a part of the input, a candidate, a label or a person's reply. */
  subject: Schema.String,
  outcome: Schema.Literals(["accepted", "followed", "rejected", "unsure", "too long", "replied"]),
  /** The number that was compared with the threshold. */
  probability: Schema.optional(Schema.Finite),
  /** The model that gave that number. */
  model: Schema.optional(Schema.String)
})

/** One thing that a pattern looked at, and what became of it. */
export type TraceStep = typeof TraceStep.Type

/** A pattern's steps in order. It is plain JSON, and does not depend on which evaluation returned first. */
export const Trace = Schema.Array(TraceStep)

/** A pattern's steps in order. */
export type Trace = typeof Trace.Type

/** Draws a trace as a tree, a line for each step. Models are named where more than one answered. */
export const drawTrace = (trace: Trace): string => {
  const namesModels = new Set(trace.flatMap(({ model }) => model ?? [])).size > 1
  const under = Map.groupBy(trace.keys(), (index) => trace[index]!.parent)
  const lineOf = ({ model, outcome, probability, subject }: TraceStep): string =>
    [subject, "-", outcome, probability?.toFixed(2), namesModels && model && `(${model})`].filter(Boolean).join(" ")
      // A subject may be a user's text, which must not move a terminal's cursor.
      .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
  const draw = (parent: number | undefined, indent: string): ReadonlyArray<string> =>
    (under.get(parent) ?? []).flatMap((index, position, siblings) => {
      const [fork, stem] = position === siblings.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "]
      return [indent + fork + lineOf(trace[index]!), ...draw(index, indent + stem)]
    })
  return draw(undefined, "").join("\n")
}
