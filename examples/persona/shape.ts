import { Graph } from "decigraph"
import * as Schema from "effect/Schema"
import { CareNote, initial, Measures, State } from "./state.ts"

const Draft = Schema.Struct({ text: Schema.String, isCut: Schema.Boolean })

/** One pass from `listen` to `deliver` for each message. */
export const Persona = Graph.define("persona", {
  state: State,
  initial,
  start: "listen",
  nodes: {
    listen: { to: ["listen", "mood"] },
    mood: { to: ["intent", "facts"] },
    intent: { to: ["facts"] },
    facts: { to: ["signals"] },
    signals: { to: ["advance"] },
    advance: { to: ["lookUp", "credit", "prepare"] },
    lookUp: { result: Schema.NullOr(CareNote), to: ["prepare"] },
    credit: { input: CareNote, to: ["prepare"] },
    prepare: { to: ["write"] },
    write: { result: Draft, to: ["measure", "deliver"] },
    measure: { input: Schema.String, result: Measures, to: ["write", "deliver"] },
    deliver: { to: ["listen"] }
  }
})
