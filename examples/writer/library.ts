import { Memory } from "decigraph"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import { sumAll } from "effect/Number"
import * as Schema from "effect/Schema"
import { readConfig } from "./prompts.ts"
import { type Chosen, Workflow } from "./workflow.ts"

// The library of workflows: those of workflows.json, under the versions that were saved to memory. Every write has an
// id made from its step's key, so an action that runs again changes nothing more.

const versions = "writer_workflows"
const uses = "writer_uses"

/** A composed workflow is saved from this score up. The score becomes its baseline. */
export const saveFrom = 0.75

/** It is rolled back when the mean of its latest uses is more than `slack` below that. One bad draft is not enough. */
const rollback = { fewestUses: 2, latestUses: 3, slack: 0.1 }

const Saved = Schema.fromJsonString(Workflow)

const builtIn = readConfig("workflows.json", Schema.NonEmptyArray(Workflow))

/** Each workflow at its latest version. */
export const openLibrary = Effect.gen(function*() {
  const saved = yield* Effect.forEach(
    yield* Memory.list(versions),
    ({ fields, id }) =>
      Effect.map(Schema.decodeUnknownEffect(Saved)(fields.workflow), (one): Chosen => ({ ...one, origin: "saved", id }))
  )
  const all = Arr.appendAll(saved, Arr.map(builtIn, (one): Chosen => ({ ...one, origin: "built in" })))
  return Arr.dedupeWith(all, (a, b) => a.name === b.name)
})

/** What a score did to the library. */
export const Change = Schema.Literals(["saved", "rolled back", "none"])

/** Saves a composed workflow that scored well, and rolls back a saved one that has fallen below its baseline. */
export const recordScore = Effect.fnUntraced(function*(workflow: Chosen, score: number, key: string) {
  const { id, name, origin, tags } = workflow
  if (origin === "composed" && score >= saveFrom) {
    const fields = { workflow: yield* Schema.encodeEffect(Saved)(workflow), tags, baseline: score }
    yield* Memory.add(versions, [{ id: key, text: name, fields }])
    return "saved"
  }
  if (id === undefined) return "none"

  yield* Memory.add(uses, [{ id: key, text: name, fields: { version: id, score } }])
  const [version] = yield* Memory.list(versions, { ids: [id] })
  if (version === undefined) return "rolled back"
  const latest = yield* Memory.list(uses, { where: { version: id }, limit: rollback.latestUses })
  const mean = sumAll(latest.map(({ fields }) => Number(fields.score))) / latest.length
  if (latest.length < rollback.fewestUses || mean >= Number(version.fields.baseline) - rollback.slack) return "none"
  yield* Memory.remove(versions, [id])
  return "rolled back"
})
