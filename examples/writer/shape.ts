import { Graph } from "decigraph"
import { Trace } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import { Fields, Notes } from "./brief.ts"
import { Change } from "./library.ts"
import { Author } from "./routing.ts"
import { Chosen, Steps } from "./workflow.ts"

const { NullOr } = Schema

/** How a draft came out. `scores` has the overall score of each try, and a draft that was stopped has no `text`. */
const Drafted = Schema.Struct({
  text: NullOr(Schema.String),
  scores: Schema.Array(Schema.Finite),
  exemplars: Schema.Array(Schema.String)
})

export const Writer = Graph.define("writer", {
  state: Schema.Struct({
    /** The workflow that was asked for by name. Null is the automatic mode. */
    wanted: NullOr(Schema.String),
    fields: NullOr(Fields),
    routing: NullOr(Schema.Struct({ outcome: Author, path: Schema.Array(Schema.String), trace: Trace })),
    workflow: NullOr(Chosen)
  }),
  initial: { wanted: null, fields: null, routing: null, workflow: null },
  output: Schema.Struct({ text: NullOr(Schema.String), score: NullOr(Schema.Finite), library: Change }),
  start: "listen",
  nodes: {
    listen: { input: Schema.UndefinedOr(Schema.Struct({ workflow: Schema.String })), to: ["listen", "extract"] },
    extract: { result: Notes, to: ["analyse"] },
    analyse: { input: Notes, to: ["browse"] },
    browse: { result: Schema.NonEmptyArray(Chosen), to: ["pick", "draft"] },
    pick: { input: Schema.NonEmptyArray(Chosen), to: ["compose", "draft"] },
    compose: { result: Steps, to: ["draft"] },
    draft: { input: Chosen, to: ["learn"] },
    learn: { input: Drafted, result: Change, to: [] }
  }
})

/** What a run finishes with when nothing was written. */
export const nothing = { text: null, score: null, library: "none" } as const
